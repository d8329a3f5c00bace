#include "edit/ponds.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/turn.h"
#include "edit/heights.h"
#include "ground/surface.h"

#define POND_DEPTH 0.6 // metres
// In spacings of the lattice. The shore lies on the slope, so that a small error of height moves it little.
#define BANK_WIDTH 2.0  // so far round a pond, the ground is levelled
#define SLOPE_START 0.8 // outside the shore
#define SLOPE_WIDTH 2.4
#define BRIM 0.05 // metres: the water of a dug pond is so near to its lowest bank

static Polygon shore_of(const Area *area) {
    if (area->outline.count > 0)
        return polygon_make(area->outline, area->smooth);
    Vec2 corners[24];
    for (int i = 0; i < COUNT_OF(corners); i++)
        corners[i] = vec2_add_scaled(area->at, turn_direction((double)i / COUNT_OF(corners)), area->radius);
    return polygon_make((Places){corners, COUNT_OF(corners)}, false);
}

typedef struct HeightsAlong {
    double lowest, mean;
} HeightsAlong;

static HeightsAlong heights_along(const Lattice *lattice, const Segments *line) {
    HeightsAlong along = {MAX_PLACE, 0};
    for (int i = 0; i < line->count; i++) {
        double height = surface_height(lattice, line->items[i].from);
        along.lowest = lesser(along.lowest, height);
        along.mean += height / line->count;
    }
    return along;
}

static double distance_to(const Segments *line, Vec2 place) {
    double least = INFINITY;
    for (int i = 0; i < line->count; i++) {
        const Segment *side = &line->items[i];
        least = lesser(least, vec2_distance(place, vec2_nearest_on_segment(place, side->from, side->to)));
    }
    return least;
}

// In spacings of the lattice; negative outside the shore.
static double depth_within(const Lattice *lattice, const Polygon *shore, Vec2 place) {
    double spacings = distance_to(&shore->sides, place) / lattice_spacing(lattice);
    return polygon_holds(shore, place) ? spacings : -spacings;
}

// What the ground should be at each point: a bowl with a level rim. NAN where it stays as it is. The caller frees them.
static double *plan_pond(const Lattice *lattice, const Polygon *shore) {
    double *plan = NEW(double, lattice_count(lattice));
    double rim = heights_along(lattice, &shore->sides).mean;
    for (int i = 0; i < lattice_count(lattice); i++) {
        Vec2 place = lattice_place(lattice, lattice_point(lattice, i));
        double inward = depth_within(lattice, shore, place);
        double bank = lerp(rim, surface_height(lattice, place), smooth_step(-inward / BANK_WIDTH));
        plan[i] = inward > -BANK_WIDTH ? bank - POND_DEPTH * smooth_step((inward + SLOPE_START) / SLOPE_WIDTH) : NAN;
    }
    return plan;
}

// The ground follows its points only in part, so they are corrected several times.
static void fit_ground(Lattice *lattice, const double *plan) {
    enum { ROUNDS = 6 };
    double *misses = NEW(double, lattice_count(lattice));
    for (int round = 0; round < ROUNDS; round++) {
        for (int i = 0; i < lattice_count(lattice); i++)
            if (!isnan(plan[i]))
                misses[i] = plan[i] - surface_height(lattice, lattice_place(lattice, lattice_point(lattice, i)));
        for (int i = 0; i < lattice_count(lattice); i++)
            if (!isnan(plan[i]))
                lattice->heights[i] = height_tidied(lattice->heights[i] + misses[i]);
        lattice_glue(lattice);
    }
    free(misses);
}

bool pond_is_dry(const Level *level, const Area *area) {
    Polygon shore = shore_of(area);
    Vec2 middle = vec2_scale(vec2_add(shore.low, shore.high), 0.5);
    polygon_free(&shore);
    return SURFACE_KINDS[area->kind].is_water && surface_height(&level->lattice, middle) >= area->level;
}

