// Sets a wave up: its island, its brood, the other blobs, and every so often a boss.
#include <stdlib.h>

#include "arcade/arcade.h"
#include "base/memory.h"
#include "blob/breed.h"

enum { STREAM_ISLANDS = 1000 };

static void add_boss(Arcade *arcade, Random *random) {
    const Brood *brood = &arcade->brood;
    const Beast *kin = brood->parent_count == PARENTS ? brood->parents : brood->beasts;
    arcade->boss = arcade->island.level.blob_count;
    arcade->boss_hits = arcade->tuning->boss_hits;
    Spawn *spawn = island_add_blob(&arcade->island, BLOB_HUNTER, random);
    spawn->size = TALLEST_HITTABLE_SIZE;
    spawn->shape = NEW(Shape, 1);
    breed_fuse((const Shape *const[]){&kin[0].shape, &kin[1].shape, &kin[2].shape}, spawn->shape);
}

static void populate(Arcade *arcade, Random *random) {
    for (int i = 0; i < arcade->brood.count; i++)
        island_add_blob(&arcade->island, BLOB_HUNTER, random)->shape =
            memory_copy(&arcade->brood.beasts[i].shape, 1, sizeof(Shape));
    for (BlobKind kind = 0; kind < BLOB_KIND_COUNT; kind++)
        for (int i = 0; kind != BLOB_HUNTER && i < (int)ramp_at(arcade->tuning->counts[kind], arcade->wave); i++)
            island_add_blob(&arcade->island, kind, random);
    arcade->boss = -1;
    if (arcade->wave % arcade->tuning->boss_every == 0)
        add_boss(arcade, random);
}

static void give_traits(Arcade *arcade) {
    for (int i = 0; i < arcade->brood.count; i++) {
        Blob *blob = &arcade->attempt->state.blobs[i];
        const Traits *traits = &arcade->brood.beasts[i].traits;
        blob->toughness = trait_value(traits, TRAIT_TOUGHNESS, arcade->tuning, arcade->wave);
        blob->speed = trait_value(traits, TRAIT_SPEED, arcade->tuning, arcade->wave);
        blob->climb = trait_value(traits, TRAIT_CLIMB, arcade->tuning, arcade->wave);
    }
}

void arcade_free_island(Arcade *arcade) {
    attempt_destroy(arcade->attempt);
    playfield_destroy(arcade->playfield);
    level_free(&arcade->island.level);
}

void arcade_start_wave(Arcade *arcade, int wave) {
    const Tuning *tuning = arcade->tuning;
    Random random = random_stream(arcade->seed, STREAM_ISLANDS + (uint64_t)wave);
    Rules rules = tuning_rules(tuning);
    arcade_free_island(arcade);
    arcade->wave = wave;
    arcade->island = island_make(tuning, wave, MAX_ARCADE_BLOBS, &random);
    populate(arcade, &random);
    arcade->playfield = playfield_create(&arcade->island.level, &rules);
    arcade->attempt = attempt_create(arcade->playfield);
    arcade->attempt->state.cups_locked = true;
    arcade->attempt->state.balls[0].safe_until = ticks_in(tuning->safe_time);
    give_traits(arcade);
    quake_start(&arcade->quake, &arcade->island.level.lattice);
    arcade->foes = 0;
    for (int i = 0; i < MAX_ARCADE_BLOBS; i++) {
        arcade->dazed[i] = 0;
        arcade->foes += i < arcade->attempt->state.blob_count && blob_is_foe(&arcade->attempt->state.blobs[i]);
    }
    arcade->clock = ticks_in(tuning->clock);
    arcade->phase = ARCADE_ROLLING;
}

void arcade_next_island(Arcade *arcade) {
    arcade_start_wave(arcade, arcade->wave + 1);
}
