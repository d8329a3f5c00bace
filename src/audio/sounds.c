#include "audio/sounds.h"

#include "base/file.h"
#include "base/memory.h"
#include "platform/host.h"

#include <SDL_mixer.h>
#include <assert.h>

// All but those of kinds, which go by the kind's name.
static const SoundInfo SOUNDS[] = {
    [CUE_HOVER] = {.name = "hover", .spread = 0.7},
    [CUE_CLICK] = {.name = "click", .spread = 0.3},
    [CUE_BACK] = {.name = "back", .spread = 0.3},
    [CUE_ERROR] = {.name = "error"},
    [CUE_GRAB] = {.name = "grab", .spread = 1},
    [CUE_NOTCH] = {.name = "notch", .spread = 0.1},
    [CUE_LIMIT] = {.name = "limit", .spread = 1},
    [CUE_UNDO] = {.name = "undo", .spread = 0.5},
    [CUE_REDO] = {.name = "redo", .spread = 0.5},
    [CUE_RELEASE] = {.name = "release", .spread = 1},
    [CUE_REWIND] = {.name = "rewind", .spread = 1},
    [CUE_HINT] = {.name = "hint"},
    [CUE_GOAL] = {.name = "goal"},
    [CUE_STAR] = {.name = "star"},
    [CUE_TALLY] = {.name = "tally"},
    [CUE_WIN] = {.name = "win", .ducks = true},
    [CUE_WAVE] = {.name = "wave", .ducks = true},
    [CUE_CUP_OPENS] = {.name = "cup_opens", .ducks = true},
    [CUE_BOSS] = {.name = "boss", .ducks = true},
    [CUE_LOST_BALL] = {.name = "lost_ball"},
    [CUE_CLOCK] = {.name = "clock"},
    [CUE_GAME_OVER] = {.name = "game_over", .ducks = true},
    [CUE_HIGH_SCORE] = {.name = "high_score", .ducks = true},
    [CUE_PLACE] = {.name = "place", .spread = 1.5},
    [CUE_DELETE] = {.name = "delete", .spread = 1.5},
    [CUE_SAVE] = {.name = "save"},
    [CUE_MEDAL] = {.name = "medal"},
    [CUE_UNLOCK] = {.name = "unlock", .ducks = true},
    [CUE_WORLD_OPENS] = {.name = "world_opens", .ducks = true},
    [CUE_FINALE] = {.name = "finale", .ducks = true},
    [CUE_CHECKPOINT] = {.name = "checkpoint"},
    [CUE_COUNTDOWN] = {.name = "countdown"},
    [CUE_GO] = {.name = "go"},
    [CUE_JOIN] = {.name = "join"},
    [SOUND_ROLL] = {.name = "roll"},
    [SOUND_RUSH] = {.name = "rush"},
    [SOUND_CREAK] = {.name = "creak"},
    [SOUND_RUMBLE] = {.name = "rumble"},
    [SOUND_LAND] = {.name = "land", .spread = 2},
    [SOUND_WALL] = {.name = "wall", .spread = 2},
    [SOUND_COIN] = {.name = "coin"},
    [SOUND_SKIP] = {.name = "skip", .spread = 1},
    [SOUND_CUP] = {.name = "cup", .spread = 0.7},
    [SOUND_OVERDRAWN] = {.name = "overdrawn", .ducks = true},
    [SOUND_STOPPED] = {.name = "stopped"},
    [SOUND_FELL] = {.name = "fell", .spread = 1.5},
    [SOUND_SPLASH] = {.name = "splash", .spread = 2},
    [SOUND_EATEN] = {.name = "eaten", .spread = 2},
    [SOUND_TIMEOUT] = {.name = "timeout"},
    [SOUND_BOING] = {.name = "boing", .spread = 1.5},
    [SOUND_POP] = {.name = "pop", .spread = 2.5},
    [SOUND_BLAST] = {.name = "blast", .spread = 2.5},
    [SOUND_CHAIN] = {.name = "chain"},
    [SOUND_SPLIT] = {.name = "split", .spread = 1.5},
    [SOUND_MERGE] = {.name = "merge", .spread = 1.5},
    [SOUND_GULP] = {.name = "gulp", .spread = 1.5},
    [SOUND_FUSE] = {.name = "fuse", .spread = 2},
    [SOUND_BLOW] = {.name = "blow", .spread = 1.5},
    [SOUND_START] = {.name = "start", .spread = 1},
    [SOUND_CLACK] = {.name = "clack", .spread = 2},
    [SOUND_BEACON] = {.name = "beacon"},
    [SOUND_SIZZLE] = {.name = "sizzle", .spread = 2},
    [SOUND_PIPE_IN] = {.name = "pipe_in", .spread = 1},
    [SOUND_PIPE_OUT] = {.name = "pipe_out", .spread = 1},
    [SOUND_SWITCH] = {.name = "switch", .spread = 0.5},
    [SOUND_DOOR_OPENS] = {.name = "door_opens", .spread = 0.5},
    [SOUND_DOOR_SHUTS] = {.name = "door_shuts", .spread = 0.5},
    [SOUND_SPINNER] = {.name = "spinner", .spread = 1.5},
    [SOUND_SLIDER] = {.name = "slider", .spread = 1.5},
    [SOUND_SWELL] = {.name = "swell", .spread = 1.5},
};
static_assert(COUNT_OF(SOUNDS) == SOUND_PAD, "every sound has a row");

