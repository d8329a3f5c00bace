#include "render/sky/landmarks.h"

#include <assert.h>

#include "render/scenery/models.h"
#include "render/scenery/scenery.h"
#include "render/scenery/surroundings.h"

#define ORIGIN ((Vec3){0, 0, 0})

static void add_piece(Solids *solids, Placement islet, SceneryKind kind, Vec2 place, double size) {
    scenery_add(solids, kind, placement_within(islet, vec2_at_height(place, 0), size, place.x));
}

// On the model's front, with its y axis toward the viewer and turned about that.
static Placement wheel_at(Placement model, Vec3 at, double size, double turn) {
    return placement_within(placement_on_side(placement_within(model, at, size, 0)), ORIGIN, 1, turn);
}

// Over the islet's edge, in strands that shimmer.
static void add_fall(Solids *solids, Placement at, Colour colour, Colour light, double time) {
    enum { STRANDS = 3, LENGTHS = 5 };
    static const Vec2 COURSE[LENGTHS + 1] = {{0.3, 0.02},  {0.98, 0.02}, {1.1, -0.3},
                                             {1.14, -0.9}, {1.16, -1.5}, {1.17, -2.3}};
    for (int strand = 0; strand < STRANDS; strand++) {
        for (int i = 0; i < LENGTHS; i++) {
            double left = 0.1 * strand - 0.15;
            double taper = i == LENGTHS - 1 ? 0.05 : 0;
            Colour water = colour_mix(colour, light, 0.4 + 0.4 * sin(2.2 * i + 2.5 * strand - 5 * time));
            solids_quad(solids, placed(at, (Vec3){left + taper, COURSE[i + 1].z, COURSE[i + 1].x}),
                        placed(at, (Vec3){left + 0.1 - taper, COURSE[i + 1].z, COURSE[i + 1].x}),
                        placed(at, (Vec3){left + 0.1, COURSE[i].z, COURSE[i].x}),
                        placed(at, (Vec3){left, COURSE[i].z, COURSE[i].x}), shining(water));
        }
    }
}

static void add_windmill(Solids *solids, Placement at, double time) {
    const Colour red = HEX(0xe8584a);
    LATHE(solids, at, 8, RING(0.46, 0, CREAM), RING(0.44, 0.25, colour_hex(0xb0a8b8)), RING(0.3, 1.3, CREAM),
          RING(0.38, 1.3, red), RING(0.26, 1.62, red), RING(0, 1.8, red));
    solids_box(solids, at, (Vec3){-0.09, 0, 0.3}, (Vec3){0.09, 0.36, 0.47}, BARK);
    for (int i = 0; i < 4; i++) {
        Placement sail = wheel_at(at, (Vec3){0, 1.32, 0.48}, 1, 0.5 * time + i * PI / 2);
        solids_box(solids, sail, (Vec3){-0.025, -0.02, 0}, (Vec3){0.025, 0.03, 1.05}, BARK);
        solids_box(solids, sail, (Vec3){0.025, 0, 0.24}, (Vec3){0.27, 0.01, 1.02}, colour_fade(WHITE, 0.5));
    }
    add_piece(solids, at, SCENERY_TREE, (Vec2){-0.68, 0.15}, 0.36);
    add_piece(solids, at, SCENERY_BUSH, (Vec2){0.62, 0.42}, 0.4);
}

static void add_lighthouse(Solids *solids, Placement at, double time) {
    const Colour red = HEX(0xf04848);
    Colour lamp = shining(colour_mix(colour_hex(0xffc83c), WHITE, 0.5 + 0.5 * sin(2 * time)));
    LATHE(solids, placement_within(at, (Vec3){-0.1, 0, -0.15}, 1, 0), 8, RING(0.38, 0, red), RING(0.34, 0.38, red),
          RING(0.3, 0.76, WHITE), RING(0.26, 1.14, red), RING(0.23, 1.5, WHITE), RING(0.35, 1.56, IRON),
          RING(0.19, 1.6, IRON), RING(0.19, 1.9, lamp), RING(0.27, 1.9, red), RING(0, 2.18, red));
    add_piece(solids, at, SCENERY_PALM, (Vec2){0.62, -0.2}, 0.45);
    add_piece(solids, at, SCENERY_HUT, (Vec2){-0.55, 0.38}, 0.26);
    add_fall(solids, placement_within(at, ORIGIN, 1, 0.5), colour_hex(0x50d8f0), WHITE, time);
}

