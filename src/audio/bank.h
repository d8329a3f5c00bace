// Every effect, by the name of its piece in assets/sounds, and the clips read so far.
#pragma once

#include "audio/audio.h"
#include "audio/mixer.h"

// The cues come first: a cue's sound is (Sound)cue.
typedef enum Sound {
    SOUND_ROLL = CUE_COUNT,
    SOUND_RUSH,
    SOUND_CREAK,
    SOUND_RUMBLE,
    SOUND_LAND,
    SOUND_WALL,
    SOUND_COIN,
    SOUND_SKIP,
    SOUND_CUP,
    SOUND_OVERDRAWN,
    SOUND_STOPPED,
    SOUND_FELL,
    SOUND_SPLASH,
    SOUND_EATEN,
    SOUND_TIMEOUT,
    SOUND_BOING,
    SOUND_POP,
    SOUND_BLAST,
    SOUND_CHAIN,
    SOUND_SPLIT,
    SOUND_MERGE,
    SOUND_GULP,
    SOUND_FUSE,
    SOUND_PAD,                                  // plus a PadKind
    SOUND_VOICE = SOUND_PAD + PAD_KIND_COUNT,   // plus a BlobKind
    SOUND_STEP = SOUND_VOICE + BLOB_KIND_COUNT, // likewise
    SOUND_COUNT = SOUND_STEP + BLOB_KIND_COUNT
} Sound;

typedef struct SoundInfo {
    const char *name;
    double spread; // semitones by which it may stray from one time to the next; 0 keeps it in tune
    bool ducks;    // whether the music makes room for it
} SoundInfo;

extern const SoundInfo SOUNDS[SOUND_COUNT];

// Start from {0}.
typedef struct Bank {
    Clip clips[SOUND_COUNT];
    bool tried[SOUND_COUNT];
} Bank;

// Reads it the first time, which needs the device open. One that cannot be read is reported then, and stays empty.
const Clip *bank_clip(Bank *bank, const char *data_folder, Sound sound);
void bank_free(Bank *bank);
