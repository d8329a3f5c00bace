#include "sim/course.h"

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

static void make_bodies(Course *course) {
    const Level *level = course->level;
    course->kind_shapes = NEW(Shape, BLOB_KIND_COUNT);
    course->bodies = NEW(Body, BLOB_KIND_COUNT + level->blob_count);
    for (int kind = 0; kind < BLOB_KIND_COUNT; kind++) {
        kind_shape((BlobKind)kind, &course->kind_shapes[kind]);
        course->bodies[kind] = body_of(&course->kind_shapes[kind]);
    }
    for (int i = 0; i < level->blob_count; i++) {
        const Spawn *spawn = &level->blobs[i];
        course->bodies[BLOB_KIND_COUNT + i] = spawn->shape ? body_of(spawn->shape) : course->bodies[spawn->kind];
    }
}

static void add_rails(Course *course, Tile tile) {
    static const struct {
        Tile beyond, from, to;
    } SIDES[] = {
        {{0, -1}, {0, 0}, {1, 0}}, {{1, 0}, {1, 0}, {1, 1}}, {{0, 1}, {1, 1}, {0, 1}}, {{-1, 0}, {0, 1}, {0, 0}}};
    const Lattice *lattice = &course->level->lattice;
    double size = lattice->tile_size;
    for (int i = 0; i < COUNT_OF(SIDES); i++)
        if (!lattice_is_solid(lattice, (Tile){tile.x + SIDES[i].beyond.x, tile.z + SIDES[i].beyond.z}))
            course->walls[course->wall_count++] =
                (Wall){{(tile.x + SIDES[i].from.x) * size, (tile.z + SIDES[i].from.z) * size},
                       {(tile.x + SIDES[i].to.x) * size, (tile.z + SIDES[i].to.z) * size}};
}

static void make_walls(Course *course) {
    const Level *level = course->level;
    const Lattice *lattice = &level->lattice;
    course->walls = NEW(Wall, level->wall_count + 4 * lattice->wide * lattice->deep);
    for (int i = 0; i < level->wall_count; i++)
        course->walls[course->wall_count++] = level->walls[i];
    for (int z = 0; z < lattice->deep && level->rails; z++)
        for (int x = 0; x < lattice->wide; x++)
            if (lattice->solid[z][x])
                add_rails(course, (Tile){x, z});
}

// All within `radius` of a segment.
typedef struct Footprint {
    Vec2 from, to;
    double radius;
} Footprint;

static Footprint wall_footprint(const Course *course, int i) {
    return (Footprint){course->walls[i].from, course->walls[i].to, WALL_NEARNESS};
}

static Footprint pad_footprint(const Course *course, int i) {
    const Pad *pad = &course->level->pads[i];
    return (Footprint){pad->at, pad->at, pad->radius};
}

static Footprint coin_footprint(const Course *course, int i) {
    return (Footprint){course->level->coins[i], course->level->coins[i], course->rules.coin_reach};
}

// Places off the map count as their nearest tile's, so the boxes are compared in tiles.
static bool box_overlaps(const Lattice *lattice, Footprint print, Tile tile) {
    Vec2 low = {lesser(print.from.x, print.to.x) - print.radius, lesser(print.from.z, print.to.z) - print.radius};
    Vec2 high = {greater(print.from.x, print.to.x) + print.radius, greater(print.from.z, print.to.z) + print.radius};
    Tile first = lattice_tile_at(lattice, low), last = lattice_tile_at(lattice, high);
    return tile.x >= first.x && tile.x <= last.x && tile.z >= first.z && tile.z <= last.z;
}

static Nearby find_nearby(const Course *course, int count, Footprint (*footprint)(const Course *, int)) {
    const Lattice *lattice = &course->level->lattice;
    int cells = lattice->wide * lattice->deep;
    Nearby nearby = {.starts = NEW(int, cells + 1)};
    for (int cell = 0; cell < cells; cell++) {
        int end = nearby.starts[cell];
        nearby.items = memory_resize(nearby.items, (size_t)end + (size_t)count + 1, sizeof(uint16_t));
        for (int i = 0; i < count; i++)
            if (box_overlaps(lattice, footprint(course, i), (Tile){cell % lattice->wide, cell / lattice->wide}))
                nearby.items[end++] = (uint16_t)i;
        nearby.starts[cell + 1] = end;
    }
    return nearby;
}

Course *course_create(const Level *level, const Rules *rules) {
    Course *course = NEW(Course, 1);
    *course = (Course){.level = level, .rules = *rules, .par = level_par(level)};
    make_bodies(course);
    make_walls(course);
    course->near_walls = find_nearby(course, course->wall_count, wall_footprint);
    course->near_pads = find_nearby(course, level->pad_count, pad_footprint);
    course->near_coins = find_nearby(course, level->coin_count, coin_footprint);
    return course;
}

void course_destroy(Course *course) {
    if (!course)
        return;
    void *owned[] = {course->walls,
                     course->bodies,
                     course->kind_shapes,
                     course->near_walls.starts,
                     course->near_walls.items,
                     course->near_pads.starts,
                     course->near_pads.items,
                     course->near_coins.starts,
                     course->near_coins.items,
                     course};
    for (int i = 0; i < COUNT_OF(owned); i++)
        free(owned[i]);
}
