#include "ground/tessellation.h"

#include "base/memory.h"

#include <string.h>

static bool same_outline(const Segments *a, const Segments *b) {
    for (int i = 0; i < a->count && a->count == b->count; i++)
        if (vec2_distance_squared(a->items[i].from, b->items[i].from) > 0)
            return false;
    return a->count == b->count;
}

static bool same_map(const Lattice *a, const Lattice *b) {
    return same_outline(&a->outline.sides, &b->outline.sides) && a->degree == b->degree &&
           a->tile_size == b->tile_size && a->wide == b->wide && a->deep == b->deep &&
           memcmp(a->solid, b->solid, sizeof a->solid) == 0;
}

static bool same_heights(const Lattice *a, const Lattice *b, Tile tile) {
    for (int j = 0; j <= a->degree; j++) {
        int first = lattice_index(a, (Point){tile.x * a->degree, tile.z * a->degree + j});
        for (int i = first; i <= first + a->degree; i++)
            if (a->heights[i] != b->heights[i])
                return false;
    }
    return true;
}

static void sample_tile(Tessellation *tessellation, const Lattice *lattice, Tile tile) {
    int steps = tessellation->steps;
    for (int j = 0; j <= steps; j++)
        for (int i = 0; i <= steps; i++)
            tessellation->samples[tessellation_index(tessellation, tile, i, j)] =
                surface_in_tile(lattice, tile, (double)i / steps, (double)j / steps);
    tessellation->changed[tessellation->changed_count++] = tile;
}

static void start_afresh(Tessellation *tessellation, const Lattice *lattice, int steps) {
    tessellation_free(tessellation);
    tessellation->lattice = lattice_copy(lattice);
    tessellation->steps = steps;
    tessellation->columns = lattice->wide * steps + 1;
    tessellation->rows = lattice->deep * steps + 1;
    tessellation->samples = NEW(Surface, tessellation->columns * tessellation->rows);
}

bool tessellation_update(Tessellation *tessellation, const Lattice *lattice, int steps) {
    bool afresh = steps != tessellation->steps || !same_map(&tessellation->lattice, lattice);
    if (afresh)
        start_afresh(tessellation, lattice, steps);
    tessellation->changed_count = 0;
    for (Tile tile = {0, 0}; tile.z < lattice->deep; tile.z++)
        for (tile.x = 0; tile.x < lattice->wide; tile.x++)
            if (lattice_is_solid(lattice, tile) && (afresh || !same_heights(&tessellation->lattice, lattice, tile)))
                sample_tile(tessellation, lattice, tile);
    memcpy(tessellation->lattice.heights, lattice->heights, lattice_count(lattice) * sizeof *lattice->heights);
    return afresh;
}

void tessellation_free(Tessellation *tessellation) {
    lattice_free(&tessellation->lattice);
    free(tessellation->samples);
    *tessellation = (Tessellation){0};
}

Vec3 tessellation_place(const Tessellation *tessellation, int index) {
    int column = index % tessellation->columns, row = index / tessellation->columns;
    double step = tessellation->lattice.tile_size / tessellation->steps;
    return (Vec3){column * step, tessellation->samples[index].height, row * step};
}

void tessellation_cell(const Tessellation *tessellation, int index, int corners[6]) {
    int south = index + tessellation->columns;
    memcpy(corners, (int[]){index, south, index + 1, index + 1, south, south + 1}, 6 * sizeof *corners);
}
