#include "render/island/island.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "render/island/cliffs_and_walls.h"
#include "render/island/surroundings.h"

enum { MOST_STEPS = 20 };

typedef struct LawnVertex {
    float at[3], slope[2];
    float freedom; // from 0 to 1; -1 for the sea
    float bend;    // metres above the level's own height
} LawnVertex;

static Buffer lawn_buffer_make(void) {
    static const Attribute ATTRIBUTES[] = {{3, GL_FLOAT, offsetof(LawnVertex, at)},
                                           {4, GL_FLOAT, offsetof(LawnVertex, slope)}};
    return buffer_make(sizeof(LawnVertex), ATTRIBUTES, COUNT_OF(ATTRIBUTES));
}

static int steps_for(const Lattice *lattice, Quality quality) {
    static const int STEPS[QUALITY_COUNT] = {10, 16, MOST_STEPS}, CELLS[QUALITY_COUNT] = {1700, 12000, 60000};
    int tiles = 1;
    for (int i = 0; i < lattice->wide * lattice->deep; i++)
        tiles += lattice->solid[i / lattice->wide][i % lattice->wide];
    return int_clamp((int)sqrt((double)CELLS[quality] / tiles), 4, STEPS[quality]);
}

// Returns whether the ranges differ from those last seen.
static bool update_freedom(Island *terrain, const Level *level, bool resized) {
    const Lattice *lattice = &level->lattice;
    int count = lattice_count(lattice);
    if (!resized && memcmp(terrain->ranges, level->ranges, count * sizeof(Range)) == 0)
        return false;
    free(terrain->ranges);
    terrain->ranges = memory_copy(level->ranges, count, sizeof(Range));
    lattice_free(&terrain->freedom);
    terrain->freedom = lattice_make(lattice->wide, lattice->deep, lattice->degree, lattice->tile_size);
    for (int handle = 0; handle < count; handle++) {
        if (range_is_fixed(level->ranges[handle]) || !handle_exists(lattice, handle))
            continue;
        Pattern pattern = handle_pattern(lattice, handle);
        for (int i = 0; i < pattern.count; i++)
            terrain->freedom.heights[pattern.points[i].index] = 1;
    }
    return true;
}

static void sample_tile(const Island *terrain, const Lattice *rest, Tile tile, LawnVertex *vertices) {
    const Tessellation *tessellation = &terrain->tessellation;
    int steps = tessellation->steps;
    for (int j = 0; j <= steps; j++) {
        for (int i = 0; i <= steps; i++) {
            int index = tessellation_index(tessellation, tile, i, j);
            double u = (double)i / steps, v = (double)j / steps;
            Vec3 at = tessellation_place(tessellation, index);
            Vec2 slope = tessellation->samples[index].slope;
            *vertices++ = (LawnVertex){{at.x, at.y, at.z},
                                       {slope.x, slope.z},
                                       greater(surface_in_tile(&terrain->freedom, tile, u, v).height, 0),
                                       at.y - surface_in_tile(rest, tile, u, v).height};
        }
    }
}

static void fill_lawn(Island *terrain, const Lattice *rest) {
    int steps = terrain->tessellation.steps, row = steps + 1, tiles = rest->wide * rest->deep, count = 0,
        index_count = 0;
    LawnVertex *vertices = NEW(LawnVertex, tiles * row * row);
    uint32_t *indices = NEW(uint32_t, tiles * steps * steps * 6);
    terrain->bounds = (Box){{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}};
    for (int t = 0; t < tiles; t++) {
        Tile tile = {t % rest->wide, t / rest->wide};
        if (!lattice_is_solid(rest, tile))
            continue;
        terrain->slots[tile.z][tile.x] = count;
        sample_tile(terrain, rest, tile, vertices + count);
        const int corners[6] = {0, row, 1, 1, row, row + 1};
        for (int i = 0; i < steps * steps * 6; i++)
            indices[index_count++] = count + i / 6 / steps * row + i / 6 % steps + corners[i % 6];
        count += row * row;
    }
    for (const LawnVertex *vertex = vertices; vertex < vertices + count; vertex++) {
        Vec3 at = {vertex->at[0], vertex->at[1] - vertex->bend, vertex->at[2]}, low = terrain->bounds.low,
             high = terrain->bounds.high;
        terrain->bounds = (Box){{lesser(low.x, at.x), lesser(low.y, at.y), lesser(low.z, at.z)},
                                {greater(high.x, at.x), greater(high.y, at.y), greater(high.z, at.z)}};
    }
    buffer_fill(&terrain->lawn, vertices, count, indices, index_count);
    free(vertices);
    free(indices);
}

