// Plays a replay again, through the same tick, and checks it on the way.
#pragma once

#include "base/error.h"
#include "replay/replay.h"

typedef struct Playback {
    const Replay *replay; // must outlive it
    Playfield *playfield; // Course only
    Arcade *arcade;       // Arcade only
    Attempt *attempt;     // the one on show; in Arcade, each wave has another
    int tick;
    bool drifted; // at `tick`
} Playback;

// Every playback starts from nothing.
Playback playback_start(const Replay *replay);
void playback_free(Playback *playback);
// False, with no tick run, at the end and after a drift.
bool playback_tick(Playback *playback);
// Once it has ended: whether all went as recorded. The error names the first tick that differs.
bool playback_judge(Playback *playback, const char *name, Error *error);

bool replay_verify(const Replay *replay, const char *name, Error *error);
