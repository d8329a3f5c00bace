// Balls, their tees and their ghosts. A ball is a disc that faces the camera, with its pattern wrapped round it.
#include "render/things/builder.h"

enum { MERIDIANS = 10, PARALLELS = 6 };
#define LEAST_POINTS 5.0 // of a ball's radius on the screen, so that it is never lost on a large island

static Vec3 on_unit_sphere(int meridian, int parallel) {
    double round = 2 * PI * meridian / MERIDIANS;
    double down = PI * parallel / PARALLELS;
    return (Vec3){sin(down) * cos(round), sin(down) * sin(round), cos(down)};
}

// The pattern is cast onto both halves of the ball, along its own z axis.
static void add_pattern_triangle(Sprites *sprites, const Viewpoint *view, const BallStyle *style, Placement ball,
                                 const Vec3 local[3]) {
    Vec3 away = vec3_unit(vec3_sub(ball.at, view->eye));
    Vec3 corners[3];
    Vec2 spots[3];
    double depth = 0;
    for (int i = 0; i < 3; i++) {
        Vec3 out = vec3_sub(placed(ball, local[i]), ball.at);
        depth += vec3_dot(out, away);
        corners[i] = vec3_add(ball.at, vec3_flatten(out, view->axes.forward));
        spots[i] = vec2_scale((Vec2){local[i].x, local[i].y}, 0.97 * DISC_FILL);
    }
    if (depth < 0)
        sprites_triangle(sprites, style->sprite, corners, spots, style->second);
}

void thing_meshes_add_ball(ThingMeshes *meshes, const Viewpoint *view, const BallStyle *style, Placement placement) {
    Sprites *sprites = &meshes->sprites;
    double radius = vec3_length(placement.x) / DISC_FILL;
    if (style->glows)
        sprites_face(sprites, view, SPRITE_GLOW, placement.at, 2.4 * radius, colour_fade(style->colour, 0.8));
    sprites_face(sprites, view, SPRITE_DISC, placement.at, radius, style->colour);
    for (int m = 0; m < MERIDIANS; m++) {
        for (int p = 0; p < PARALLELS; p++) {
            const Vec3 quad[] = {on_unit_sphere(m, p), on_unit_sphere(m + 1, p), on_unit_sphere(m, p + 1),
                                 on_unit_sphere(m + 1, p + 1)};
            add_pattern_triangle(sprites, view, style, placement, quad);
            add_pattern_triangle(sprites, view, style, placement, quad + 1);
        }
    }
    sprites_face(sprites, view, SPRITE_SHADING, placement.at, radius, WHITE);
}

static double shown_radius(const Builder *builder, Vec3 at) {
    double radius = builder->attempt->playfield->rules.ball_radius;
    return clamp(LEAST_POINTS * viewpoint_metres_per_point(builder->view, at), radius, 2 * radius);
}

static void add_see_through_ball(const Builder *builder, const BallStyle *style, Vec3 at, double radius,
                                 double opacity) {
    Sprites *sprites = &builder->meshes->silhouettes;
    sprites_face(sprites, builder->view, SPRITE_DISC, at, radius, colour_fade(style->colour, 0.55 * opacity));
    sprites_face(sprites, builder->view, style->sprite, at, radius, colour_fade(style->second, 0.5 * opacity));
    sprites_face(sprites, builder->view, SPRITE_RING, at, radius, colour_fade(WHITE, opacity));
}

static void add_ball(const Builder *builder, int index, const BallTrack *track) {
    ShownBall shown = builder->moment->balls[index];
    const BallStyle *style = moment_ball_style(builder->moment, index);
    double radius = shown_radius(builder, shown.at) * (1 - shown.shrink);
    if (radius <= 0)
        return;
    builder_shadow(builder, shown.at, radius);
    ball_track_add_trail(track, &builder->meshes->sprites, builder->view, builder->moment, index);
    if (builder->attempt->state.balls[index].phase == BALL_ROLLING)
        add_see_through_ball(builder, style, shown.at, radius, 0.9);
    Placement placement = placement_scaled(track->turn, radius);
    placement.at = shown.at;
    thing_meshes_add_ball(builder->meshes, builder->view, style, placement);
}

static void add_tee(const Builder *builder, int index) {
    const Ball *ball = &builder->attempt->state.balls[index];
    const BallStyle *style = moment_ball_style(builder->moment, index);
    Colour colour = builder->attempt->state.ball_count > 1 ? colour_mix(style->colour, WHITE, 0.3) : WHITE;
    builder_decal(builder, SPRITE_TEE, builder->level->tees[index].at, 0.42, NORTH, colour_fade(colour, 0.85));
    if (ball->phase == BALL_WAITING)
        add_see_through_ball(builder, style, ball->at, shown_radius(builder, ball->at), 1);
}

void add_balls(const Builder *builder, const BallTrack *tracks) {
    const Moment *moment = builder->moment;
    for (int i = 0; i < builder->attempt->state.ball_count; i++) {
        add_tee(builder, i);
        add_ball(builder, i, &tracks[i]);
    }
    for (const GhostBall *ghost = moment->ghosts; ghost < moment->ghosts + moment->ghost_count; ghost++)
        add_see_through_ball(builder, moment_ball_style(moment, ghost->ball), ghost->at,
                             1.15 * shown_radius(builder, ghost->at), ghost->opacity);
}
