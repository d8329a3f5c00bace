// Scenery of stone.
#include "render/scenery/models.h"

static void add_boulder(Solids *solids, Placement at, Colour colour) {
    at.x = vec3_scale(at.x, 1.25);
    LATHE(solids, placement_tilted(at, 0.18), 5, RING(0.42, -0.25, colour), RING(0.48, 0.2, colour_shade(colour, 0.88)),
          RING(0.28, 0.55, colour), RING(0, 0.6, colour_mix(colour, WHITE, 0.15)));
}

void model_rock(Solids *solids, Placement at, Colour colour) {
    add_boulder(solids, at, colour);
    add_boulder(solids, placement_within(at, (Vec3){0.5, 0, 0.36}, 0.45, 2), colour_shade(colour, 0.9));
}

void model_crystal(Solids *solids, Placement at, Colour colour) {
    Colour root = colour_fade(colour_mix(colour, colour_hex(0x8a5cff), 0.55), 0.7);
    for (int i = 0; i < 4; i++) {
        Placement shard = placement_within(at, (Vec3){0, 0, 0}, i == 0 ? 1 : 0.75 - 0.1 * i, 2.1 * i);
        LATHE(solids, placement_tilted(shard, i == 0 ? 0.06 : 0.62), 5, RING(0.12, -0.15, root), RING(0.19, 0.45, root),
              RING(0.22, 1.05, colour_fade(colour, 0.65)),
              RING(0, 1.45, colour_fade(colour_mix(colour, WHITE, 0.6), 0.5)));
    }
}

void model_volcano(Solids *solids, Placement at, Colour colour) {
    const Colour glow = shining(LAVA);
    LATHE(solids, at, 8, RING(1.05, -0.2, colour), RING(0.56, 0.5, colour), RING(0.33, 1.1, colour_shade(colour, 1.25)),
          RING(0.24, 1.1, glow), RING(0, 1, shining(colour_hex(0xffd23e))));
    for (int i = 0; i < 3; i++) {
        Placement flow = placement_within(at, (Vec3){0, 0.02, 0}, 1.02, (3 * i + 0.5) * PI / 4);
        Vec3 left = placed(flow, (Vec3){-0.07, 0.5, 0.52});
        Vec3 right = placed(flow, (Vec3){0.05, 0.5, 0.52});
        solids_quad(solids, left, right, placed(flow, (Vec3){0.1, 1.07, 0.31}), placed(flow, (Vec3){-0.06, 1.07, 0.31}),
                    glow);
        solids_triangle(solids, placed(flow, (Vec3){0.05, 0.11, 0.77}), right, left, glow);
    }
}
