// Cups: open, with a flag, or shut, under a grating and a padlock.
#include "render/things/builder.h"

#define POLE_HEIGHT 1.7
#define PADLOCK_HEIGHT 0.8
#define PADLOCK_RADIUS 0.36
#define RIM 1.22 // its radius, in those of the cup

static void add_pole(const Builder *builder, Placement pole) {
    const Colour white = colour_fade(WHITE, 0.7);
    const Colour gold = colour_fade(GOLD, 0.6);
    LATHE(&builder->meshes->solids, pole, 6, RING(0.028, 0, white), RING(0.028, POLE_HEIGHT, white),
          RING(0.07, POLE_HEIGHT + 0.05, gold), RING(0, POLE_HEIGHT + 0.12, gold));
}

static void add_flag(const Builder *builder, Placement pole, Colour colour) {
    enum { FOLDS = 6 };
    Vec3 low = {0};
    Vec3 high = {0};
    for (int i = 0; i <= FOLDS; i++) {
        double out = (double)i / FOLDS;
        double wave = 0.13 * out * sin(7 * out - 5 * builder->moment->time);
        Vec3 next_low = placed(pole, (Vec3){0.8 * out, POLE_HEIGHT - 0.28 - 0.26 * (1 - out), wave});
        Vec3 next_high = placed(pole, (Vec3){0.8 * out, POLE_HEIGHT - 0.28 + 0.26 * (1 - out), wave});
        if (i > 0)
            solids_quad(&builder->meshes->solids, low, next_low, next_high, high, colour_fade(colour, 0.6));
        low = next_low;
        high = next_high;
    }
}

// A place over a cup. Seen from above that would cover it, so it moves up the screen.
static Vec3 clear_of_cup(const Builder *builder, Vec2 place, double height) {
    const CameraAxes *axes = &builder->view->axes;
    double needed = PADLOCK_RADIUS + 0.1 - RIM * builder->attempt->playfield->rules.cup_radius * axes->forward.y;
    return vec3_add_scaled(builder_over(builder, place, height), axes->up,
                           greater(needed - PADLOCK_HEIGHT * axes->up.y, 0));
}

// Beside it, a gem for each beacon and a crown for each guard that still keeps the cup shut.
static void add_padlock(const Builder *builder, Vec2 place, double shut) {
    enum { MOST_SHOWN = 6 };
    const AttemptState *state = &builder->attempt->state;
    Vec3 at = clear_of_cup(builder, place, PADLOCK_HEIGHT + 0.04 * sin(2 * builder->moment->time) + 1.5 * (1 - shut));
    builder_sprite(builder, SPRITE_PADLOCK, at, PADLOCK_RADIUS * (2 - shut), colour_fade(colour_hex(0xe4e8f6), shut));
    int beacons = int_min(state->beacons_left, MOST_SHOWN);
    int count = beacons + int_min(state->guards_left, MOST_SHOWN);
    at = vec3_add_scaled(at, builder->view->axes.up, 0.54);
    for (int i = 0; i < count; i++)
        builder_sprite(builder, i < beacons ? SPRITE_GEM : SPRITE_CROWN,
                       vec3_add_scaled(at, builder->view->axes.right, 0.3 * (i - (count - 1) / 2.0)), 0.19,
                       colour_fade(i < beacons ? BEACON_COLOUR : GOLD, shut));
}

static void add_cup(const Builder *builder, int index) {
    const Moment *moment = builder->moment;
    int named = builder->level->cups[index].ball;
    const BallStyle *style = named > 0 ? moment_ball_style(moment, named - 1) : NULL;
    Vec2 place = builder->attempt->state.cups[index];
    Vec2 up = builder_screen_up(builder);
    double radius = RIM * builder->attempt->playfield->rules.cup_radius;
    double shut = moment->cup_shut;
    if (style)
        builder_decal(builder, SPRITE_DISC, place, radius + 0.13, up, style->colour);
    builder_decal(builder, SPRITE_CUP, place, radius, up, WHITE);
    builder_decal(builder, SPRITE_HATCH, place, radius, up, colour_fade(WHITE, shut));
    if (shut > 0.01)
        add_padlock(builder, place, shut);

    double leap = 0.9 * fabs(sin(5 * moment->celebration)) * exp(-1.6 * moment->celebration);
    Placement pole =
        placement_at(builder_over(builder, place, leap), 1 - shut, builder->view->camera.yaw + 0.4 + 8 * leap);
    if (shut < 0.99) {
        add_pole(builder, pole);
        add_flag(builder, pole, style ? style->colour : colour_hex(0xff3d4e));
    }
    if (style) {
        Vec3 at = vec3_lerp(builder_over(builder, place, leap + POLE_HEIGHT + 0.2),
                            clear_of_cup(builder, place, leap + 0.75), shut);
        builder_ball_emblem(builder, style, vec3_add_scaled(at, builder->view->axes.right, 0.5 * shut), 0.19, 1);
    }
}

void add_cups(const Builder *builder) {
    for (int i = 0; i < builder->level->cup_count; i++)
        add_cup(builder, i);
}
