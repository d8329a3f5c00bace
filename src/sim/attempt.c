// An attempt's life: starting, restarting, snapshots, and what it comes to.
#include "base/hash.h"
#include "base/memory.h"
#include "sim/tick.h"

#include <string.h>

Attempt *attempt_create(const Playfield *playfield) {
    Attempt *attempt = NEW(Attempt, 1);
    attempt->playfield = playfield;
    attempt->ground = ground_make(&playfield->level->lattice);
    attempt_restart(attempt);
    return attempt;
}

void attempt_destroy(Attempt *attempt) {
    if (attempt)
        ground_free(&attempt->ground);
    free(attempt);
}

static void set_craters(Attempt *attempt, bool dug) {
    for (const Blob *blob = attempt->state.blobs; blob < attempt->state.blobs + attempt->state.blob_count; blob++)
        if (blob->phase == PHASE_CRATER)
            crater_dig(attempt, vec3_on_map(blob->at), dug ? 0 : blob->age, dug ? blob->age : 0);
}

void attempt_restart(Attempt *attempt) {
    const Level *level = attempt->playfield->level;
    AttemptState *state = &attempt->state;
    set_craters(attempt, false);
    memset(state, 0, offsetof(AttemptState, blobs));
    state->blob_count = level->blob_count;
    for (int i = 0; i < level->blob_count; i++)
        state->blobs[i] = walk_spawn(attempt, i);
    attempt->event_count = 0;
    attempt_place_ball(attempt, level->tee, level->tee_velocity);
}

void attempt_place_ball(Attempt *attempt, Vec2 place, Vec2 velocity) {
    AttemptState *state = &attempt->state;
    ball_place(attempt, place, velocity);
    state->outcome = OUTCOME_NONE;
    state->eater = -1;
    state->rest_at = state->ball.at;
    state->rest_tick = state->tick;
}

int attempt_chain(const Attempt *attempt) {
    const AttemptState *state = &attempt->state;
    return state->tick - state->last_pop_tick <= ticks_in(attempt->playfield->rules.chain_time) ? state->chain : 0;
}

// Sums are taken in whole offsets, so that a balance of just 0 is not lost to rounding.
static double in_offsets(double points) {
    return floor(points * OFFSET_PER_BUDGET_POINT + 0.5);
}

Result attempt_result(const Attempt *attempt) {
    const AttemptState *state = &attempt->state;
    double bent = (double)attempt->ground.bent, par = in_offsets(attempt->playfield->par);
    double funds = in_offsets(attempt->playfield->level->budget + COIN_VALUE * state->coins);
    Result result = {.outcome = state->outcome,
                     .won = state->outcome == OUTCOME_HOLED,
                     .time = (double)state->tick / TICKS_PER_SECOND,
                     .spent = ground_spent(&attempt->ground),
                     .balance = (funds - bent) / OFFSET_PER_BUDGET_POINT,
                     .coins = state->coins,
                     .popped = state->popped};
    if (result.won) {
        result.score = round_to_int(lesser(SCORE_PER_POINT * result.balance, 1e9)) + state->pop_score;
        result.stars = bent <= par ? 3 : bent <= 1.5 * par ? 2 : 1;
    }
    return result;
}

uint64_t attempt_checksum(const Attempt *attempt) {
    const AttemptState *state = &attempt->state;
    const int counts[] = {state->tick,   (int)state->outcome, state->ball.grounded, state->coins,
                          state->popped, state->pop_score,    state->blob_count};
    uint64_t hash = HASH_START;
    for (int i = 0; i < COUNT_OF(counts); i++)
        hash = hash_int(hash, counts[i]);
    hash = hash_vec3(hash_vec3(hash_vec3(hash, state->ball.at), state->ball.velocity), state->ball.spin);
    hash = hash_bytes(hash, state->coins_taken, sizeof state->coins_taken);
    for (const Blob *blob = state->blobs; blob < state->blobs + state->blob_count; blob++)
        hash = hash_real(hash_vec3(hash_int(hash, blob->phase), blob->at), blob->size);
    for (int handle = 0; handle < lattice_count(&attempt->ground.lattice); handle++)
        if (attempt->ground.offsets[handle] != 0)
            hash = hash_int(hash_int(hash, handle), attempt->ground.offsets[handle]);
    return hash;
}

static size_t size_with_blobs(int count) {
    return offsetof(AttemptState, blobs) + (size_t)count * sizeof(Blob);
}

size_t attempt_snapshot_size(const Playfield *playfield) {
    int count = 0;
    for (int i = 0; i < playfield->level->blob_count; i++)
        count += playfield->level->blobs[i].kind == BLOB_SPLITTER ? 3 : 1;
    return size_with_blobs(count);
}

void attempt_save(const Attempt *attempt, void *snapshot) {
    memcpy(snapshot, &attempt->state, size_with_blobs(attempt->state.blob_count));
}

void attempt_restore(Attempt *attempt, const void *snapshot) {
    set_craters(attempt, false);
    memcpy(&attempt->state, snapshot, size_with_blobs(0));
    memcpy(&attempt->state, snapshot, size_with_blobs(attempt->state.blob_count));
    attempt->state.knows_lowest = false; // the edit may be another
    attempt->event_count = 0;
    set_craters(attempt, true);
}
