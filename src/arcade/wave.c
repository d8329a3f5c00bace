// Sets a wave up: its island, its hunters, the other blobs, and every so often a boss.
#include <string.h>

#include "arcade/arcade.h"
#include "base/memory.h"
#include "blob/breed.h"

enum { STREAM_ISLANDS = 1000 };

static void add_boss(Arcade *arcade, Island *island) {
    const Generation *generation = &arcade->generation;
    const Hunter *kin = generation->parent_count == PARENTS ? generation->parents : generation->hunters;
    arcade->boss = island->level.blob_count;
    arcade->boss_hits = arcade->rules->boss_hits;
    Spawn *spawn = island_add_blob(island, BLOB_HUNTER);
    spawn->size = arcade->rules->most_size;
    spawn->shape = NEW(Shape, 1);
    breed_fuse(breeding_rules_of(arcade->rules->version),
               (const Shape *const[]){&kin[0].shape, &kin[1].shape, &kin[2].shape}, spawn->shape);
}

static void populate(Arcade *arcade, Island *island) {
    for (int i = 0; i < arcade->generation.count; i++)
        island_add_blob(island, BLOB_HUNTER)->shape =
            memory_copy(&arcade->generation.hunters[i].shape, 1, sizeof(Shape));
    for (BlobKind kind = 0; kind < BLOB_KIND_COUNT; kind++)
        for (int i = 0; kind != BLOB_HUNTER && i < ramp_count(arcade->rules->counts[kind], arcade->wave); i++)
            island_add_blob(island, kind);
    arcade->boss = -1;
    if (arcade->wave % arcade->rules->boss_every == 0)
        add_boss(arcade, island);
}

static void give_traits(Arcade *arcade) {
    Blob *blobs = arcade->live.attempt->state.blobs;
    for (int i = 0; i < arcade->generation.count; i++) {
        const Traits *traits = &arcade->generation.hunters[i].traits;
        blobs[i].toughness = trait_value(traits, TRAIT_TOUGHNESS, arcade->rules, arcade->wave);
        blobs[i].speed = trait_value(traits, TRAIT_SPEED, arcade->rules, arcade->wave);
        blobs[i].climb = trait_value(traits, TRAIT_CLIMB, arcade->rules, arcade->wave);
    }
    if (arcade->boss >= 0)
        blobs[arcade->boss].is_boss = !arcade->rules->boss_merges;
}

void arcade_start_wave(Arcade *arcade, int wave) {
    const LiveRules *live_rules = live_rules_of(arcade->rules->version);
    Rules rules = live_simulation_rules(live_rules);
    rules.hunt_sight = MAX_PLACE;
    Random random = random_stream(arcade->seed, STREAM_ISLANDS + (uint64_t)wave);
    arcade->wave = wave;
    Island island = island_make(&arcade->rules->island, wave, &random);
    populate(arcade, &island);
    arcade->gaps = island.gaps;
    live_free(&arcade->live);
    live_start(&arcade->live, island.level, live_rules, &rules);
    give_traits(arcade);
    arcade_shield_ball(arcade);
    arcade_count_foes(arcade);
    memset(arcade->dazed, 0, sizeof arcade->dazed);
    arcade->clock = ticks_in(arcade->rules->clock);
    arcade->phase = ARCADE_ROLLING;
}

void arcade_next_island(Arcade *arcade) {
    arcade_start_wave(arcade, arcade->wave + 1);
}
