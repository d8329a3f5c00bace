#include "generate/generated_ground.h"

#include "level/bounds.h"

enum { MAX_WIDE = 7, MAX_DEEP = 5 };

typedef struct Map {
    bool solid[MAX_DEEP][MAX_WIDE];
    int wide, north, south; // the rows in use, both included
    int tee_row;
} Map;

// Each column is a run of tiles that overlaps the run before it.
static Map draw_map(int difficulty, Random *random) {
    Map map = {.wide = 4 + (difficulty + random_int(random, 0, 1)) / 2, .north = MAX_DEEP, .tee_row = MAX_DEEP / 2};
    int north = map.tee_row, south = map.tee_row, drift = random_chance(random, 0.5) ? 1 : -1;
    for (int x = 0; x < map.wide; x++) {
        if (x > 0) {
            bool narrows = south > north && random_chance(random, 0.45);
            bool spreads = south - north - narrows < 2 && (x == 1 || random_chance(random, 0.6));
            if ((drift > 0 ? south == MAX_DEEP - 1 : north == 0) || random_chance(random, 0.2))
                drift = -drift;
            north = int_max(north + (drift > 0 ? narrows : -spreads), 0);
            south = int_min(south + (drift > 0 ? spreads : -narrows), MAX_DEEP - 1);
        }
        for (int z = north; z <= south; z++)
            map.solid[z][x] = true;
        map.north = int_min(map.north, north);
        map.south = int_max(map.south, south);
    }
    return map;
}

// It falls toward the east and levels out there, so that the ball arrives slowly enough to drop.
static void shape_ground(Lattice *lattice, int difficulty, Random *random) {
    double corners[(MAX_WIDE + 1) * (MAX_DEEP + 1)], fall = random_real(random, 0.14, 0.24) * lattice->wide;
    double swell = 0.08 + 0.03 * difficulty;
    for (int z = 0; z <= lattice->deep; z++) {
        for (int x = 0; x <= lattice->wide; x++) {
            double height = fall * square(1 - (double)x / lattice->wide);
            height += x > 1 ? random_real(random, -swell, swell) : 0;
            corners[z * (lattice->wide + 1) + x] = round(height * 25) / 25;
        }
    }
    lattice_spread(lattice, corners);
    lattice_glue(lattice);
}

Level generate_ground(int difficulty, Random *random) {
    Map map = draw_map(difficulty, random);
    Lattice lattice = lattice_make(map.wide, map.south - map.north + 1, DEFAULT_DEGREE, DEFAULT_TILE_SIZE);
    for (int z = 0; z < lattice.deep; z++)
        for (int x = 0; x < lattice.wide; x++)
            lattice.solid[z][x] = map.solid[map.north + z][x];
    shape_ground(&lattice, difficulty, random);

    Level level = level_make(lattice);
    level.range = (Range){0, 0};
    for (int handle = 0; handle < lattice_count(&lattice); handle++)
        level.ranges[handle] = level.range;
    level.tees[0].at = (Vec2){1, (map.tee_row - map.north + 0.5) * DEFAULT_TILE_SIZE};
    level.tees[0].velocity = (Vec2){random_int(random, 4, 6) / 2.0, 0};
    level.cups[0].at = (Vec2){-MAX_PLACE, -MAX_PLACE};
    level.rails = true;
    level.time_limit = 20;
    return level;
}
