#include "edit/things.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "sim/rules.h"

static int count_of(const Level *level, ThingKind kind) {
    const int counts[] = {0, 1, 1, level->coin_count, level->pad_count, level->wall_count, level->blob_count};
    return counts[kind];
}

static int parts_of(const Level *level, Thing thing) {
    if (thing.index >= count_of(level, thing.kind))
        return 0;
    if (thing.kind == THING_BLOB)
        return 1 + level->blobs[thing.index].path.count;
    return thing.kind == THING_TEE || thing.kind == THING_WALL ? 2 : 1;
}

// Where the level keeps it: for the tee's arrow, that is the velocity. NULL if it is not there.
static Vec2 *store_of(const Level *level, Thing thing) {
    Level *owner = (Level *)level;
    if (thing.part >= parts_of(level, thing))
        return NULL;
    switch (thing.kind) {
    case THING_TEE:
        return thing.part ? &owner->tees[0].velocity : &owner->tees[0].at;
    case THING_CUP:
        return &owner->cups[0].at;
    case THING_COIN:
        return &owner->coins[thing.index];
    case THING_PAD:
        return &owner->pads[thing.index].at;
    case THING_WALL:
        return thing.part ? &owner->walls[thing.index].to : &owner->walls[thing.index].from;
    default:
        return thing.part ? &owner->blobs[thing.index].path.items[thing.part - 1] : &owner->blobs[thing.index].at;
    }
}

static bool is_arrow(Thing thing) {
    return thing.kind == THING_TEE && thing.part == 1;
}

static bool needs_tile(Thing thing) {
    return thing.part == 0 && thing.kind != THING_WALL;
}

static double tidy(double metres, double per_metre) {
    return round_to_int(clamp(metres, -MAX_PLACE, MAX_PLACE) * per_metre) / per_metre;
}

static Vec2 snapped(Vec2 place) {
    return (Vec2){tidy(place.x, 20), tidy(place.z, 20)};
}

bool thing_place(const Level *level, Thing thing, Vec2 *place) {
    const Vec2 *store = store_of(level, thing);
    if (store)
        *place = is_arrow(thing) ? vec2_add_scaled(level->tees[0].at, *store, TEE_ARROW_TIME) : *store;
    return store != NULL;
}

bool thing_next(const Level *level, Thing *thing) {
    if (++thing->part < parts_of(level, *thing))
        return true;
    thing->part = 0;
    thing->index++;
    while (thing->index >= count_of(level, thing->kind)) {
        if (thing->kind == THING_BLOB)
            return false;
        *thing = (Thing){thing->kind + 1, 0, 0};
    }
    return true;
}

bool thing_move(Level *level, Thing thing, Vec2 place) {
    Vec2 *store = store_of(level, thing);
    if (is_arrow(thing)) {
        place = vec2_scale(vec2_sub(place, level->tees[0].at), 1 / TEE_ARROW_TIME);
        place = vec2_scale(vec2_unit(place), lesser(vec2_length(place), TOP_SPEED));
    }
    if (!store || (needs_tile(thing) && !lattice_covers(&level->lattice, snapped(place))))
        return false;
    *store = snapped(place);
    return true;
}

#define APPEND(items, count, item)                                                                                     \
    ((items) = memory_resize(items, (size_t)(count) + 1, sizeof *(items)), (items)[(count)++] = (item))
#define REMOVE(items, count, index)                                                                                    \
    memmove((items) + (index), (items) + (index) + 1, (size_t)(--(count) - (index)) * sizeof *(items))

Thing thing_add(Level *level, ThingKind kind, int variety, Vec2 place) {
    Thing thing = {kind, count_of(level, kind), 0};
    place = snapped(place);
    if (kind < THING_COIN || !lattice_covers(&level->lattice, place) ||
        thing.index == (kind == THING_BLOB ? MAX_LEVEL_BLOBS : MAX_LIST))
        return (Thing){0};
    if (kind == THING_COIN)
        APPEND(level->coins, level->coin_count, place);
    else if (kind == THING_PAD)
        APPEND(level->pads, level->pad_count,
               ((Pad){.kind = (PadKind)variety, .at = place, .radius = DEFAULT_PAD_RADIUS}));
    else if (kind == THING_WALL)
        APPEND(level->walls, level->wall_count, ((Wall){.from = place, .to = snapped(vec2_add(place, (Vec2){0, 1}))}));
    else
        APPEND(level->blobs, level->blob_count,
               ((Spawn){.kind = (BlobKind)variety, .at = place, .size = 1, .hits = 1}));
    return thing;
}

Thing thing_extend_path(Level *level, int blob, Vec2 place) {
    if (blob >= level->blob_count || level->blobs[blob].path.count == MAX_LIST)
        return (Thing){0};
    Spawn *spawn = &level->blobs[blob];
    APPEND(spawn->path.items, spawn->path.count, snapped(place));
    return (Thing){THING_BLOB, blob, spawn->path.count};
}

bool thing_delete(Level *level, Thing thing) {
    if (thing.kind < THING_COIN || !store_of(level, thing))
        return false;
    if (thing.kind == THING_COIN) {
        REMOVE(level->coins, level->coin_count, thing.index);
    } else if (thing.kind == THING_PAD) {
        REMOVE(level->pads, level->pad_count, thing.index);
    } else if (thing.kind == THING_WALL) {
        REMOVE(level->walls, level->wall_count, thing.index);
    } else if (thing.part > 0) {
        REMOVE(level->blobs[thing.index].path.items, level->blobs[thing.index].path.count, thing.part - 1);
    } else {
        free(level->blobs[thing.index].path.items);
        free(level->blobs[thing.index].shape);
        REMOVE(level->blobs, level->blob_count, thing.index);
    }
    return true;
}

void things_transform(Level *level, double scale, Vec2 shift) {
    for (Thing thing = {0}; thing_next(level, &thing);) {
        Vec2 *store = store_of(level, thing), place = vec2_add_scaled(shift, *store, scale);
        if (!is_arrow(thing))
            *store = (Vec2){tidy(place.x, 1000), tidy(place.z, 1000)};
    }
}

static Vec2 nearest_tile_middle(const Lattice *lattice, Vec2 place) {
    Vec2 nearest = {INFINITY, INFINITY};
    for (int i = 0; i < lattice->wide * lattice->deep; i++) {
        Tile tile = {i % lattice->wide, i / lattice->wide};
        Vec2 middle = {(tile.x + 0.5) * lattice->tile_size, (tile.z + 0.5) * lattice->tile_size};
        if (lattice_is_solid(lattice, tile) && vec2_distance(middle, place) < vec2_distance(nearest, place))
            nearest = middle;
    }
    return nearest;
}

void things_settle(Level *level) {
    for (ThingKind kind = THING_TEE; kind <= THING_BLOB; kind++) {
        for (Thing thing = {kind, count_of(level, kind) - 1, 0}; thing.index >= 0; thing.index--) {
            Vec2 *store = store_of(level, thing);
            if (needs_tile(thing) && !lattice_covers(&level->lattice, *store) && !thing_delete(level, thing))
                *store = nearest_tile_middle(&level->lattice, *store);
        }
    }
}
