// Coins, which spin and bob until they are taken.
#include "render/things/builder.h"

enum { MANY_COINS = 64 }; // with more, each has fewer sides

void add_coins(const Builder *builder) {
    const Colour gold = colour_fade(colour_hex(0xffc21f), 0.55);
    const Colour bright = colour_fade(colour_hex(0xffe784), 0.5);
    const Level *level = builder->level;
    double time = builder->moment->time;
    for (int i = 0; i < level->coin_count; i++) {
        Vec3 at = builder_over(builder, level->coins[i], COIN_HOVER + 0.04 * sin(2.5 * time + i));
        if (attempt_has_coin(builder->attempt, i) || !viewpoint_sees(builder->view, at, 1))
            continue;
        LATHE(&builder->meshes->solids, placement_on_side(placement_at(at, 1, 2.2 * time + 0.5 * i)),
              level->coin_count > MANY_COINS ? 6 : 10, RING(0, -0.04, gold), RING(0.14, -0.04, bright),
              RING(0.22, -0.03, gold), RING(0.22, 0.03, colour_shade(gold, 0.8)), RING(0.14, 0.04, gold),
              RING(0, 0.04, bright));
        builder_shadow(builder, at, 0.13);
    }
}
