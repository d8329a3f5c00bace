#include "render/island/cliffs.h"

#include <stdlib.h>

#include "base/memory.h"
#include "ground/surface.h"
#include "render/mesh/noise.h"

// From the top down. Each is in shares of the cliff's depth, beyond the last.
static const struct {
    double drop, inset, roughness;
    double brightness, vein; // of its colour; the share of the palette's vein in it
} STRATA[] = {
    {0.13, -0.012, 0.030, 1.05, 0},  {0.05, 0.040, 0.018, 0.9, 0.7}, {0.20, 0.025, 0.045, 0.92, 0},
    {0.22, 0.085, 0.065, 0.78, 0.1}, {0.20, 0.110, 0.090, 0.66, 0},
};
#define POINT_DROP 0.26 // of the hanging points, likewise
#define TOTAL_INSET 0.3

// A line down the cliff, as far as it has been built.
typedef struct Column {
    int place;   // in the loop
    double room; // from 0 to 1: less where the island is too thin to taper fully
    Vec3 core;   // before roughness
    Vec3 at;
} Column;

static double top_at(const Cliff *cliff, Vec2 place) {
    return cliff->ground ? surface_height(cliff->ground, place) : cliff->height;
}

static double lip_depth(const Cliff *cliff) {
    return clamp(0.03 * cliff->depth, 0.04, 0.15);
}

double cliff_soil_depth(const Cliff *cliff) {
    return 4.4 * lip_depth(cliff);
}

static Vec3 lip_at(const Cliff *cliff, Vec2 place) {
    return vec2_at_height(place, top_at(cliff, place) - lip_depth(cliff) * (1 + 0.4 * noise_at(place, 0)));
}

static Vec2 right_of(Vec2 from, Vec2 to) {
    Vec2 way = vec2_unit(vec2_sub(to, from));
    return (Vec2){-way.z, way.x};
}

// One for each corner of the loop, and others about the cliff's spacing apart.
static int choose_columns(const Cliff *cliff, Places loop, Column *columns) {
    int count = 0;
    for (int i = 0; i < loop.count; i++) {
        Vec2 last = loop.items[count > 0 ? columns[count - 1].place : 0];
        Vec2 here = loop.items[i];
        Vec2 next = loop.items[(i + 1) % loop.count];
        bool turns = vec2_dot(right_of(last, here), right_of(here, next)) < 0.85;
        if (count == 0 || turns || vec2_distance(last, here) > cliff->spacing * (0.85 + 0.3 * noise_at(here, 1)))
            columns[count++] = (Column){.place = i};
    }
    return count;
}

static double room_at(const Cliff *cliff, Vec2 place, Vec2 inward) {
    enum { PROBES = 5 };
    for (int i = 1; cliff->ground && i <= PROBES; i++)
        if (!lattice_covers(cliff->ground, vec2_add_scaled(place, inward, 2 * TOTAL_INSET * cliff->depth * i / PROBES)))
            return (i - 0.5) / PROBES;
    return 1;
}

static void start_columns(const Cliff *cliff, Places loop, Column *columns, int count) {
    for (int i = 0; i < count; i++) {
        Column *column = &columns[i];
        Vec2 place = loop.items[column->place];
        Vec2 inward =
            right_of(loop.items[columns[(i + count - 1) % count].place], loop.items[columns[(i + 1) % count].place]);
        double depth = cliff_soil_depth(cliff) * (0.75 + 0.15 * noise_at(place, 2));
        column->room = room_at(cliff, place, inward);
        column->core = vec2_at_height(vec2_add_scaled(place, inward, 0.15 * depth), top_at(cliff, place) - depth);
        column->at = column->core;
    }
}