static void add_great_volcano(Solids *solids, Placement at, double time) {
    enum { PUFFS = 5 };
    Placement cone = placement_within(at, (Vec3){0, 0.12, 0}, 0.95, 0.2);
    model_volcano(solids, cone, colour_hex(0x6a4450));
    for (int i = 0; i < PUFFS; i++) {
        double age = fmod(0.09 * time + (double)i / PUFFS, 1);
        Colour colour = colour_mix(shining(LAVA), colour_hex(0x74586c), smooth_step(3 * age));
        model_lump(solids,
                   placement_within(cone, (Vec3){0.6 * square(age) + 0.08 * sin(i), 1.1 + 1.3 * age, 0},
                                    0.36 * sqrt(sin(PI * age)), i),
                   colour);
    }
    add_fall(solids, placement_within(at, ORIGIN, 1, 0.6), colour_hex(0xf04a14), colour_hex(0xffd23e), 0.4 * time);
}

static void add_tower(Solids *solids, Placement at) {
    const Colour ice = colour_fade(colour_hex(0xc4ecff), 0.75);
    LATHE(solids, at, 6, RING(0.3, 0, ice), RING(0.24, 0.85, ice), RING(0.24, 0.98, shining(colour_hex(0xfff0b0))),
          RING(0.23, 1.15, ice), RING(0.33, 1.18, WHITE), RING(0, 2, colour_fade(colour_hex(0xc08cff), 0.7)));
}

static void add_ice_palace(Solids *solids, Placement at, double time) {
    const Colour green = shining(colour_hex(0x7cffd0));
    add_tower(solids, placement_within(at, (Vec3){0, 0, -0.2}, 1, 0));
    add_tower(solids, placement_within(at, (Vec3){-0.48, 0, 0.05}, 0.68, 0));
    add_tower(solids, placement_within(at, (Vec3){0.46, 0, 0.1}, 0.58, 0));
    add_piece(solids, at, SCENERY_CRYSTAL, (Vec2){0.05, 0.55}, 0.42);
    LATHE(solids, placement_within(at, (Vec3){0, 2.25 + 0.05 * sin(time), -0.2}, 1, time), 4, RING(0, -0.18, green),
          RING(0.12, 0, green), RING(0, 0.18, shining(WHITE)));
}

static void add_clock_tower(Solids *solids, Placement at, double time) {
    const Colour brick = HEX(0xb8664a);
    const Colour brass = HEX(0xe8b84c);
    const Colour copper = HEX(0x58bca4);
    const Vec3 dial = {0, 1.32, 0.39};
    solids_box(solids, at, (Vec3){-0.3, 0, -0.3}, (Vec3){0.3, 0.95, 0.3}, brick);
    solids_box(solids, at, (Vec3){-0.38, 0.92, -0.38}, (Vec3){0.38, 1.72, 0.38}, colour_shade(brick, 1.15));
    LATHE(solids, placement_within(at, ORIGIN, 1, PI / 4), 4, RING(0.62, 1.7, copper), RING(0.2, 2.05, copper),
          RING(0, 2.5, brass));
    LATHE(solids, wheel_at(at, dial, 1, 0), 12, RING(0.36, 0, brass), RING(0.3, 0.03, brass),
          RING(0, 0.03, shining(CREAM)));
    solids_box(solids, wheel_at(at, dial, 1, -0.6 * time), (Vec3){-0.02, 0.04, -0.04}, (Vec3){0.02, 0.06, 0.27}, IRON);
    solids_box(solids, wheel_at(at, dial, 1, 2 - 0.05 * time), (Vec3){-0.03, 0.04, -0.04}, (Vec3){0.03, 0.06, 0.18},
               IRON);
    model_cog(solids, wheel_at(at, (Vec3){-0.55, 0.45, 0.1}, 0.55, 0.4 * time), 8, brass);
    model_cog(solids, wheel_at(at, (Vec3){0.5, 0.3, 0.36}, 0.38, -0.55 * time), 6, copper);
}

void landmark_add(Solids *solids, World world, Placement at, double time) {
    static void (*const LANDMARKS[])(Solids *, Placement, double) = {
        [WORLD_MEADOW] = add_windmill,   [WORLD_LAGOON] = add_lighthouse,     [WORLD_EMBER] = add_great_volcano,
        [WORLD_AURORA] = add_ice_palace, [WORLD_CLOCKWORK] = add_clock_tower,
    };
    static_assert(COUNT_OF(LANDMARKS) == WORLD_COUNT, "every world has a landmark");
    surroundings_add_islet(solids, world, at, 9);
    LANDMARKS[world](solids, at, time);
}