static void patch_lawn(Island *terrain, const Lattice *rest) {
    const Tessellation *tessellation = &terrain->tessellation;
    LawnVertex vertices[(MOST_STEPS + 1) * (MOST_STEPS + 1)];
    for (const Tile *tile = tessellation->changed; tile < tessellation->changed + tessellation->changed_count; tile++) {
        sample_tile(terrain, rest, *tile, vertices);
        buffer_patch(&terrain->lawn, terrain->slots[tile->z][tile->x], vertices,
                     (tessellation->steps + 1) * (tessellation->steps + 1));
    }
}

// The sea is ground that lies under water everywhere, and shoals toward its shore.
static void fill_sea(Island *terrain, double water) {
    LawnVertex vertices[2 * SHORE_POINTS + 1];
    uint32_t indices[9 * SHORE_POINTS];
    Vec3 middle = vec3_lerp(terrain->bounds.low, terrain->bounds.high, 0.5);
    vertices[2 * SHORE_POINTS] = (LawnVertex){.at = {middle.x, water - 0.8, middle.z}, .freedom = -1};
    for (uint32_t i = 0; i < SHORE_POINTS; i++) {
        Vec2 shore = scenery_shore(terrain->bounds, i, 0), shelf = scenery_shore(terrain->bounds, i, -0.9);
        vertices[2 * i] = (LawnVertex){.at = {shore.x, water - 0.01, shore.z}, .freedom = -1};
        vertices[2 * i + 1] = (LawnVertex){.at = {shelf.x, water - 0.6, shelf.z}, .freedom = -1};
        uint32_t a = 2 * i, b = 2 * ((i + 1) % SHORE_POINTS),
                 triangles[] = {a, b, a + 1, a + 1, b, b + 1, a + 1, b + 1, 2 * SHORE_POINTS};
        memcpy(indices + 9 * i, triangles, sizeof triangles);
    }
    buffer_fill(&terrain->sea, vertices, COUNT_OF(vertices), indices, COUNT_OF(indices));
}

static uint64_t setting_of(const Playfield *playfield) {
    const Level *level = playfield->level;
    uint64_t hash = hash_real(hash_int(HASH_START, level->world), level->has_water ? level->water : INFINITY);
    for (int i = 0; i < lattice_count(&level->lattice); i += level->lattice.columns * level->lattice.degree + 1)
        hash = hash_int(hash, (int64_t)(2 * level->lattice.heights[i])); // another level of the same plan
    return hash_bytes(hash, playfield->walls.items, playfield->walls.count * sizeof(WallPiece));
}

void island_update(Island *terrain, const Attempt *attempt, Quality quality) {
    const Level *level = attempt->playfield->level;
    const Lattice *ground = &attempt->ground.lattice;
    if (!terrain->lawn.array) {
        terrain->lawn = lawn_buffer_make();
        terrain->sea = lawn_buffer_make();
        terrain->rim = solid_buffer_make();
        terrain->scenery = solid_buffer_make();
    }
    bool resized = tessellation_update(&terrain->tessellation, ground, steps_for(ground, quality));
    uint64_t setting = setting_of(attempt->playfield);
    bool is_new = update_freedom(terrain, level, resized) || setting != terrain->setting;
    terrain->setting = setting;
    terrain->has_water = level->has_water;
    if (is_new) {
        fill_lawn(terrain, &level->lattice);
        fill_sea(terrain, level->water);
        terrain->scratch.count = 0;
        scenery_add(&terrain->scratch, level, terrain->bounds);
        solids_upload(&terrain->scratch, &terrain->scenery);
    } else {
        patch_lawn(terrain, &level->lattice);
    }
    if (is_new || terrain->tessellation.changed_count > 0) {
        terrain->scratch.count = 0;
        island_add_cliffs(&terrain->scratch, &terrain->tessellation, level);
        island_add_walls(&terrain->scratch, attempt, terrain->tessellation.steps);
        solids_upload(&terrain->scratch, &terrain->rim);
    }
}

void island_draw(const Island *terrain, const Renderer *renderer) {
    renderer_use(renderer, PROGRAM_SOLID, DRAW_SOLID);
    buffer_draw(&terrain->rim);
    if (!renderer->casts_shadows)
        buffer_draw(&terrain->scenery);
    renderer_use(renderer, terrain->has_water ? PROGRAM_WATER : PROGRAM_GROUND, DRAW_SOLID);
    buffer_draw(&terrain->lawn);
    if (terrain->has_water && !renderer->casts_shadows)
        buffer_draw(&terrain->sea);
}

void island_free(Island *terrain) {
    tessellation_free(&terrain->tessellation);
    lattice_free(&terrain->freedom);
    free(terrain->ranges);
    Buffer *buffers[] = {&terrain->lawn, &terrain->sea, &terrain->rim, &terrain->scenery};
    for (int i = 0; i < COUNT_OF(buffers); i++)
        buffer_free(buffers[i]);
    solids_free(&terrain->scratch);
}
