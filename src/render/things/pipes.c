// Pipes: a well that takes the ball, a spout that gives it back, and an arc of dots from one to the other.
#include "render/things/builder.h"

#define DOT_SPACING 0.5 // metres
enum { MOST_DOTS = 40 };

static Vec3 on_arc(Vec3 from, Vec3 to, double share) {
    Vec3 at = vec3_lerp(from, to, share);
    at.y += 4 * share * (1 - share) * lesser(0.6 + 0.14 * vec3_distance(from, to), 3);
    return at;
}

// Leaning with the ground.
static Placement lying_at(const Builder *builder, Vec2 place) {
    Vec3 up = surface_normal(surface_at(builder->ground, place));
    Vec3 east = vec3_unit(vec3_flatten((Vec3){1, 0, 0}, up));
    return (Placement){builder_over(builder, place, 0), east, up, vec3_cross(east, up)};
}

static void add_mouth(const Builder *builder, Vec2 place, Colour colour) {
    double wave = fmod(builder->moment->time, 1);
    Colour rim = colour_fade(colour, 0.7);
    LATHE(&builder->meshes->solids, lying_at(builder, place), 12, RING(PIPE_RADIUS + 0.13, -0.06, rim),
          RING(PIPE_RADIUS + 0.08, 0.11, colour_shade(rim, 0.8)), RING(PIPE_RADIUS - 0.02, 0.11, rim),
          RING(PIPE_RADIUS - 0.06, -0.06, colour_shade(rim, 0.55)));
    builder_decal(builder, SPRITE_DISC, place, PIPE_RADIUS, NORTH, colour_hex(0x0a0818));
    builder_decal(builder, SPRITE_RING, place, 0.9 * PIPE_RADIUS * (1 - wave), NORTH,
                  colour_fade(colour, sin(PI * wave)));
}

static void add_spout(const Builder *builder, Vec2 place, Vec2 way, Colour colour) {
    Colour body = colour_fade(colour, 0.7);
    Placement spout = placement_at(builder_over(builder, place, 0.2), 1, atan2(way.x, way.z));
    LATHE(&builder->meshes->solids, placement_on_side(spout), 10, RING(0, -0.8, body),
          RING(0.25, -0.68, colour_shade(body, 0.7)), RING(0.27, -0.25, colour_shade(body, 0.85)),
          RING(0.34, -0.25, body), RING(0.34, -0.08, body), RING(0.24, -0.08, colour_mix(body, WHITE, 0.5)),
          RING(0, -0.2, colour_hex(0x0a0818)));
    builder_decal(builder, SPRITE_ARROW, vec2_add_scaled(place, way, 0.5), 0.34, way, colour);
}

// The ball leaves whichever way it was going, so this one is open all round.
static void add_outlet(const Builder *builder, Vec2 place, Colour colour) {
    double wave = fmod(builder->moment->time, 1);
    builder_decal(builder, SPRITE_DISC, place, 0.36, NORTH, colour);
    builder_decal(builder, SPRITE_SPOT, place, 0.42, NORTH, INK);
    builder_decal(builder, SPRITE_RING, place, 0.35 + 0.4 * wave, NORTH, colour_fade(colour, 1 - wave));
    builder_sprite(builder, SPRITE_UP, builder_over(builder, place, 0.3 + 0.06 * sin(2 * PI * wave)), 0.2, colour);
}

static void add_arc(const Builder *builder, int index, Colour colour) {
    const Pipe *pipe = &builder->level->pipes[index];
    const Moment *moment = builder->moment;
    Vec3 from = builder_over(builder, pipe->from, 0.1);
    Vec3 to = builder_over(builder, pipe->to, 0.45);
    int dots = (int)clamp(vec3_distance(from, to) / DOT_SPACING, 3, MOST_DOTS);
    for (int i = 0; i < dots; i++)
        builder_sprite(builder, SPRITE_CIRCLE, on_arc(from, to, (i + fmod(2 * moment->time, 1)) / dots), 0.085,
                       colour_fade(colour, 0.45 + 0.5 * moment->sculpting));
    const AttemptState *state = &builder->attempt->state;
    for (const Ball *ball = state->balls; ball < state->balls + state->ball_count; ball++) {
        if (ball->phase != BALL_IN_PIPE || ball->pipe != index)
            continue;
        double left = (ball->until * TICK - moment->roll_time) / builder->attempt->playfield->rules.pipe_time;
        Vec3 at = on_arc(from, to, clamp(1 - left, 0, 1));
        builder_sprite(builder, SPRITE_GLOW, at, 0.55, colour);
        builder_ball_emblem(builder, moment_ball_style(moment, ball->index), at, 0.14, 0.9);
    }
}

void add_pipes(const Builder *builder) {
    for (int i = 0; i < builder->level->pipe_count; i++) {
        const Pipe *pipe = &builder->level->pipes[i];
        Colour colour = pipe_colour(i);
        add_mouth(builder, pipe->from, colour);
        if (pipe->has_velocity && vec2_length(pipe->velocity) > 0)
            add_spout(builder, pipe->to, vec2_unit(pipe->velocity), colour);
        else
            add_outlet(builder, pipe->to, colour);
        add_arc(builder, i, colour);
    }
}
