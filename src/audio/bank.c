#include "audio/bank.h"

#include "base/file.h"
#include "base/memory.h"

#include <SDL_mixer.h>

const SoundInfo SOUNDS[SOUND_COUNT] = {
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
    [SOUND_PAD + PAD_BOOST] = {.name = "boost", .spread = 1},
    [SOUND_PAD + PAD_BRAKE] = {.name = "brake", .spread = 1},
    [SOUND_PAD + PAD_JUMP] = {.name = "jump", .spread = 1},
    [SOUND_VOICE + BLOB_GRAZER] = {.name = "grazer_voice", .spread = 2},
    [SOUND_VOICE + BLOB_HUNTER] = {.name = "hunter_voice", .spread = 2},
    [SOUND_VOICE + BLOB_SPLITTER] = {.name = "splitter_voice", .spread = 2},
    [SOUND_VOICE + BLOB_BOMBER] = {.name = "bomber_voice", .spread = 2},
    [SOUND_VOICE + BLOB_JELLY] = {.name = "jelly_voice", .spread = 2},
    [SOUND_VOICE + BLOB_MOLE] = {.name = "grazer_voice", .spread = 2},
    [SOUND_STEP + BLOB_MOLE] = {.name = "grazer_step", .spread = 3},
    [SOUND_STEP + BLOB_GRAZER] = {.name = "grazer_step", .spread = 3},
    [SOUND_STEP + BLOB_HUNTER] = {.name = "hunter_step", .spread = 3},
    [SOUND_STEP + BLOB_SPLITTER] = {.name = "splitter_step", .spread = 3},
    [SOUND_STEP + BLOB_BOMBER] = {.name = "bomber_step", .spread = 3},
    [SOUND_STEP + BLOB_JELLY] = {.name = "jelly_step", .spread = 3},
};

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

const Clip *bank_clip(Bank *bank, const char *data_folder, Sound sound) {
    if (!bank->tried[sound]) {
        bank->tried[sound] = true;
        bank->clips[sound] = clip_read(path_format("%s/sounds/%s.ogg", data_folder, SOUNDS[sound].name).text);
    }
    return &bank->clips[sound];
}

void bank_free(Bank *bank) {
    for (int sound = 0; sound < SOUND_COUNT; sound++)
        free(bank->clips[sound].samples);
    *bank = (Bank){0};
}
