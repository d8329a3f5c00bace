#include "arcade/island.h"

#include "level/thing_types.h"

enum { MOST_PATH_TRIES = 1000 };

static double side_of(const Island *island) {
    return island->rules->tiles * island->rules->tile_size;
}

static Vec2 random_place(Island *island, double margin) {
    Vec2 place;
    do {
        place.x = random_real(island->random, 0, side_of(island));
        place.z = random_real(island->random, 0, side_of(island));
    } while (!lattice_has_room(&island->level.lattice, place, margin));
    return place;
}

Vec2 island_random_way(Island *island) {
    double x = random_bell(island->random);
    double z = random_bell(island->random);
    return vec2_unit((Vec2){x, z});
}

// How far a place is from the nearest thing that is there so far.
static double clearance(const Level *level, Vec2 place) {
    double least = lesser(vec2_distance(place, level->tees[0].at), vec2_distance(place, level->cups[0].at));
    for (int i = 0; i < level->pad_count; i++)
        least = lesser(least, vec2_distance(place, level->pads[i].at));
    for (int i = 0; i < level->blob_count; i++)
        least = lesser(least, vec2_distance(place, level->blobs[i].at));
    for (int i = 0; i < level->surface_count; i++)
        least = lesser(least, vec2_distance(place, level->surfaces[i].at) - level->surfaces[i].radius);
    for (int i = 0; i < level->spinner_count; i++)
        least = lesser(least, vec2_distance(place, level->spinners[i].at) - level->spinners[i].length);
    for (int i = 0; i < level->wall_count; i++) {
        const Wall *wall = &level->walls[i];
        if (wall_slides(wall))
            least = lesser(least, vec2_distance(place, vec2_add_scaled(wall->from, wall->slide, 0.5)) -
                                      vec2_length(wall->slide));
    }
    return least;
}

Vec2 island_clear_place(Island *island, Room room) {
    Vec2 best = {0, 0};
    double most = -INFINITY;
    for (int tried = 0; tried < island->rules->place_tries;) {
        Vec2 place = random_place(island, room.edge);
        if (vec2_distance(place, island->level.tees[0].at) < room.tee)
            continue;
        tried++;
        if (clearance(&island->level, place) > most) {
            most = clearance(&island->level, place);
            best = place;
        }
    }
    return best;
}

static void add_pads(Island *island) {
    const IslandRules *rules = island->rules;
    for (int i = 0; i < ramp_count(rules->pads, island->wave); i++) {
        Pad pad = {.kind = rules->pad_kinds[i],
                   .at = island_clear_place(island, rules->pad_room),
                   .radius = rules->pad_radius};
        things_add_copy(&island->level, THING_PAD, &pad);
    }
}

// In short rows, each of which one good roll takes whole.
static void add_coins(Island *island) {
    const IslandRules *rules = island->rules;
    while (island->level.coin_count + rules->coins_in_row <= rules->coins) {
        Vec2 middle = island_clear_place(island, rules->coin_room);
        Vec2 way = island_random_way(island);
        for (int i = 0; i < rules->coins_in_row; i++) {
            Vec2 coin = vec2_add_scaled(middle, way, i - (rules->coins_in_row - 1) / 2.0);
            things_add_copy(&island->level, THING_COIN, &coin);
        }
    }
}

Island island_make(const IslandRules *rules, int wave, Random *random) {
    Island island = {.rules = rules, .wave = wave, .random = random};
    Level *level = &island.level;
    island_shape(&island);
    island_set_range(level, rules->range);
    Tee *tee = &level->tees[0];
    tee->at = (Vec2){side_of(&island) / 2, side_of(&island) - rules->tee_from_south};
    tee->velocity = (Vec2){0, -rules->tee_speed};
    Vec2 cup = random_place(&island, rules->cup_room.edge);
    level->cups[0].at = (Vec2){cup.x, lesser(cup.z, tee->at.z - rules->cup_room.tee)};
    island_add_features(&island);
    add_pads(&island);
    add_coins(&island);
    return island;
}

static void add_path(Island *island, Spawn *spawn, double length) {
    for (int tried = 0; tried < MOST_PATH_TRIES; tried++) {
        Vec2 turn = vec2_add_scaled(spawn->at, island_random_way(island), length);
        if (lattice_has_room(&island->level.lattice, turn, island->rules->path_room)) {
            places_insert(&spawn->path, 0, turn);
            return;
        }
    }
}

Spawn *island_add_blob(Island *island, BlobKind kind) {
    const IslandRules *rules = island->rules;
    const BlobKindRow *row = &BLOB_KINDS[kind];
    Vec2 at = island_clear_place(island, row->chases ? rules->hunter_room : rules->blob_room);
    Spawn *spawn = things_add_copy(&island->level, THING_BLOB, &(Spawn){.kind = kind, .at = at, .size = 1, .hits = 1});
    if (row->burrows)
        add_path(island, spawn, rules->mole_path_length);
    else if (row->eats && !row->chases)
        add_path(island, spawn, rules->path_length);
    return spawn;
}
