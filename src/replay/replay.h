// A recorded game: all that is needed to play it again, and checksums that tell whether it went the same way.
#pragma once

#include "arcade/arcade.h"
#include "base/error.h"
#include "brawl/brawl.h"
#include "rush/rush.h"

enum { REPLAY_FORMAT = 2, MAX_REPLAY_TICKS = 4 * 3600 * TICKS_PER_SECOND }; // a bot stops there
#define REPLAY_ENDING ".replay"

// Files hold these numbers.
typedef enum ReplayMode {
    REPLAY_PUZZLE = 0,
    REPLAY_ARCADE = 1,
    REPLAY_RUSH = 2,
    REPLAY_BRAWL = 3,
    REPLAY_MODE_COUNT
} ReplayMode;

typedef struct ReplayModeRow {
    int first_version; // of the rules
    bool has_level;    // else a seed
    bool is_live;      // it has steers; else moves
    int least_players, most_players;
} ReplayModeRow;

extern const ReplayModeRow REPLAY_MODES[];

// It owns all that it points to.
typedef struct Replay {
    ReplayMode mode;
    int rules; // their version

    Level level; // a copy, so that the replay outlives edits to the file
    Moves moves;
    uint64_t seed;
    int players;
    int grazers; // Brawl's

    Steer *steers; // one for each player in every TICKS_PER_STEER ticks
    int steer_count, steer_capacity;

    Text pulses; // a byte of checksum for each tick of a puzzle, or each tick that heeds steers
    int ticks, score;
    int waves;         // Arcade's
    uint64_t checksum; // of the last state
} Replay;

// Rolls the ball on the level with these moves, to the end, and records that.
Replay replay_of_puzzle(const Level *level, const Moves *moves);

// Each `begin` gives an empty recording of a game that has not yet ticked. Each `tick` ticks the game and records that.
// Each `end` sets the end mark where the game now stands, over or not; recording may go on afterwards.

Replay replay_begin_arcade(const Arcade *arcade);
void replay_tick_arcade(Replay *replay, Arcade *arcade, Steer steer);
void replay_end_arcade(Replay *replay, const Arcade *arcade);

// `level` is the one that the run was made from.
Replay replay_begin_rush(const Rush *rush, const Level *level);
void replay_tick_rush(Replay *replay, Rush *rush, Steer steer);
void replay_end_rush(Replay *replay, const Rush *rush);

Replay replay_begin_brawl(const Brawl *brawl);
void replay_tick_brawl(Replay *replay, Brawl *brawl, const Steer *steers);
void replay_end_brawl(Replay *replay, const Brawl *brawl);

// The byte of checksum for an attempt as it stands.
char replay_pulse(const Attempt *attempt);
Replay replay_copy(const Replay *replay);
// Safe on a zeroed replay, and leaves one.
void replay_free(Replay *replay);
