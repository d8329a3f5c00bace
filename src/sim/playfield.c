#include "sim/playfield.h"

#include "base/memory.h"
#include "level/read.h"

#include <string.h>

static const char *const KIND_FILES[BLOB_KIND_COUNT] = {
#include "bodies.inc"
};

void kind_shape(BlobKind kind, Shape *shape) {
    Error error;
    if (!shape_parse(BLOB_KIND_NAMES[kind], KIND_FILES[kind], strlen(KIND_FILES[kind]), shape, &error)) {
        fprintf(stderr, "%s\n", error.text);
        abort(); // the build itself is broken
    }
}

static Body body_of(const Shape *shape) {
    Body body = {.shape = shape, .bounds = shape_bounds(shape)};
    for (const Metaball *ball = shape->balls; ball < shape->balls + shape->count; ball++)
        if (ball->weight > 0)
            body.reach = greater(body.reach, vec2_length(vec3_on_map(ball->at)) + ball->radius);
    return body;
}

static void make_bodies(Playfield *playfield) {
    const Level *level = playfield->level;
    playfield->kind_shapes = NEW(Shape, BLOB_KIND_COUNT);
    playfield->bodies = NEW(Body, BLOB_KIND_COUNT + level->blob_count);
    for (int kind = 0; kind < BLOB_KIND_COUNT; kind++) {
        kind_shape((BlobKind)kind, &playfield->kind_shapes[kind]);
        playfield->bodies[kind] = body_of(&playfield->kind_shapes[kind]);
    }
    for (int i = 0; i < level->blob_count; i++) {
        const Spawn *spawn = &level->blobs[i];
        playfield->bodies[BLOB_KIND_COUNT + i] = spawn->shape ? body_of(spawn->shape) : playfield->bodies[spawn->kind];
    }
}

static void add_rails(Playfield *playfield, Tile tile) {
    static const struct {
        Tile beyond, from, to;
    } SIDES[] = {
        {{0, -1}, {0, 0}, {1, 0}}, {{1, 0}, {1, 0}, {1, 1}}, {{0, 1}, {1, 1}, {0, 1}}, {{-1, 0}, {0, 1}, {0, 0}}};
    const Lattice *lattice = &playfield->level->lattice;
    double size = lattice->tile_size;
    for (int i = 0; i < COUNT_OF(SIDES); i++)
        if (!lattice_is_solid(lattice, (Tile){tile.x + SIDES[i].beyond.x, tile.z + SIDES[i].beyond.z}))
            playfield->walls[playfield->wall_count++] =
                (Wall){{(tile.x + SIDES[i].from.x) * size, (tile.z + SIDES[i].from.z) * size},
                       {(tile.x + SIDES[i].to.x) * size, (tile.z + SIDES[i].to.z) * size}};
}

static void make_walls(Playfield *playfield) {
    const Level *level = playfield->level;
    const Lattice *lattice = &level->lattice;
    playfield->walls = NEW(Wall, level->wall_count + 4 * lattice->wide * lattice->deep);
    for (int i = 0; i < level->wall_count; i++)
        playfield->walls[playfield->wall_count++] = level->walls[i];
    for (int z = 0; z < lattice->deep && level->rails; z++)
        for (int x = 0; x < lattice->wide; x++)
            if (lattice->solid[z][x])
                add_rails(playfield, (Tile){x, z});
}

// All within `radius` of a segment.
typedef struct Footprint {
    Vec2 from, to;
    double radius;
} Footprint;

static Footprint wall_footprint(const Playfield *playfield, int i) {
    return (Footprint){playfield->walls[i].from, playfield->walls[i].to, WALL_NEARNESS};
}

static Footprint pad_footprint(const Playfield *playfield, int i) {
    const Pad *pad = &playfield->level->pads[i];
    return (Footprint){pad->at, pad->at, pad->radius};
}

static Footprint coin_footprint(const Playfield *playfield, int i) {
    return (Footprint){playfield->level->coins[i], playfield->level->coins[i], playfield->rules.coin_reach};
}

// Places off the map count as their nearest tile's, so the boxes are compared in tiles.
static bool box_overlaps(const Lattice *lattice, Footprint print, Tile tile) {
    Vec2 low = {lesser(print.from.x, print.to.x) - print.radius, lesser(print.from.z, print.to.z) - print.radius};
    Vec2 high = {greater(print.from.x, print.to.x) + print.radius, greater(print.from.z, print.to.z) + print.radius};
    Tile first = lattice_tile_at(lattice, low), last = lattice_tile_at(lattice, high);
    return tile.x >= first.x && tile.x <= last.x && tile.z >= first.z && tile.z <= last.z;
}

static Nearby find_nearby(const Playfield *playfield, int count, Footprint (*footprint)(const Playfield *, int)) {
    const Lattice *lattice = &playfield->level->lattice;
    int cells = lattice->wide * lattice->deep;
    Nearby nearby = {.starts = NEW(int, cells + 1)};
    for (int cell = 0; cell < cells; cell++) {
        int end = nearby.starts[cell];
        nearby.items = memory_resize(nearby.items, (size_t)end + (size_t)count + 1, sizeof(uint16_t));
        for (int i = 0; i < count; i++)
            if (box_overlaps(lattice, footprint(playfield, i), (Tile){cell % lattice->wide, cell / lattice->wide}))
                nearby.items[end++] = (uint16_t)i;
        nearby.starts[cell + 1] = end;
    }
    return nearby;
}

Playfield *playfield_create(const Level *level, const Rules *rules) {
    Playfield *playfield = NEW(Playfield, 1);
    *playfield = (Playfield){.level = level, .rules = *rules, .par = level_par(level)};
    make_bodies(playfield);
    make_walls(playfield);
    playfield->near_walls = find_nearby(playfield, playfield->wall_count, wall_footprint);
    playfield->near_pads = find_nearby(playfield, level->pad_count, pad_footprint);
    playfield->near_coins = find_nearby(playfield, level->coin_count, coin_footprint);
    return playfield;
}

void playfield_destroy(Playfield *playfield) {
    if (!playfield)
        return;
    void *owned[] = {playfield->walls,
                     playfield->bodies,
                     playfield->kind_shapes,
                     playfield->near_walls.starts,
                     playfield->near_walls.items,
                     playfield->near_pads.starts,
                     playfield->near_pads.items,
                     playfield->near_coins.starts,
                     playfield->near_coins.items,
                     playfield};
    for (int i = 0; i < COUNT_OF(owned); i++)
        free(owned[i]);
}
