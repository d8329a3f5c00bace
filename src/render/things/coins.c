// Coins, which spin and bob until they are taken.
#include "render/things/builder.h"

static void make_model(Copies *coins) {
    const Colour gold = colour_fade(colour_hex(0xffc21f), 0.55);
    const Colour bright = colour_fade(colour_hex(0xffe784), 0.5);
    Solids model = {0};
    LATHE(&model, placement_on_side(placement_at((Vec3){0, 0, 0}, 1, 0)), 10, RING(0, -0.04, gold),
          RING(0.14, -0.04, bright), RING(0.22, -0.03, gold), RING(0.22, 0.03, colour_shade(gold, 0.8)),
          RING(0.14, 0.04, gold), RING(0, 0.04, bright));
    copies_set_model(coins, &model);
    solids_free(&model);
}

void add_coins(const Builder *builder) {
    const Level *level = builder->level;
    Copies *coins = &builder->meshes->coins;
    double time = builder->moment->time;
    if (!copies_have_model(coins))
        make_model(coins);
    for (int i = 0; i < level->coin_count; i++) {
        Vec3 at = builder_over(builder, level->coins[i], COIN_HOVER + 0.04 * sin(2.5 * time + i));
        if (attempt_has_coin(builder->attempt, i) || !viewpoint_sees(builder->view, at, 1))
            continue;
        copies_add(coins, at, 2.2 * time + 0.5 * i);
        builder_shadow(builder, at, 0.13);
    }
}
