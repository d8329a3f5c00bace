#include "replay/replay.h"

#include <assert.h>

#include "base/hash.h"
#include "base/memory.h"

const ReplayModeRow REPLAY_MODES[] = {
    [REPLAY_PUZZLE] = {.first_version = 1, .has_level = true, .least_players = 1, .most_players = 1},
    [REPLAY_ARCADE] = {.first_version = 1, .is_live = true, .least_players = 1, .most_players = 1},
    [REPLAY_RUSH] = {.first_version = FIRST_RUSH_VERSION,
                     .has_level = true,
                     .is_live = true,
                     .least_players = 1,
                     .most_players = 1},
    [REPLAY_BRAWL] = {.first_version = FIRST_BRAWL_VERSION,
                      .is_live = true,
                      .least_players = MIN_PLAYERS,
                      .most_players = MAX_PLAYERS},
};
static_assert(COUNT_OF(REPLAY_MODES) == REPLAY_MODE_COUNT, "every mode has a row");

char replay_pulse(const Attempt *attempt) {
    const AttemptState *state = &attempt->state;
    uint64_t hash = HASH_START;
    for (const Ball *ball = state->balls; ball < state->balls + state->ball_count; ball++)
        hash = hash_vec3(hash_vec3(hash, ball->at), ball->velocity);
    return (char)(hash_int(hash, state->pop_score + state->coins) >> 32 & 0x7f);
}

static void add_pulse(Replay *replay, const Attempt *attempt) {
    text_append(&replay->pulses, &(char){replay_pulse(attempt)}, 1);
}

Replay replay_of_puzzle(const Level *level, const Moves *moves) {
    Replay replay = {.mode = REPLAY_PUZZLE,
                     .rules = RULES_VERSION,
                     .players = 1,
                     .level = level_copy(level),
                     .moves = moves_copy(moves)};
    replay.level.par = level_par(level);
    replay.level.has_par = true;
    replay.level.has_solution = false; // a replay gives away its own roll, and no other
    Playfield *playfield = playfield_create(level, rules_of(RULES_VERSION));
    Attempt *attempt = attempt_create(playfield);
    moves_apply(moves, level->ranges, &attempt->ground);
    attempt_restart(attempt);
    while (attempt->state.outcome == OUTCOME_NONE) {
        attempt_tick(attempt);
        add_pulse(&replay, attempt);
    }
    replay.ticks = attempt->state.tick;
    replay.score = attempt_result(attempt).score;
    replay.checksum = attempt_checksum(attempt);
    attempt_destroy(attempt);
    playfield_destroy(playfield);
    return replay;
}

// Call after a tick that has heeded them.
static void add_steers(Replay *replay, const Steer *steers, const Attempt *attempt) {
    replay->steers =
        memory_reserve(replay->steers, &replay->steer_capacity, replay->steer_count + replay->players, sizeof(Steer));
    for (int i = 0; i < replay->players; i++)
        replay->steers[replay->steer_count++] = steers[i];
    add_pulse(replay, attempt);
}

Replay replay_begin_arcade(const Arcade *arcade) {
    return (Replay){.mode = REPLAY_ARCADE, .rules = arcade->rules->version, .seed = arcade->seed, .players = 1};
}

void replay_tick_arcade(Replay *replay, Arcade *arcade, Steer steer) {
    bool is_heeded = arcade_is_running(arcade) && arcade->tick % TICKS_PER_STEER == 0;
    arcade_tick(arcade, steer);
    if (is_heeded)
        add_steers(replay, &steer, arcade->live.attempt);
}

void replay_end_arcade(Replay *replay, const Arcade *arcade) {
    replay->ticks = arcade->tick;
    replay->score = arcade->score;
    replay->checksum = arcade_checksum(arcade);
    replay->waves = arcade->wave;
}

Replay replay_begin_rush(const Rush *rush, const Level *level) {
    return (Replay){.mode = REPLAY_RUSH, .rules = rush->rules->version, .level = level_copy(level), .players = 1};
}

void replay_tick_rush(Replay *replay, Rush *rush, Steer steer) {
    bool is_heeded = rush_is_running(rush) && rush->tick % TICKS_PER_STEER == 0;
    rush_tick(rush, steer);
    if (is_heeded)
        add_steers(replay, &steer, rush->live.attempt);
}

void replay_end_rush(Replay *replay, const Rush *rush) {
    replay->ticks = rush->tick;
    replay->checksum = rush_checksum(rush);
}

Replay replay_begin_brawl(const Brawl *brawl) {
    return (Replay){.mode = REPLAY_BRAWL,
                    .rules = brawl->rules->version,
                    .seed = brawl->setup.seed,
                    .players = brawl->setup.players,
                    .grazers = brawl->setup.grazers};
}

void replay_tick_brawl(Replay *replay, Brawl *brawl, const Steer *steers) {
    bool is_heeded = brawl_is_running(brawl) && brawl->tick % TICKS_PER_STEER == 0;
    brawl_tick(brawl, steers);
    if (is_heeded)
        add_steers(replay, steers, brawl->live.attempt);
}

void replay_end_brawl(Replay *replay, const Brawl *brawl) {
    replay->ticks = brawl->tick;
    replay->score = brawl_top_score(brawl);
    replay->checksum = brawl_checksum(brawl);
}

Replay replay_copy(const Replay *replay) {
    Replay copy = *replay;
    if (REPLAY_MODES[replay->mode].has_level)
        copy.level = level_copy(&replay->level);
    copy.moves = moves_copy(&replay->moves);
    copy.steers = memory_copy(replay->steers, (size_t)replay->steer_count, sizeof(Steer));
    copy.steer_capacity = replay->steer_count;
    copy.pulses = (Text){0};
    text_append(&copy.pulses, text_string(&replay->pulses), replay->pulses.length);
    return copy;
}

void replay_free(Replay *replay) {
    level_free(&replay->level);
    moves_free(&replay->moves);
    free(replay->steers);
    text_free(&replay->pulses);
    *replay = (Replay){0};
}
