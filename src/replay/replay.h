// A recorded game: all that is needed to play it again, and checksums that tell whether it went the same way.
#pragma once

#include "arcade/bot.h"
#include "base/error.h"

enum { REPLAY_FORMAT = 1, MAX_REPLAY_TICKS = 4 * 3600 * TICKS_PER_SECOND }; // a bot stops there
#define REPLAY_ENDING ".replay"

typedef enum ReplayMode { REPLAY_PUZZLE, REPLAY_ARCADE, REPLAY_MODE_COUNT } ReplayMode;

// It owns all that it points to.
typedef struct Replay {
    ReplayMode mode;
    int rules; // their version

    Level level; // Course: a copy, so that the replay outlives edits to the file
    Moves moves;

    uint64_t seed; // Arcade
    Steer *steers; // one for every TICKS_PER_STEER ticks
    int steer_count, steer_capacity;

    Text pulses; // a byte of checksum for each tick of Course, or each steer of Arcade
    int ticks, score, waves;
    uint64_t checksum; // of the last state
} Replay;

// Rolls the ball on the level with these moves, to the end, and records that.
Replay replay_of_puzzle(const Level *level, const Moves *moves);

// An empty recording of a game that has not yet ticked.
Replay replay_begin(const Arcade *arcade);
// Ticks the game and records the tick.
void replay_record(Replay *replay, Arcade *arcade, Steer steer);
// Sets the end mark where the game now stands, over or not. Recording may go on afterwards.
void replay_end(Replay *replay, const Arcade *arcade);

// A whole game by a bot.
Replay replay_of_bot(uint64_t seed, Bot bot);
// The byte of checksum for an attempt as it stands.
char replay_pulse(const Attempt *attempt);
// Safe on a zeroed replay, and leaves one.
void replay_free(Replay *replay);
