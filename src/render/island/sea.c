#include "render/island/sea.h"

#include <stdlib.h>

#include "render/island/cliffs.h"

#define BANK_WIDTH 0.5
#define BANK_HEIGHT 0.1 // over the water

void sea_fill(Buffer *buffer, const Hull *hull, double water) {
    enum { MIDDLE = 2 * HULL_SIDES };
    LawnVertex vertices[MIDDLE + 1];
    Indices indices = {0};
    vertices[MIDDLE] = (LawnVertex){.at = {hull->middle.x, water - 0.8, hull->middle.z}, .freedom = -1};
    for (int i = 0; i < HULL_SIDES; i++) {
        Vec2 shore = hull_place(hull, i, SEA_MARGIN);
        Vec2 shelf = hull_place(hull, i, SEA_MARGIN - 0.9);
        int here = 2 * i;
        int next = 2 * ((i + 1) % HULL_SIDES);
        vertices[here] = (LawnVertex){.at = {shore.x, water - 0.01, shore.z}, .freedom = -1};
        vertices[here + 1] = (LawnVertex){.at = {shelf.x, water - 0.6, shelf.z}, .freedom = -1};
        indices_add_triangle(&indices, next, here, here + 1);
        indices_add_triangle(&indices, next, here + 1, next + 1);
        indices_add_triangle(&indices, next + 1, here + 1, MIDDLE);
    }
    buffer_fill(buffer, vertices, COUNT_OF(vertices), indices.items, indices.count);
    free(indices.items);
}

void sea_add_basin(Solids *solids, const Hull *hull, const Level *level, double depth) {
    const Cliff cliff = {.palette = &PALETTES[level->world],
                         .height = level->water + BANK_HEIGHT,
                         .depth = depth,
                         .spacing = 0.26 * depth};
    Places loop = {0};
    for (int i = 0; i < HULL_SIDES; i++) {
        Vec2 outer = hull_place(hull, i, SEA_MARGIN + BANK_WIDTH);
        Vec2 next_outer = hull_place(hull, i + 1, SEA_MARGIN + BANK_WIDTH);
        solids_quad(solids, vec2_at_height(next_outer, cliff.height), vec2_at_height(outer, cliff.height),
                    vec2_at_height(hull_place(hull, i, SEA_MARGIN - 0.1), level->water - 0.05),
                    vec2_at_height(hull_place(hull, i + 1, SEA_MARGIN - 0.1), level->water - 0.05),
                    cliff.palette->rough);
        int parts = (int)clamp(2 * vec2_distance(outer, next_outer) / cliff.spacing, 1, 64);
        for (int part = 0; part < parts; part++)
            places_insert(&loop, loop.count, vec2_add_scaled(outer, vec2_sub(next_outer, outer), (double)part / parts));
    }
    cliff_add(solids, &cliff, loop);
    free(loop.items);
}
