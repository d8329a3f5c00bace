#include "render/scene/props.h"

#include "ground/surface.h"

#define NORTH ((Vec2){0, -1})
#define FLAG_HEIGHT 1.7
enum { ARROW_REACH = 14 }; // arrows each way from the camera's target

static Vec3 turned(Vec3 vector, Vec3 axis, double angle) {
    Vec3 across = vec3_flatten(vector, axis);
    return vec3_add_scaled(vec3_add_scaled(vector, across, cos(angle) - 1), vec3_cross(axis, vector), sin(angle));
}

static void add_shadow(Props *props, const Lattice *ground, Vec3 caster, double radius) {
    Vec2 place = vec3_on_map(caster);
    double height = caster.y - surface_height(ground, place);
    if (lattice_covers(ground, place) && height > -0.1)
        sprites_drape(&props->decals, ground, SPRITE_GLOW, vec2_add_scaled(place, (Vec2){0.2, -0.1}, radius),
                      1.9 * radius, NORTH, colour_fade(colour_hex(0x0a1030), 0.62 / (1 + 0.6 * height)));
}

static void add_ball(Props *props, const Moment *moment) {
    enum { BANDS = 8 };
    Stand *ball = &props->ball;
    Vec3 spin = moment->attempt->state.balls[0].spin, axis = vec3_unit(spin);
    // A fast spin is slowed, as it would strobe.
    double angle = lesser(vec3_length(spin) * moment->ball_turned, 0.6),
           radius = BALL_RADIUS * (1 - moment->ball_shrink);
    if (vec3_dot(ball->y, ball->y) == 0)
        *ball = (Stand){.x = {0.8, -0.6, 0}, .y = {0.6, 0.8, 0}};
    ball->y = vec3_unit(turned(ball->y, axis, angle));
    ball->x = vec3_unit(vec3_flatten(turned(ball->x, axis, angle), ball->y));
    ball->z = vec3_cross(ball->x, ball->y);
    ball->at = moment->ball;
    Ring rings[BANDS + 1];
    for (int i = 0; i <= BANDS; i++) {
        bool marked = i == BANDS / 2 || i == BANDS / 2 + 1;
        rings[i] = (Ring){radius * sin(PI * i / BANDS), -radius * cos(PI * i / BANDS),
                          colour_fade(colour_hex(marked ? 0xf03a3a : 0xffffff), 0.65), marked};
    }
    solids_lathe(&props->solids, *ball, rings, COUNT_OF(rings), 12, true);
    add_shadow(props, &moment->attempt->ground.lattice, moment->ball, radius);
}

static void add_flag(Props *props, const Viewpoint *view, const Moment *moment) {
    enum { FOLDS = 6 };
    const Lattice *ground = &moment->attempt->ground.lattice;
    Vec2 cup = moment->attempt->playfield->level->cups[0].at;
    double open = 1 - moment->cup_shut, joy = moment->celebration;
    sprites_drape(&props->decals, ground, SPRITE_TEE, cup, CUP_RADIUS * 1.2, NORTH,
                  colour_fade(colour_hex(0xffffff), 0.5 * moment->cup_shut));
    sprites_drape(&props->decals, ground, SPRITE_CUP, cup, CUP_RADIUS * 1.22 * open,
                  vec2_unit(vec3_on_map(view->axes.forward)), colour_hex(0xffffff));
    double leap = joy > 0 ? 0.9 * fabs(sin(5 * joy)) * exp(-1.6 * joy) : 0;
    Stand stand =
        stand_at(vec2_at_height(cup, surface_height(ground, cup) + leap), open, view->camera.yaw + 0.4 + 8 * leap);
    const Colour white = colour_fade(colour_hex(0xffffff), 0.7), gold = colour_fade(colour_hex(0xffcf48), 0.6);
    const Ring pole[] = {{0.028, 0, white, false},
                         {0.028, FLAG_HEIGHT, white, false},
                         {0.07, FLAG_HEIGHT + 0.05, gold, false},
                         {0, FLAG_HEIGHT + 0.12, gold, false}};
    solids_lathe(&props->solids, stand, pole, COUNT_OF(pole), 6, false);
    Vec3 edges[2][2];
    for (int i = 0; i <= FOLDS; i++) {
        double out = (double)i / FOLDS;
        Vec3 middle = vec3_add_scaled(vec3_add_scaled(stand.at, stand.y, FLAG_HEIGHT - 0.28), stand.x, 0.8 * out),
             *here = edges[i % 2], *last = edges[!(i % 2)];
        middle = vec3_add_scaled(middle, stand.z, 0.13 * out * sin(7 * out - 5 * moment->time));
        here[0] = vec3_add_scaled(middle, stand.y, -0.26 * (1 - out));
        here[1] = vec3_add_scaled(middle, stand.y, 0.26 * (1 - out));
        if (i > 0)
            solids_quad(&props->solids, last[0], here[0], here[1], last[1], colour_fade(colour_hex(0xff3d4e), 0.7));
    }
}

