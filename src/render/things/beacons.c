// Beacons: a dull gem in a ring until a ball lights it, then a shining one under a beam.
#include "render/things/builder.h"

#define GEM_HEIGHT 0.62 // over the ground, unless it floats

static void add_gem(const Builder *builder, Vec3 at, Colour colour, bool is_lit, double turn) {
    Colour upper = is_lit ? shining(colour_mix(colour, WHITE, 0.65)) : colour_fade(colour_shade(colour, 0.85), 0.8);
    Colour lower = is_lit ? shining(colour) : colour_shade(colour, 0.6);
    LATHE(&builder->meshes->solids, placement_at(at, is_lit ? 1.15 : 1, turn), 4, RING(0, -0.3, lower),
          RING(0.2, 0.02, lower), RING(0, 0.27, upper));
}

static void add_light(const Builder *builder, Vec3 gem, Colour colour, double pulse) {
    Sprites *sprites = &builder->meshes->sprites;
    builder_sprite(builder, SPRITE_GLOW, gem, 0.75, colour_fade(colour, 0.8));
    sprites->shines = true;
    sprites_add(sprites, SPRITE_BEAM, vec3_add(gem, (Vec3){0, 1, 0}), vec3_scale(builder->view->axes.right, 0.34),
                (Vec3){0, 1.2, 0}, colour_fade(colour_mix(colour, WHITE, 0.4), 0.75));
    sprites->shines = false;
    builder_sprite(builder, SPRITE_SPARK, gem, 0.42 + 0.08 * pulse, WHITE);
}

// A stem of dots down to a mark on the ground tells where in the air it is.
static void add_sphere(const Builder *builder, const Beacon *beacon, Vec3 middle, Colour colour, bool is_lit) {
    enum { DOTS = 6 };
    Vec3 foot = builder_over(builder, beacon->at, 0);
    builder_decal(builder, SPRITE_TEE, beacon->at, 0.3, NORTH, colour);
    for (int i = 1; i <= DOTS; i++)
        builder_sprite(builder, SPRITE_DISC, vec3_lerp(foot, middle, i / (DOTS + 2.0)), 0.035, colour);
    builder_sprite(builder, SPRITE_BUBBLE, middle, beacon->radius / DISC_FILL,
                   colour_fade(colour, is_lit ? 0.35 : 0.9));
}

static void add_ring(const Builder *builder, const Beacon *beacon, Colour colour, bool is_lit) {
    double radius = beacon->radius / 0.86; // the sprite's line lies on the beacon's reach
    double wave = fmod(0.6 * builder->moment->time, 1);
    builder_decal(builder, SPRITE_TARGET, beacon->at, radius, NORTH, colour);
    if (is_lit)
        builder_decal(builder, SPRITE_DISC, beacon->at, beacon->radius, NORTH, colour_fade(colour, 0.55));
    else
        builder_decal(builder, SPRITE_RIPPLE, beacon->at, radius * (1 - 0.8 * wave), NORTH,
                      colour_fade(colour, sin(PI * wave)));
}

void add_beacons(const Builder *builder) {
    double time = builder->moment->time;
    for (int i = 0; i < builder->level->beacon_count; i++) {
        const Beacon *beacon = &builder->level->beacons[i];
        const BallStyle *style = beacon->ball > 0 ? moment_ball_style(builder->moment, beacon->ball - 1) : NULL;
        bool is_lit = attempt_has_lit(builder->attempt, i);
        Colour colour = style ? style->colour : BEACON_COLOUR;
        Vec3 gem = builder_over(builder, beacon->at, GEM_HEIGHT + 0.05 * sin(2 * time + i));
        if (beacon->has_height) {
            gem = builder->attempt->playfield->beacons[i];
            add_sphere(builder, beacon, gem, colour, is_lit);
        } else {
            add_ring(builder, beacon, colour, is_lit);
        }
        add_gem(builder, gem, colour, is_lit, (is_lit ? 4 : 0.8) * time + i);
        if (is_lit)
            add_light(builder, gem, colour, sin(6 * time + i));
        else if (style)
            builder_ball_emblem(builder, style, vec3_add_scaled(gem, builder->view->axes.up, 0.5), 0.17, 1);
    }
}
