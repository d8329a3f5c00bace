#include "render/scenery/surroundings.h"

#include <assert.h>

#include "base/random.h"
#include "render/island/sea.h"
#include "render/scene/palette.h"
#include "render/scenery/scenery.h"

enum { ISLETS = 7, KINDS = 4 };

// What stands in the middle of each world's islets, and what beside that.
static const struct {
    SceneryKind tall[KINDS], low[KINDS];
} NATIVES[] = {
    [WORLD_MEADOW] = {{SCENERY_TREE, SCENERY_PINE, SCENERY_TREE, SCENERY_HUT},
                      {SCENERY_MUSHROOM, SCENERY_BUSH, SCENERY_ROCK, SCENERY_BUSH}},
    [WORLD_LAGOON] = {{SCENERY_PALM, SCENERY_PALM, SCENERY_HUT, SCENERY_PALM},
                      {SCENERY_ROCK, SCENERY_BUSH, SCENERY_PALM, SCENERY_SIGN}},
    [WORLD_EMBER] = {{SCENERY_VOLCANO, SCENERY_ROCK, SCENERY_VOLCANO, SCENERY_MUSHROOM},
                     {SCENERY_ROCK, SCENERY_VOLCANO, SCENERY_MUSHROOM, SCENERY_ROCK}},
    [WORLD_AURORA] = {{SCENERY_PINE, SCENERY_CRYSTAL, SCENERY_PINE, SCENERY_CRYSTAL},
                      {SCENERY_CRYSTAL, SCENERY_ROCK, SCENERY_LAMP, SCENERY_PINE}},
    [WORLD_CLOCKWORK] = {{SCENERY_GEAR, SCENERY_CHIMNEY, SCENERY_LAMP, SCENERY_CHIMNEY},
                         {SCENERY_LAMP, SCENERY_CHIMNEY, SCENERY_SIGN, SCENERY_LAMP}},
};
static_assert(COUNT_OF(NATIVES) == WORLD_COUNT, "every world has scenery of its own");

void surroundings_add_islet(Solids *solids, World world, Placement at, int sides) {
    const Palette *palette = &PALETTES[world];
    LATHE(solids, at, sides, RING(0, -2, palette->rock), RING(0.62, -1.05, colour_shade(palette->rock, 0.72)),
          RING(0.95, -0.34, palette->rock), RING(1, -0.09, palette->soil), RING(0.97, 0, palette->rough),
          RING(0, 0, colour_mix(palette->lawn, palette->rough, 0.5)));
}

void surroundings_add(Solids *solids, const Level *level, const Hull *hull, Box bounds) {
    Random random = random_stream(level->lattice.wide * MAX_TILES + level->lattice.deep, level->world);
    double floor_height = level->has_water ? lesser(level->water, floor(bounds.low.y)) : floor(bounds.low.y);
    for (int i = 0; i < ISLETS; i++) {
        // They keep low and well out, so that they never hide the hole.
        int side = (int)((i + random_real(&random, 0.2, 0.8)) * HULL_SIDES / ISLETS);
        double radius = random_real(&random, 0.7, 1.3);
        double margin = radius + 1.8 + random_real(&random, 0, 2) + (level->has_water ? SEA_MARGIN : 0);
        Vec2 corner = hull_place(hull, side, margin);
        Vec2 place = vec2_add_scaled(corner, vec2_sub(hull_place(hull, side + 3, margin), corner), 0.5);
        Placement islet = placement_at(vec2_at_height(place, floor_height - random_real(&random, 2, 4)), radius, side);
        surroundings_add_islet(solids, level->world, islet, 7);
        scenery_add(solids, NATIVES[level->world].tall[i % KINDS],
                    placement_within(islet, (Vec3){-0.15, 0, 0}, 0.72, 0));
        scenery_add(solids, NATIVES[level->world].low[i % KINDS],
                    placement_within(islet, (Vec3){0.56, 0, 0.3}, 0.4, 1));
    }
}
