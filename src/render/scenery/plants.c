// Scenery that grows.
#include "render/scenery/models.h"

void model_lump(Solids *solids, Placement at, Colour colour) {
    LATHE(solids, at, 6, RING(0.55, -0.75, colour), RING(1, -0.15, colour_shade(colour, 0.88)),
          RING(0.75, 0.58, colour), RING(0, 0.88, colour_mix(colour, WHITE, 0.12)));
}

void model_tree(Solids *solids, Placement at, Colour colour) {
    LATHE(solids, at, 5, RING(0.2, -0.2, BARK), RING(0.09, 1, BARK));
    model_lump(solids, placement_within(at, (Vec3){0, 1.45, 0}, 0.66, 0), colour);
    model_lump(solids, placement_within(at, (Vec3){0.42, 1.05, 0.2}, 0.43, 1),
               colour_mix(colour, colour_hex(0xd8f060), 0.3));
    model_lump(solids, placement_within(at, (Vec3){-0.4, 1.12, -0.1}, 0.46, 2), colour_shade(colour, 0.85));
}

void model_pine(Solids *solids, Placement at, Colour colour) {
    Colour light = colour_mix(colour, WHITE, 0.2);
    LATHE(solids, at, 4, RING(0.13, -0.2, BARK), RING(0.1, 0.4, BARK));
    LATHE(solids, at, 7, RING(0.68, 0.32, colour), RING(0.27, 0.98, colour));
    LATHE(solids, placement_within(at, (Vec3){0, 0, 0}, 1, 0.45), 7, RING(0.52, 0.88, colour), RING(0.18, 1.52, light));
    LATHE(solids, at, 7, RING(0.35, 1.42, colour), RING(0, 2.15, colour_mix(colour, WHITE, 0.45)));
}

void model_palm(Solids *solids, Placement at, Colour colour) {
    enum { LEAVES = 7 };
    const Colour trunk = HEX(0xc0925c);
    Placement lower = placement_tilted(at, 0.3);
    Placement upper = placement_tilted(at, 0.08);
    upper.at = placed(lower, (Vec3){0, 0.95, 0});
    LATHE(solids, lower, 5, RING(0.15, -0.2, trunk), RING(0.09, 1, trunk));
    LATHE(solids, upper, 5, RING(0.1, 0, trunk), RING(0.07, 0.9, colour_shade(trunk, 0.88)), RING(0.2, 0.82, BARK),
          RING(0, 1.02, BARK));
    for (int i = 0; i < LEAVES; i++) {
        Placement leaf = placement_within(upper, (Vec3){0, 0.98, 0}, 1, 2 * PI * i / LEAVES);
        Vec3 ridge = placed(leaf, (Vec3){0, 0.26, 0.5});
        Vec3 tip = placed(leaf, (Vec3){0, -0.28, 1.1});
        Colour green = colour_shade(colour, i % 2 ? 0.86 : 1.05);
        solids_quad(solids, ridge, leaf.at, placed(leaf, (Vec3){-0.22, 0.1, 0.52}), tip, green);
        solids_quad(solids, ridge, tip, placed(leaf, (Vec3){0.22, 0.1, 0.52}), leaf.at, green);
    }
}

void model_bush(Solids *solids, Placement at, Colour colour) {
    model_lump(solids, placement_within(at, (Vec3){0, 0.26, 0}, 0.44, 0), colour);
    model_lump(solids, placement_within(at, (Vec3){0.38, 0.15, 0.12}, 0.3, 1),
               colour_mix(colour, colour_hex(0xd8f060), 0.25));
    model_lump(solids, placement_within(at, (Vec3){-0.34, 0.14, 0.16}, 0.27, 2), colour_shade(colour, 0.85));
}

void model_flowers(Solids *solids, Placement at, Colour colour) {
    const Colour stem = HEX(0x2f8a3c);
    const Colour heart = HEX(0xffc93c);
    const Colour petals[] = {colour, WHITE, colour, HEX(0xffe45c), colour_mix(colour, colour_hex(0x9a5cff), 0.5)};
    for (int i = 0; i < COUNT_OF(petals); i++) {
        double out = 0.2 * sqrt(i);
        Placement flower =
            placement_within(at, (Vec3){out * sin(2.4 * i), 0, out * cos(2.4 * i)}, 1.1 - 0.1 * i, 2.4 * i - 1.5);
        flower = placement_tilted(flower, 0.2);
        LATHE(solids, flower, 3, RING(0.05, -0.1, stem), RING(0, 0.42, stem));
        LATHE(solids, flower, 5, RING(0.16, 0.4, heart), RING(0.05, 0.41, colour_fade(petals[i], 0.6)),
              RING(0, 0.44, heart));
    }
}

static void add_toadstool(Solids *solids, Placement at, Colour colour) {
    LATHE(solids, at, 5, RING(0.15, -0.1, CREAM), RING(0.1, 0.45, CREAM));
    LATHE(solids, at, 8, RING(0.44, 0.38, CREAM), RING(0.37, 0.56, colour), {0.27, 0.66, colour, true},
          RING(0, 0.75, colour));
}

void model_mushroom(Solids *solids, Placement at, Colour colour) {
    add_toadstool(solids, at, colour);
    add_toadstool(solids, placement_tilted(placement_within(at, (Vec3){0.36, 0, 0.25}, 0.5, 0), 0.3), colour);
}
