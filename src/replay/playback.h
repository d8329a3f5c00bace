// Plays a replay again, through the same tick, and checks it on the way.
#pragma once

#include "replay/replay.h"

typedef struct Playback {
    const Replay *replay; // must outlive it
    // One of these four, by the replay's mode; the others are NULL.
    Playfield *puzzle;
    Arcade *arcade;
    Rush *rush;
    Brawl *brawl;
    LiveAttempt *live; // that of the last three
    Attempt *attempt;  // the one on show; in Arcade, each wave has another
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

// A playback as it stood at one tick.
typedef struct Keyframe {
    int tick;
    void *game;            // a copy of its Arcade, Rush or Brawl, in which `live` is not to be used
    LiveSnapshot snapshot; // of a puzzle, only the state
} Keyframe;

Keyframe playback_save(Playback *playback);
// Into any playback of the same replay.
void playback_restore(Playback *playback, const Keyframe *keyframe);
void keyframe_free(Keyframe *keyframe);
