// An attempt's life: starting, restarting, snapshots, and what it comes to.
#include "base/hash.h"
#include "base/memory.h"
#include "ground/surface.h"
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

// Adds to the ground the craters, mounds and swells of the state, or for -1 takes them away.
static void apply_dents(Attempt *attempt, int sign) {
    for (const Blob *blob = attempt->state.blobs; blob < attempt->state.blobs + attempt->state.blob_count; blob++) {
        if (blob->phase == PHASE_CRATER)
            crater_dig(attempt, vec3_on_map(blob->at), sign > 0 ? 0 : blob->age, sign > 0 ? blob->age : 0);
        if (blob->mound_share > 0)
            mound_apply(attempt, blob, sign);
    }
    swells_apply(attempt, sign);
}

static void start_blobs(Attempt *attempt) {
    AttemptState *state = &attempt->state;
    state->blob_count = attempt->playfield->level->blob_count;
    for (int i = 0; i < state->blob_count; i++)
        state->blobs[i] = blob_spawn(attempt, i);
    mounds_move(attempt);
    for (Blob *blob = state->blobs; blob < state->blobs + state->blob_count; blob++)
        blob->at.y = surface_height(&attempt->ground.lattice, vec3_on_map(blob->at));
    blobs_count_guards(attempt);
}

static void start_balls(Attempt *attempt) {
    const Level *level = attempt->playfield->level;
    attempt->state.ball_count = level->tee_count;
    for (int i = 0; i < level->tee_count; i++) {
        Ball *ball = &attempt->state.balls[i];
        ball->index = i;
        ball_place(attempt, ball, level->tees[i].at, level->tees[i].velocity);
        ball->until = ticks_in(level->tees[i].delay);
        if (ball->until > 0)
            ball->phase = BALL_WAITING;
    }
}

void attempt_restart(Attempt *attempt) {
    const Level *level = attempt->playfield->level;
    AttemptState *state = &attempt->state;
    apply_dents(attempt, -1);
    memset(state, 0, offsetof(AttemptState, blobs));
    for (int i = 0; i < level->cup_count; i++)
        state->cups[i] = level->cups[i].at;
    state->beacons_left = level->beacon_count;
    swells_move(attempt);
    start_blobs(attempt);
    start_balls(attempt);
    attempt->event_count = 0;
    attempt->work += (int64_t)(level->blob_count + 2 * level->tee_count) * WORK_GROUND_LOOK;
}

void attempt_place_ball(Attempt *attempt, int index, Vec2 place, Vec2 velocity) {
    ball_place(attempt, &attempt->state.balls[index], place, velocity);
    attempt->state.outcome = OUTCOME_NONE;
}

const Ball *attempt_nearest_ball(const Attempt *attempt, Vec2 place) {
    const Ball *nearest = NULL;
    for (const Ball *ball = attempt->state.balls; ball < attempt->state.balls + attempt->state.ball_count; ball++)
        if (ball->phase == BALL_ROLLING && (!nearest || vec2_distance_squared(vec3_on_map(ball->at), place) <
                                                            vec2_distance_squared(vec3_on_map(nearest->at), place)))
            nearest = ball;
    return nearest;
}

int attempt_chain(const Attempt *attempt) {
    const AttemptState *state = &attempt->state;
    return state->tick - state->last_pop_tick <= ticks_in(attempt->playfield->rules.chain_time) ? state->chain : 0;
}

// Sums are taken in whole offsets, so that a balance of just 0 is not lost to rounding.
static double in_offsets(double points) {
    return floor(points * OFFSET_PER_BUDGET_POINT + 0.5);
}

int attempt_stars_at_stake(const Attempt *attempt) {
    double bent = (double)attempt->ground.bent;
    double par = in_offsets(attempt->playfield->par);
    if (bent <= par)
        return 3;
    return bent <= attempt->playfield->rules.two_stars * par ? 2 : 1;
}

Result attempt_result(const Attempt *attempt) {
    const AttemptState *state = &attempt->state;
    const Playfield *playfield = attempt->playfield;
    double funds = in_offsets(playfield->level->budget + playfield->rules.coin_value * state->coins);
    Result result = {.outcome = state->outcome,
                     .won = state->outcome == OUTCOME_HOLED,
                     .time = (double)state->tick / TICKS_PER_SECOND,
                     .spent = ground_spent(&attempt->ground),
                     .balance = (funds - (double)attempt->ground.bent) / OFFSET_PER_BUDGET_POINT,
                     .coins = state->coins,
                     .popped = state->popped,
                     .beacons = playfield->level->beacon_count - state->beacons_left};
    if (result.won) {
        result.score = round_to_int(lesser(playfield->rules.score_per_point * result.balance, 1e9)) + state->pop_score;
        result.stars = attempt_stars_at_stake(attempt);
    }
    return result;
}

static uint64_t hash_motion(uint64_t hash, const Ball *ball) {
    return hash_vec3(hash_vec3(hash_vec3(hash, ball->at), ball->velocity), ball->spin);
}

// A level of format 1 has none of these, and so keeps its checksums.
static uint64_t hash_format_2(uint64_t hash, const Attempt *attempt) {
    const AttemptState *state = &attempt->state;
    for (int i = 1; i < state->ball_count; i++)
        hash = hash_int(hash_int(hash_motion(hash, &state->balls[i]), state->balls[i].phase), state->balls[i].outcome);
    if (state->beacons_lit != 0)
        hash = hash_int(hash, state->beacons_lit);
    for (int i = 0; i < attempt->playfield->door_count; i++)
        hash = hash_int(hash, state->doors[i].changed_tick);
    return hash;
}

uint64_t attempt_checksum(const Attempt *attempt) {
    const AttemptState *state = &attempt->state;
    const int counts[] = {state->tick,   (int)state->outcome, state->balls[0].grounded, state->coins,
                          state->popped, state->pop_score,    state->blob_count};
    uint64_t hash = HASH_START;
    for (int i = 0; i < COUNT_OF(counts); i++)
        hash = hash_int(hash, counts[i]);
    hash = hash_motion(hash, &state->balls[0]);
    hash = hash_bytes(hash, state->coins_taken, sizeof state->coins_taken);
    for (const Blob *blob = state->blobs; blob < state->blobs + state->blob_count; blob++)
        hash = hash_real(hash_vec3(hash_int(hash, blob->phase), blob->at), blob->size);
    for (int handle = 0; handle < lattice_count(&attempt->ground.lattice); handle++)
        if (attempt->ground.offsets[handle] != 0)
            hash = hash_int(hash_int(hash, handle), attempt->ground.offsets[handle]);
    return hash_format_2(hash, attempt);
}

static size_t size_with_blobs(int count) {
    return offsetof(AttemptState, blobs) + (size_t)count * sizeof(Blob);
}

size_t attempt_snapshot_size(const Playfield *playfield) {
    int count = 0;
    for (int i = 0; i < playfield->level->blob_count; i++)
        count += BLOB_KINDS[playfield->level->blobs[i].kind].splits ? 3 : 1;
    return size_with_blobs(count);
}

void attempt_save(const Attempt *attempt, void *snapshot) {
    memcpy(snapshot, &attempt->state, size_with_blobs(attempt->state.blob_count));
}

void attempt_restore(Attempt *attempt, const void *snapshot) {
    apply_dents(attempt, -1);
    memcpy(&attempt->state, snapshot, size_with_blobs(0));
    memcpy(&attempt->state, snapshot, size_with_blobs(attempt->state.blob_count));
    attempt->state.knows_lowest = false; // the edit may be another
    attempt->event_count = 0;
    apply_dents(attempt, 1);
}
