#include "brawl/island.h"

#include "base/turn.h"
#include "level/thing_types.h"

static void add_edge(Level *level, const BrawlRules *rules, Vec2 middle, Random *random) {
    for (int i = 0; i < rules->outline_places; i++)
        places_insert(&level->outline, i,
                      vec2_add_scaled(middle, turn_direction((double)i / rules->outline_places), rules->radius));
    level_apply_outline(level);
    int spans = rules->outline_places / rules->rails;
    int first = random_int(random, 0, spans - 1);
    Random decoration = *random;
    for (int i = 0; i < rules->rails; i++) {
        int start = first + i * spans;
        island_add_rail(level, middle, rules->rail_inset, start, spans / 2);
        for (int place = start; place <= start + spans / 2; place++)
            if (place % rules->outline_places > rules->outline_places / 2)
                island_add_scenery(level, middle, place, &decoration);
    }
}

// From the west round by the north, so that each player starts near their own corner of the screen.
static Vec2 way_to_tee(double player, int players) {
    return turn_direction(0.5 + (players > 2 ? 0.125 : 0) + player / players);
}

static void add_tees(Level *level, const BrawlRules *rules, int players, Vec2 middle) {
    for (int i = 0; i < players; i++) {
        Tee *tee = i == 0 ? &level->tees[0] : things_add(level, THING_TEE);
        tee->at = vec2_add_scaled(middle, way_to_tee(i, players), rules->tee_radius);
    }
}

// It looks the same from every tee.
static void add_layout(Level *level, const BrawlRules *rules, BrawlLayout layout, Vec2 middle) {
    int players = level->tee_count;
    int places = players == 2 ? 4 : players;
    if (layout == LAYOUT_ICE)
        things_add_copy(level, THING_SURFACE, &(Area){.kind = SURFACE_ICE, .at = middle, .radius = rules->ice_radius});
    for (int i = 0; i < places; i++) {
        Vec2 at = vec2_add_scaled(middle, way_to_tee((i + 0.5) * players / places, players), rules->ring_radius);
        Pad pad = {.kind = layout == LAYOUT_JUMPS ? PAD_JUMP : PAD_BOOST, .at = at, .radius = rules->pad_radius};
        if (layout == LAYOUT_SAND)
            things_add_copy(level, THING_SURFACE,
                            &(Area){.kind = SURFACE_SAND, .at = at, .radius = rules->sand_radius});
        else if (layout == LAYOUT_BOOSTS || layout == LAYOUT_JUMPS)
            things_add_copy(level, THING_PAD, &pad);
    }
}

// They walk in toward the middle and out again.
static void add_grazers(Level *level, const BrawlRules *rules, int count, Vec2 middle, Random *random) {
    double first = random_real(random, 0, 1);
    for (int i = 0; i < count; i++) {
        Vec2 way = turn_direction(first + (double)i / count);
        Spawn *spawn = things_add(level, THING_BLOB);
        spawn->kind = BLOB_GRAZER;
        spawn->at = vec2_add_scaled(middle, way, rules->blob_radius);
        double path = rules->blob_path * random_real(random, 1, 2);
        places_insert(&spawn->path, 0, vec2_add_scaled(spawn->at, way, -path));
    }
}

Level brawl_island(const BrawlRules *rules, BrawlSetup setup, Random *random) {
    double half = rules->tiles * rules->tile_size / 2;
    Vec2 middle = {half, half};
    Level level = level_make(lattice_make(rules->tiles, rules->tiles, rules->degree, rules->tile_size));
    island_add_hill(&level.lattice, middle, rules->hill_span, random_real(random, -rules->most_hill, rules->most_hill));
    lattice_glue(&level.lattice);
    level.world = (World)random_int(random, 0, rules->worlds - 1);
    level.cups[0].at = middle;
    island_set_range(&level, rules->range);
    add_edge(&level, rules, middle, random);
    add_tees(&level, rules, setup.players, middle);
    add_layout(&level, rules, (BrawlLayout)random_int(random, 0, rules->layouts - 1), middle);
    add_grazers(&level, rules, setup.grazers, middle, random);
    return level;
}