// The soil joins every place of the loop to the nearer of the two columns about it.
static void add_turf_and_soil(Solids *solids, const Cliff *cliff, Places loop, const Column *columns, int count) {
    const Palette *palette = cliff->palette;
    for (int c = 0; c < count; c++) {
        int first = columns[c].place;
        int last = c + 1 < count ? columns[c + 1].place : loop.count;
        int middle = (first + last) / 2;
        Vec3 next_column = columns[(c + 1) % count].at;
        for (int i = first; i < last; i++) {
            Vec2 here = loop.items[i];
            Vec2 next = loop.items[(i + 1) % loop.count];
            Vec3 lip = lip_at(cliff, here);
            Vec3 next_lip = lip_at(cliff, next);
            solids_quad(solids, next_lip, lip, vec2_at_height(here, top_at(cliff, here)),
                        vec2_at_height(next, top_at(cliff, next)), palette->rough);
            solids_triangle(solids, lip, next_lip, i < middle ? columns[c].at : next_column, palette->soil);
            if (i == middle)
                solids_triangle(solids, lip, next_column, columns[c].at, palette->soil);
        }
    }
}

// Each stratum is a smoother, smaller copy of the last, so that corners round off and columns seldom cross.
static Column column_below(const Cliff *cliff, const Column *columns, int count, int index, int stratum) {
    Column column = columns[index];
    Vec3 before = columns[(index + count - 1) % count].core;
    Vec3 after = columns[(index + 1) % count].core;
    Vec2 inward = right_of(vec3_on_map(before), vec3_on_map(after));
    Vec2 seed = vec3_on_map(column.core);
    double size = cliff->depth * (0.45 + 0.55 * column.room);
    double roughness = STRATA[stratum].roughness * size;
    Vec3 smoothed = vec3_lerp(column.core, vec3_lerp(before, after, 0.5), 0.12 * stratum);
    Vec2 place = vec2_add_scaled(vec3_on_map(smoothed), inward, STRATA[stratum].inset * cliff->depth * column.room);
    double height = lesser(smoothed.y, top_at(cliff, place) - cliff_soil_depth(cliff)) - STRATA[stratum].drop * size;
    column.core = vec2_at_height(place, height);
    column.at = vec2_at_height(vec2_add_scaled(place, inward, 0.9 * roughness * noise_at(seed, 3)),
                               height + roughness * noise_at(seed, 4));
    return column;
}

static Colour rock_colour(const Palette *palette, int stratum, Vec3 at) {
    Colour colour = colour_mix(palette->rock, palette->vein, STRATA[stratum].vein);
    return colour_shade(colour, STRATA[stratum].brightness * (1 + 0.07 * noise_at(vec3_on_map(at), 5)));
}

static void add_hanging_points(Solids *solids, const Cliff *cliff, const Column *columns, int count) {
    for (int i = 0; i < count; i++) {
        Vec3 left = columns[(i + 1) % count].at;
        Vec3 right = columns[i].at;
        Vec3 middle = vec3_lerp(left, right, 0.5);
        double drop = POINT_DROP * cliff->depth * columns[i].room * (0.6 + 0.5 * noise_at(vec3_on_map(middle), 6));
        Vec2 place = vec2_add_scaled(vec3_on_map(middle), right_of(vec3_on_map(right), vec3_on_map(left)), 0.3 * drop);
        solids_triangle(solids, right, left, vec2_at_height(place, lesser(left.y, right.y) - drop),
                        colour_shade(cliff->palette->rock, 0.58));
    }
}

void cliff_add(Solids *solids, const Cliff *cliff, Places loop) {
    Column *both = NEW(Column, 2 * loop.count);
    Column *above = both;
    Column *below = both + loop.count;
    int count = choose_columns(cliff, loop, above);
    start_columns(cliff, loop, above, count);
    add_turf_and_soil(solids, cliff, loop, above, count);
    for (int stratum = 0; stratum < (cliff->strata > 0 ? cliff->strata : COUNT_OF(STRATA)); stratum++) {
        for (int i = 0; i < count; i++)
            below[i] = column_below(cliff, above, count, i, stratum);
        for (int i = 0; i < count; i++) {
            int next = (i + 1) % count;
            solids_quad(solids, below[next].at, below[i].at, above[i].at, above[next].at,
                        rock_colour(cliff->palette, stratum, below[i].at));
        }
        Column *spare = above;
        above = below;
        below = spare;
    }
    add_hanging_points(solids, cliff, above, count);
    free(both);
}
