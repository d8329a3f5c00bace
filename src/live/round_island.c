#include "live/round_island.h"

#include <assert.h>

#include "level/thing_types.h"

void island_add_hill(Lattice *lattice, Vec2 middle, double span, double height) {
    for (int i = 0; i < lattice_count(lattice); i++) {
        double distance_squared = vec2_distance_squared(lattice_place(lattice, lattice_point(lattice, i)), middle);
        lattice->heights[i] += height * square(greater(0, 1 - distance_squared / square(span)));
    }
}

static Vec2 inside_outline(const Level *level, Vec2 middle, int index, double inset) {
    Vec2 place = level->outline.items[index % level->outline.count];
    return vec2_add_scaled(place, vec2_unit(vec2_sub(middle, place)), inset);
}

void island_add_rail(Level *level, Vec2 middle, double inset, int first, int spans) {
    Wall *rail = things_add(level, THING_WALL);
    rail->smooth = true;
    for (int i = 0; i <= spans; i++)
        places_insert(&rail->path, i, inside_outline(level, middle, first + i, inset));
}

void island_set_range(Level *level, double metres) {
    int32_t range = round_to_int(metres * OFFSET_PER_METRE);
    level->range = (Range){-range, range};
    for (int handle = 0; handle < lattice_count(&level->lattice); handle++)
        level->ranges[handle] = level->range;
}

void island_add_scenery(Level *level, Vec2 middle, int place, Random *random) {
    static const SceneryKind KINDS[][3] = {[WORLD_MEADOW] = {SCENERY_TREE, SCENERY_BUSH, SCENERY_FLOWERS},
                                           [WORLD_LAGOON] = {SCENERY_PALM, SCENERY_PALM, SCENERY_ROCK},
                                           [WORLD_EMBER] = {SCENERY_VOLCANO, SCENERY_ROCK, SCENERY_ROCK},
                                           [WORLD_AURORA] = {SCENERY_PINE, SCENERY_CRYSTAL, SCENERY_PINE},
                                           [WORLD_CLOCKWORK] = {SCENERY_GEAR, SCENERY_LAMP, SCENERY_CHIMNEY}};
    static_assert(COUNT_OF(KINDS) == WORLD_COUNT, "every world has scenery");
    Scenery *piece = things_add(level, THING_SCENERY);
    piece->kind = KINDS[level->world][random_int(random, 0, COUNT_OF(KINDS[0]) - 1)];
    piece->at = inside_outline(level, middle, place, 0.55);
    piece->size = random_real(random, 0.7, 1.1);
    piece->turn = random_real(random, 0, 360);
}
