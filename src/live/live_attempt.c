#include "live/live_attempt.h"

#include <string.h>

#include "base/memory.h"

void live_start(LiveAttempt *live, Level level, const LiveRules *live_rules, const Rules *rules) {
    live->level = level;
    live->bending = bending_make(live_rules, &live->level.lattice);
    live->level.physics = live_rules->physics;
    live->level.budget = live->bending.budget * level.tee_count;
    live->level.time_limit = MAX_TIME_LIMIT;
    live->playfield = playfield_create(&live->level, rules);
    live->attempt = attempt_create(live->playfield);
}

void live_free(LiveAttempt *live) {
    attempt_destroy(live->attempt);
    playfield_destroy(live->playfield);
    bending_free(&live->bending);
    level_free(&live->level);
    *live = (LiveAttempt){0};
}

void live_bend(LiveAttempt *live, int tick, const Steer *steers) {
    if (tick % TICKS_PER_STEER == 0)
        bending_aim(&live->bending, live->attempt, steers);
    bending_tick(&live->bending, live->attempt);
}

LiveSnapshot live_save(const LiveAttempt *live) {
    size_t handles = (size_t)lattice_count(&live->level.lattice);
    LiveSnapshot snapshot = {.state = memory_new(1, attempt_snapshot_size(live->playfield)),
                             .offsets = memory_copy(live->attempt->ground.offsets, handles, sizeof(int32_t)),
                             .aims = memory_copy(live->bending.aims, handles, sizeof(int32_t))};
    attempt_save(live->attempt, snapshot.state);
    memcpy(snapshot.players, live->bending.players, sizeof snapshot.players);
    return snapshot;
}

void live_restore(LiveAttempt *live, const LiveSnapshot *snapshot) {
    ground_set_offsets(&live->attempt->ground, snapshot->offsets);
    attempt_restore(live->attempt, snapshot->state);
    bending_resume(&live->bending, &live->attempt->ground, snapshot->aims);
    memcpy(live->bending.players, snapshot->players, sizeof snapshot->players);
}

void live_snapshot_free(LiveSnapshot *snapshot) {
    free(snapshot->state);
    free(snapshot->offsets);
    free(snapshot->aims);
    *snapshot = (LiveSnapshot){0};
}
