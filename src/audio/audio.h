// All that the game says to the loudspeakers. Call it from one thread. With no sound device, or a NULL Audio, every
// call does nothing; a missing file is named once on standard error and stays silent.
#pragma once

#include "sim/attempt.h"

typedef struct Audio Audio;

// Each from 0 to 1, as a slider shows it.
typedef struct Volumes {
    double master, music, effects;
} Volumes;

// A world's tune is (Tune)world.
typedef enum Tune { TUNE_TITLE = WORLD_COUNT, TUNE_ARCADE, TUNE_RUSH, TUNE_BRAWL, TUNE_NONE } Tune;

// Sounds that no event of the simulation brings. Those that can rise say what their step is.
typedef enum Cue {
    CUE_HOVER,
    CUE_CLICK,
    CUE_BACK,
    CUE_ERROR,
    CUE_GRAB,
    CUE_NOTCH, // step: the handle's offset in notches, of either sign
    CUE_LIMIT,
    CUE_UNDO,
    CUE_REDO,
    CUE_RELEASE, // the ball leaves the tee
    CUE_REWIND,  // and returns to it
    CUE_HINT,
    CUE_GOAL,
    CUE_STAR,  // step: 0, 1, 2
    CUE_TALLY, // step: 0 to about 10 as the count goes on
    CUE_WIN,
    CUE_WAVE,
    CUE_CUP_OPENS,
    CUE_BOSS,
    CUE_LOST_BALL,
    CUE_CLOCK, // step: 0 to about 10 as time runs out
    CUE_GAME_OVER,
    CUE_HIGH_SCORE,
    CUE_PLACE,
    CUE_DELETE,
    CUE_SAVE,
    CUE_MEDAL, // step: 0, 1, 2
    CUE_UNLOCK,
    CUE_WORLD_OPENS,
    CUE_FINALE,
    CUE_CHECKPOINT,
    CUE_COUNTDOWN,
    CUE_GO,
    CUE_JOIN, // step: the seat
    CUE_COUNT
} Cue;

// Touches neither device nor disk. `data_folder` holds sounds/ and music/.
Audio *audio_create(const char *data_folder);
void audio_destroy(Audio *audio);
// Once a frame, after showing it. The first call opens the device, so the first frame never waits for that.
void audio_update(Audio *audio);

void audio_set_volumes(Audio *audio, Volumes volumes);
// Fades from the present tune to this one. Asking for the present one changes nothing.
void audio_play_tune(Audio *audio, Tune tune);
// Where the camera is and what it looks at.
void audio_listen(Audio *audio, Vec3 eye, Vec3 target);

// One cue asked for many times in quick succession sounds once.
void audio_cue(Audio *audio, Cue cue);
// The same, `step` notes up the scale.
void audio_cue_step(Audio *audio, Cue cue, int step);
// After a tick, with its events. Goals, the drop into the cup and each failure have their own sounds, and need no cue.
void audio_events(Audio *audio, const Event *events, int count);

// These two last only while they are renewed every frame, so a pause or a change of screen needs no call.
// While an attempt runs: the roll, its machines and doors, and the steps and voices of its blobs.
void audio_follow(Audio *audio, const Attempt *attempt);
// While ground is dragged, leaned or heaved at `at`, rising or sinking by `speed` m/s.
void audio_creak(Audio *audio, Vec3 at, double speed);
