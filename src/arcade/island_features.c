// The surfaces and machines of an island, each kind from the wave in which its rules bring it.
#include "arcade/island.h"

#include "base/turn.h"
#include "ground/surface.h"
#include "level/thing_types.h"

enum { SHORE_SAMPLES = 16, MOST_DIGGINGS = 4 };

static double lowest_on_shore(const Lattice *lattice, const Area *pond) {
    double lowest = INFINITY;
    for (int i = 0; i < SHORE_SAMPLES; i++) {
        Vec2 shore = vec2_add_scaled(pond->at, turn_direction((double)i / SHORE_SAMPLES), pond->radius);
        lowest = lesser(lowest, surface_height(lattice, shore));
    }
    return lowest;
}

// Levels the ground about a pond, digs its hollow, and fills that to the lowest place on its shore.
static void dig_pond(Island *island, Area *pond) {
    Lattice *lattice = &island->level.lattice;
    double span = pond->radius + island->rules->pond_bank;
    double height = surface_height(lattice, pond->at);
    for (int i = 0; i < lattice_count(lattice); i++) {
        double distance = vec2_distance(lattice_place(lattice, lattice_point(lattice, i)), pond->at);
        double outside = smooth_step((distance - pond->radius) / island->rules->pond_bank);
        lattice->heights[i] = lerp(height, lattice->heights[i], outside);
    }
    // On a slope, or in the middle of a tile, one digging leaves too little.
    for (int dug = 0; dug < MOST_DIGGINGS; dug++) {
        island_add_hill(lattice, pond->at, (pond->radius + span) / 2, -island->rules->pond_depth / (dug + 1));
        lattice_glue(lattice);
        pond->level = lowest_on_shore(lattice, pond);
        if (pond->level - surface_height(lattice, pond->at) >= island->rules->least_water)
            break;
    }
}

static void add_surface(Island *island, SurfaceKind kind) {
    Area area = {.kind = kind,
                 .at = island_clear_place(island, island->rules->feature_room),
                 .radius = island->rules->surface_radii[kind]};
    if (SURFACE_KINDS[kind].is_water)
        dig_pond(island, &area);
    things_add_copy(&island->level, THING_SURFACE, &area);
}

static void add_spinner(Island *island) {
    const IslandRules *rules = island->rules;
    Spinner spinner = {.at = island_clear_place(island, rules->feature_room),
                       .arms = rules->spinner_arms,
                       .length = rules->spinner_length};
    spinner.cycle.period = random_chance(island->random, 0.5) ? rules->spinner_period : -rules->spinner_period;
    things_add_copy(&island->level, THING_SPINNER, &spinner);
}

static void add_slider(Island *island) {
    const IslandRules *rules = island->rules;
    Vec2 middle = island_clear_place(island, rules->feature_room);
    Vec2 way = island_random_way(island);
    Vec2 start = vec2_add_scaled(middle, way, -rules->slider_travel / 2);
    Vec2 across = {-way.z, way.x};
    Wall wall = {.from = vec2_add_scaled(start, across, -rules->slider_length / 2),
                 .to = vec2_add_scaled(start, across, rules->slider_length / 2),
                 .slide = vec2_scale(way, rules->slider_travel),
                 .cycle.period = rules->slider_period};
    things_add_copy(&island->level, THING_WALL, &wall);
}

static bool would_drain_pond(const Island *island, Point corner) {
    const Level *level = &island->level;
    for (int i = 0; i < level->surface_count; i++) {
        const Area *area = &level->surfaces[i];
        if (SURFACE_KINDS[area->kind].is_water &&
            vec2_distance(area->at, lattice_place(&level->lattice, corner)) < island->rules->tile_size)
            return true;
    }
    return false;
}

// At a corner of four tiles, which lifts the turf by all that it moves.
static void add_swell(Island *island) {
    const IslandRules *rules = island->rules;
    for (int tried = 0; tried < rules->place_tries; tried++) {
        Vec2 place = island_clear_place(island, rules->feature_room);
        Point corner = {round_to_int(place.x / rules->tile_size) * rules->degree,
                        round_to_int(place.z / rules->tile_size) * rules->degree};
        if (would_drain_pond(island, corner))
            continue;
        Swell swell = {.point = corner, .by = rules->swell_height, .cycle.period = rules->swell_period};
        things_add_copy(&island->level, THING_SWELL, &swell);
        return;
    }
}

void island_add_features(Island *island) {
    const IslandRules *rules = island->rules;
    for (SurfaceKind kind = 0; kind < SURFACE_KIND_COUNT; kind++)
        for (int i = 0; i < ramp_count(rules->surfaces[kind], island->wave); i++)
            add_surface(island, kind);
    for (int i = 0; i < ramp_count(rules->spinners, island->wave); i++)
        add_spinner(island);
    for (int i = 0; i < ramp_count(rules->sliders, island->wave); i++)
        add_slider(island);
    for (int i = 0; i < ramp_count(rules->swells, island->wave); i++)
        add_swell(island);
}