// The sounds that every kind of a table has.
static const struct {
    Sound first;
    const KindTable *kinds;
    const char *ending;
    double spread;
} KIND_SOUNDS[] = {
    {SOUND_PAD, &PAD_TABLE, "", 1},
    {SOUND_SURFACE, &SURFACE_TABLE, "", 1.5},
    {SOUND_VOICE, &BLOB_TABLE, "_voice", 2},
    {SOUND_STEP, &BLOB_TABLE, "_step", 3},
};

SoundInfo sound_info(Sound sound) {
    for (int i = 0; i < COUNT_OF(KIND_SOUNDS); i++) {
        int kind = (int)sound - (int)KIND_SOUNDS[i].first;
        if (kind < 0 || kind >= KIND_SOUNDS[i].kinds->count)
            continue;
        SoundInfo info = {.spread = KIND_SOUNDS[i].spread};
        snprintf(info.name, sizeof info.name, "%s%s", kind_at(KIND_SOUNDS[i].kinds, kind)->name, KIND_SOUNDS[i].ending);
        return info;
    }
    return SOUNDS[sound];
}

const char *tune_name(Tune tune) {
    static const char *const NAMES[] = {
        [TUNE_TITLE] = "title", [TUNE_ARCADE] = "arcade", [TUNE_RUSH] = "rush", [TUNE_BRAWL] = "brawl"};
    static_assert(COUNT_OF(NAMES) == TUNE_NONE, "every tune has a name");
    return NAMES[tune] ? NAMES[tune] : WORLDS[tune].name;
}

// SDL_mixer decodes to the device's format, which takes four times the memory of a clip.
static Clip clip_read(const char *path) {
    Mix_Chunk *chunk = Mix_LoadWAV(path);
    if (!chunk) {
        fprintf(stderr, "terraputt: %s: cannot play this sound: %s\n", path, Mix_GetError());
        return (Clip){0};
    }
    const Frame *frames = (const Frame *)chunk->abuf;
    int length = (int)(chunk->alen / sizeof(Frame));
    Clip clip = {NEW(int16_t, length), length};
    for (int i = 0; i < length; i++)
        clip.samples[i] = (int16_t)(clamp(frames[i].left, -1, 1) * INT16_MAX);
    Mix_FreeChunk(chunk);
    return clip;
}

static Path sound_path(const char *data_folder, Sound sound) {
    return path_format("%s/sounds/%s.ogg", data_folder, sound_info(sound).name);
}

bool sound_fetch(const char *data_folder, Sound sound) {
    return host_has_data(sound_path(data_folder, sound).text);
}

const Clip *sound_clip(SoundClips *clips, const char *data_folder, Sound sound) {
    if (!clips->tried[sound]) {
        if (!sound_fetch(data_folder, sound))
            return NULL;
        clips->tried[sound] = true;
        clips->clips[sound] = clip_read(sound_path(data_folder, sound).text);
    }
    return &clips->clips[sound];
}

void sound_clips_free(SoundClips *clips) {
    for (int sound = 0; sound < SOUND_COUNT; sound++)
        free(clips->clips[sound].samples);
    *clips = (SoundClips){0};
}
