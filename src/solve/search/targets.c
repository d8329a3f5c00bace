#include "solve/search/targets.h"

static void add(Targets *targets, Target target) {
    targets->items[targets->count++] = target;
}

static void add_place(Targets *targets, Vec2 place, double radius, double chance) {
    add(targets, (Target){.kind = TARGET_PLACE, .at = vec2_at_height(place, 0), .radius = radius, .chance = chance});
}

static void add_blob(Targets *targets, int blob, Vec2 place, double chance) {
    if (targets->watched_count == MAX_WATCHED_BLOBS)
        return;
    add(targets,
        (Target){
            .kind = TARGET_BLOB, .index = targets->watched_count, .at = vec2_at_height(place, 0), .chance = chance});
    targets->watched_targets[targets->watched_count] = targets->count - 1;
    targets->watched[targets->watched_count++] = blob;
}

// The halves of splitters take the places after the level's own blobs.
static void add_guards(Targets *targets, const Level *level) {
    const Spawn *splitter = NULL;
    int halves = 0;
    for (int i = 0; i < level->blob_count; i++) {
        const Spawn *spawn = &level->blobs[i];
        if (spawn->guard)
            add_blob(targets, i, spawn->at, 1);
        if (BLOB_KINDS[spawn->kind].splits)
            halves += 2;
        if (BLOB_KINDS[spawn->kind].splits && spawn->guard)
            splitter = spawn;
    }
    for (int i = 0; i < halves && splitter; i++)
        add_blob(targets, level->blob_count + i, splitter->at, 1);
}

static void add_helpers(Targets *targets, const Playfield *playfield) {
    const Level *level = playfield->level;
    const Rules *rules = &playfield->rules;
    for (int i = 0; i < int_min(level->pipe_count, MAX_HELPERS_OF_A_KIND); i++)
        add_place(targets, level->pipes[i].from, rules->pipe_reach, 0.7);
    for (int i = 0; i < int_min(level->switch_count, MAX_HELPERS_OF_A_KIND); i++)
        add_place(targets, level->switches[i].at, rules->switch_reach, 0.8);
    for (int i = 0; i < int_min(level->pad_count, MAX_HELPERS_OF_A_KIND); i++)
        add_place(targets, level->pads[i].at, level->pads[i].radius, 0.5);
    for (int i = 0; i < int_min(level->coin_count, MAX_HELPERS_OF_A_KIND); i++)
        add_place(targets, level->coins[i], 0.9 * rules->coin_reach, 0.25);
    for (int i = 0; i < level->blob_count; i++)
        if (!level->blobs[i].guard && BLOB_KINDS[level->blobs[i].kind].explodes)
            add_blob(targets, i, level->blobs[i].at, 0.5);
    for (int i = 0; i < level->blob_count; i++) {
        const BlobKindRow *kind = &BLOB_KINDS[level->blobs[i].kind];
        if (!level->blobs[i].guard && !kind->explodes && !kind->burrows)
            add_blob(targets, i, level->blobs[i].at, 0.25);
    }
}

// Going by where the blobs start.
static void find_fuses(Targets *targets, const Playfield *playfield, Target *guard) {
    const Level *level = playfield->level;
    int reached[MAX_WATCHED_BLOBS] = {guard->index};
    int count = 1;
    for (int done = 0; done < count; done++) {
        Vec3 place = targets->items[targets->watched_targets[reached[done]]].at;
        for (int i = 0; i < targets->watched_count; i++) {
            Target *fuse = &targets->items[targets->watched_targets[i]];
            int blob = targets->watched[i];
            if (i == guard->index || guard->fuses >> i & 1 || blob >= level->blob_count ||
                !BLOB_KINDS[level->blobs[blob].kind].explodes ||
                vec3_distance(place, fuse->at) > playfield->rules.blast_radius)
                continue;
            guard->fuses |= 1U << i;
            fuse->chance = greater(fuse->chance, 0.85);
            reached[count++] = i;
        }
    }
}

Targets targets_make(const Playfield *playfield) {
    const Level *level = playfield->level;
    Targets targets = {0};
    for (int i = 0; i < level->beacon_count; i++)
        add(&targets, (Target){.kind = TARGET_BEACON,
                               .index = i,
                               .at = playfield->beacons[i],
                               .radius = level->beacons[i].radius,
                               .floats = level->beacons[i].has_height,
                               .ball = level->beacons[i].ball});
    add_guards(&targets, level);
    targets.goal_count = targets.count;
    for (int i = 0; i < level->cup_count; i++)
        add(&targets, (Target){.kind = TARGET_CUP,
                               .at = vec2_at_height(level->cups[i].at, 0),
                               .radius = playfield->rules.cup_radius,
                               .ball = level->cups[i].ball});
    targets.first_helper = targets.count;
    add_helpers(&targets, playfield);
    for (int i = level->beacon_count; i < targets.goal_count; i++)
        find_fuses(&targets, playfield, &targets.items[i]);

    Vec2 places[MAX_TARGETS];
    for (int i = 0; i < targets.count; i++)
        places[i] = vec3_on_map(targets.items[i].at);
    targets.detours = detours_make(playfield, places, targets.count);
    return targets;
}

void targets_free(Targets *targets) {
    detours_free(&targets->detours);
}
