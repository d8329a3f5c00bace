#include "replay/replay.h"

#include <stdlib.h>

#include "base/hash.h"
#include "base/memory.h"

char replay_pulse(const Attempt *attempt) {
    const AttemptState *state = &attempt->state;
    return (char)(hash_int(hash_vec3(hash_vec3(HASH_START, state->balls[0].at), state->balls[0].velocity),
                           state->pop_score + state->coins) >>
                      32 &
                  0x7f);
}

static void add_pulse(Replay *replay, const Attempt *attempt) {
    text_append(&replay->pulses, &(char){replay_pulse(attempt)}, 1);
}

Replay replay_of_puzzle(const Level *level, const Moves *moves) {
    Replay replay = {
        .mode = REPLAY_PUZZLE, .rules = RULES_VERSION, .level = level_copy(level), .moves = moves_copy(moves)};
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

Replay replay_begin(const Arcade *arcade) {
    return (Replay){.mode = REPLAY_ARCADE, .rules = arcade->tuning->version, .seed = arcade->seed};
}

void replay_record(Replay *replay, Arcade *arcade, Steer steer) {
    bool is_heeded = arcade_is_running(arcade) && arcade->tick % TICKS_PER_STEER == 0;
    arcade_tick(arcade, steer);
    if (is_heeded) {
        replay->steers =
            memory_reserve(replay->steers, &replay->steer_capacity, replay->steer_count + 1, sizeof(Steer));
        replay->steers[replay->steer_count++] = steer;
        add_pulse(replay, arcade->attempt);
    }
}

void replay_end(Replay *replay, const Arcade *arcade) {
    replay->ticks = arcade->tick;
    replay->score = arcade->score;
    replay->checksum = arcade_checksum(arcade);
    replay->waves = arcade->wave;
}

Replay replay_of_bot(uint64_t seed, Bot bot) {
    Arcade *arcade = arcade_create(seed, RULES_VERSION);
    Replay replay = replay_begin(arcade);
    while (arcade->phase != ARCADE_OVER && arcade->tick < MAX_REPLAY_TICKS) {
        if (arcade->phase == ARCADE_CLEARED)
            arcade_next_island(arcade);
        replay_record(&replay, arcade, bot_steer(&bot, arcade));
    }
    replay_end(&replay, arcade);
    arcade_destroy(arcade);
    return replay;
}

void replay_free(Replay *replay) {
    level_free(&replay->level);
    moves_free(&replay->moves);
    free(replay->steers);
    text_free(&replay->pulses);
    *replay = (Replay){0};
}