static void add_coins(Props *props, const Moment *moment) {
    const Colour gold = colour_fade(colour_hex(0xffc21f), 0.55), bright = colour_fade(colour_hex(0xffe784), 0.5);
    const Ring rings[] = {{0, -0.04, gold, false},    {0.14, -0.04, bright, false},
                          {0.22, -0.03, gold, false}, {0.22, 0.03, colour_shade(gold, 0.8), false},
                          {0.14, 0.04, gold, false},  {0, 0.04, bright, false}};
    const Attempt *attempt = moment->attempt;
    const Level *level = attempt->playfield->level;
    for (int i = 0; i < level->coin_count; i++) {
        if (attempt_has_coin(attempt, i))
            continue;
        Vec3 at = vec2_at_height(level->coins[i], surface_height(&attempt->ground.lattice, level->coins[i]) +
                                                      COIN_HOVER + 0.04 * sin(2.5 * moment->time + i));
        Stand upright = stand_at(at, 1, 2.2 * moment->time + 0.5 * i);
        solids_lathe(&props->solids, (Stand){at, upright.y, upright.z, upright.x}, rings, COUNT_OF(rings),
                     level->coin_count > 64 ? 6 : 10, false);
        add_shadow(props, &attempt->ground.lattice, at, 0.13);
    }
}

static void add_pads(Props *props, const Moment *moment) {
    const Level *level = moment->attempt->playfield->level;
    for (int i = 0; i < level->pad_count; i++) {
        const Pad *pad = &level->pads[i];
        Vec2 heading = vec2_unit(pad->direction);
        if (vec2_dot(heading, heading) == 0) // it turns, as it boosts whichever way the ball goes
            heading = pad->kind == PAD_BOOST ? (Vec2){sin(1.5 * moment->time), cos(1.5 * moment->time)} : NORTH;
        sprites_drape(&props->decals, &moment->attempt->ground.lattice, SPRITE_BOOST + pad->kind, pad->at,
                      1.08 * pad->radius, heading,
                      colour_shade(pad_colour(pad->kind), 0.92 + 0.08 * sin(5 * moment->time)));
    }
}

// They drift downhill, the faster and plainer the steeper it is.
static void add_slope_arrows(Props *props, const Viewpoint *view, const Moment *moment) {
    const Lattice *ground = &moment->attempt->ground.lattice;
    const Level *level = moment->attempt->playfield->level;
    double spacing = ground->tile_size / 3, drift = fmod(0.5 * moment->time, 1);
    int column = (int)(view->camera.target.x / spacing), row = (int)(view->camera.target.z / spacing);
    for (int z = int_max(row - ARROW_REACH, 0); z < int_min(row + ARROW_REACH, 3 * ground->deep); z++) {
        for (int x = int_max(column - ARROW_REACH, 0); x < int_min(column + ARROW_REACH, 3 * ground->wide); x++) {
            Vec2 place = {(x + 0.5) * spacing, (z + 0.5) * spacing};
            Surface surface = surface_at(ground, place);
            double steep = smooth_step((vec2_length(surface.slope) - 0.02) / 0.16);
            if (steep == 0 || !ground->solid[z / 3][x / 3] || (level->has_water && surface.height < level->water))
                continue;
            Vec2 down = vec2_unit(vec2_scale(surface.slope, -1));
            sprites_drape(&props->decals, ground, SPRITE_CHEVRON,
                          vec2_add_scaled(place, down, (drift - 0.5) * 0.4 * spacing * steep), 0.13 * spacing, down,
                          colour_fade(colour_shade(view->palette->rough, 0.45),
                                      0.6 * sqrt(steep * sin(PI * drift)) * moment->sculpting));
        }
    }
}

void props_build(Props *props, const Viewpoint *view, const Moment *moment) {
    const Attempt *attempt = moment->attempt;
    const Lattice *ground = &attempt->ground.lattice;
    props->solids.count = props->decals.count = 0;
    if (moment->sculpting > 0.02)
        add_slope_arrows(props, view, moment);
    sprites_drape(&props->decals, ground, SPRITE_TEE, attempt->playfield->level->tees[0].at, 0.42, NORTH,
                  colour_fade(colour_hex(0xffffff), 0.85));
    add_pads(props, moment);
    add_flag(props, view, moment);
    add_coins(props, moment);
    add_ball(props, moment);
    for (const Blob *blob = attempt->state.blobs; blob < attempt->state.blobs + attempt->state.blob_count; blob++)
        if (blob_has_body(blob))
            add_shadow(props, ground, blob->at, BLOB_RADIUS * blob->size);
}

void props_free(Props *props) {
    solids_free(&props->solids);
    sprites_free(&props->decals);
}
