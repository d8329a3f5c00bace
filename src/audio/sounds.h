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
    SOUND_BLOW,
    SOUND_START,
    SOUND_CLACK,
    SOUND_BEACON,
    SOUND_SIZZLE,
    SOUND_PIPE_IN,
    SOUND_PIPE_OUT,
    SOUND_SWITCH,
    SOUND_DOOR_OPENS,
    SOUND_DOOR_SHUTS,
    SOUND_SPINNER,
    SOUND_SLIDER,
    SOUND_SWELL,
    SOUND_PAD,                                        // plus a PadKind
    SOUND_SURFACE = SOUND_PAD + PAD_KIND_COUNT,       // plus a SurfaceKind
    SOUND_VOICE = SOUND_SURFACE + SURFACE_KIND_COUNT, // plus a BlobKind
    SOUND_STEP = SOUND_VOICE + BLOB_KIND_COUNT,       // likewise
    SOUND_COUNT = SOUND_STEP + BLOB_KIND_COUNT
} Sound;

typedef struct SoundInfo {
    char name[40];
    double spread; // semitones by which it may stray from one time to the next; 0 keeps it in tune
    bool ducks;    // whether the music makes room for it
} SoundInfo;

SoundInfo sound_info(Sound sound);
// Of its piece in assets/music.
const char *tune_name(Tune tune);

// Start from {0}.
typedef struct SoundClips {
    Clip clips[SOUND_COUNT];
    bool tried[SOUND_COUNT];
} SoundClips;

// Whether its file is at hand. If not, it is being downloaded.
bool sound_fetch(const char *data_folder, Sound sound);
// Reads it the first time, which needs the device open. One that cannot be read is reported then, and stays empty.
// NULL while the file is still being downloaded.
const Clip *sound_clip(SoundClips *clips, const char *data_folder, Sound sound);
void sound_clips_free(SoundClips *clips);