void pond_dig(Level *level, Area *pond) {
    Polygon shore = shore_of(pond);
    double *plan = plan_pond(&level->lattice, &shore);
    fit_ground(&level->lattice, plan);
    pond->level = height_tidied(floor(100 * heights_along(&level->lattice, &shore.sides).lowest) / 100);
    free(plan);
    polygon_free(&shore);
}

static bool is_dug(const Level *level, const Area *area) {
    if (!SURFACE_KINDS[area->kind].is_water)
        return false;
    Polygon shore = shore_of(area);
    double bank = heights_along(&level->lattice, &shore.sides).lowest;
    polygon_free(&shore);
    return fabs(bank - area->level) < BRIM;
}

static bool shores_are_same(const Area *a, const Area *b) {
    if (a->outline.count != b->outline.count)
        return false;
    if (a->outline.count == 0)
        return vec2_distance(a->at, b->at) == 0 && a->radius == b->radius;
    for (int i = 0; i < a->outline.count; i++)
        if (vec2_distance(a->outline.items[i], b->outline.items[i]) > 0)
            return false;
    return a->smooth == b->smooth;
}

static bool has_shore(const Level *level, const Area *area) {
    for (int i = 0; i < level->surface_count; i++)
        if (shores_are_same(&level->surfaces[i], area))
            return true;
    return false;
}

// Sets the flags of the points that are within so many spacings of a pond.
static void flag_bed(const Lattice *lattice, const Area *pond, double margin, bool *flags, bool value) {
    Polygon shore = shore_of(pond);
    for (int i = 0; i < lattice_count(lattice); i++)
        if (depth_within(lattice, &shore, lattice_place(lattice, lattice_point(lattice, i))) > -margin)
            flags[i] = value;
    polygon_free(&shore);
}

// Stretches the ground over those points, as a skin, from the others: Laplace's equation, by over-relaxation.
static void fill_in(Lattice *lattice, const bool *flags) {
    enum { ROUNDS = 200 };
    double *heights = lattice->heights;
    for (int round = 0; round < ROUNDS; round++)
        for (int i = 0; i < lattice_count(lattice); i++)
            if (flags[i])
                heights[i] = lerp(heights[i], heights_around(lattice, heights, lattice_point(lattice, i)), 1.8);
    for (int i = 0; i < lattice_count(lattice); i++)
        if (flags[i])
            heights[i] = height_tidied(heights[i]);
    lattice_glue(lattice);
}

static bool grounds_are_same(const Lattice *a, const Lattice *b) {
    return a->columns == b->columns && a->rows == b->rows && a->tile_size == b->tile_size &&
           memcmp(a->heights, b->heights, (size_t)lattice_count(a) * sizeof *a->heights) == 0;
}

static bool has_left_its_bed(const Level *level, const Level *before, int index) {
    return !has_shore(level, &before->surfaces[index]) && is_dug(before, &before->surfaces[index]);
}

static bool fill_left_beds(Level *level, const Level *before) {
    bool *flags = NEW(bool, lattice_count(&level->lattice));
    bool is_any = false;
    for (int i = 0; i < before->surface_count; i++) {
        if (has_left_its_bed(level, before, i)) {
            flag_bed(&level->lattice, &before->surfaces[i], BANK_WIDTH + 1, flags, true);
            is_any = true;
        }
    }
    for (int i = 0; is_any && i < level->surface_count; i++) {
        const Area *area = &level->surfaces[i];
        if (SURFACE_KINDS[area->kind].is_water && has_shore(before, area))
            flag_bed(&level->lattice, area, BANK_WIDTH, flags, false);
    }
    if (is_any)
        fill_in(&level->lattice, flags);
    free(flags);
    return is_any;
}

void ponds_carry_beds(Level *level, const Level *before) {
    if (!grounds_are_same(&level->lattice, &before->lattice) || !fill_left_beds(level, before))
        return;
    for (int i = 0; i < level->surface_count && level->surface_count == before->surface_count; i++)
        if (has_left_its_bed(level, before, i))
            pond_dig(level, &level->surfaces[i]);
}
