#include "audio/bank.h"

#include "base/file.h"
#include "base/memory.h"

#include <SDL_mixer.h>

const SoundInfo SOUNDS[SOUND_COUNT] = {
    [CUE_HOVER] = {"hover", .spread = 0.7},
    [CUE_CLICK] = {"click", .spread = 0.3},
    [CUE_BACK] = {"back", .spread = 0.3},
    [CUE_ERROR] = {"error"},
    [CUE_GRAB] = {"grab", .spread = 1},
    [CUE_NOTCH] = {"notch", .spread = 0.1},
    [CUE_LIMIT] = {"limit", .spread = 1},
    [CUE_UNDO] = {"undo", .spread = 0.5},
    [CUE_REDO] = {"redo", .spread = 0.5},
    [CUE_RELEASE] = {"release", .spread = 1},
    [CUE_REWIND] = {"rewind", .spread = 1},
    [CUE_HINT] = {"hint"},
    [CUE_GOAL] = {"goal"},
    [CUE_STAR] = {"star"},
    [CUE_TALLY] = {"tally"},
    [CUE_WIN] = {"win", .ducks = true},
    [CUE_WAVE] = {"wave", .ducks = true},
    [CUE_CUP_OPENS] = {"cup_opens", .ducks = true},
    [CUE_BOSS] = {"boss", .ducks = true},
    [CUE_LOST_BALL] = {"lost_ball"},
    [CUE_CLOCK] = {"clock"},
    [CUE_GAME_OVER] = {"game_over", .ducks = true},
    [CUE_HIGH_SCORE] = {"high_score", .ducks = true},
    [CUE_PLACE] = {"place", .spread = 1.5},
    [CUE_DELETE] = {"delete", .spread = 1.5},
    [CUE_SAVE] = {"save"},
    [SOUND_ROLL] = {"roll"},
    [SOUND_RUSH] = {"rush"},
    [SOUND_CREAK] = {"creak"},
    [SOUND_RUMBLE] = {"rumble"},
    [SOUND_LAND] = {"land", .spread = 2},
    [SOUND_WALL] = {"wall", .spread = 2},
    [SOUND_COIN] = {"coin"},
    [SOUND_SKIP] = {"skip", .spread = 1},
    [SOUND_CUP] = {"cup", .spread = 0.7},
    [SOUND_OVERDRAWN] = {"overdrawn", .ducks = true},
    [SOUND_STOPPED] = {"stopped"},
    [SOUND_FELL] = {"fell", .spread = 1.5},
    [SOUND_SPLASH] = {"splash", .spread = 2},
    [SOUND_EATEN] = {"eaten", .spread = 2},
    [SOUND_TIMEOUT] = {"timeout"},
    [SOUND_BOING] = {"boing", .spread = 1.5},
    [SOUND_POP] = {"pop", .spread = 2.5},
    [SOUND_BLAST] = {"blast", .spread = 2.5},
    [SOUND_CHAIN] = {"chain"},
    [SOUND_SPLIT] = {"split", .spread = 1.5},
    [SOUND_MERGE] = {"merge", .spread = 1.5},
    [SOUND_GULP] = {"gulp", .spread = 1.5},
    [SOUND_FUSE] = {"fuse", .spread = 2},
    [SOUND_PAD + PAD_BOOST] = {"boost", .spread = 1},
    [SOUND_PAD + PAD_BRAKE] = {"brake", .spread = 1},
    [SOUND_PAD + PAD_JUMP] = {"jump", .spread = 1},
    [SOUND_VOICE + BLOB_GRAZER] = {"grazer_voice", .spread = 2},
    [SOUND_VOICE + BLOB_HUNTER] = {"hunter_voice", .spread = 2},
    [SOUND_VOICE + BLOB_SPLITTER] = {"splitter_voice", .spread = 2},
    [SOUND_VOICE + BLOB_BOMBER] = {"bomber_voice", .spread = 2},
    [SOUND_VOICE + BLOB_JELLY] = {"jelly_voice", .spread = 2},
    [SOUND_STEP + BLOB_GRAZER] = {"grazer_step", .spread = 3},
    [SOUND_STEP + BLOB_HUNTER] = {"hunter_step", .spread = 3},
    [SOUND_STEP + BLOB_SPLITTER] = {"splitter_step", .spread = 3},
    [SOUND_STEP + BLOB_BOMBER] = {"bomber_step", .spread = 3},
    [SOUND_STEP + BLOB_JELLY] = {"jelly_step", .spread = 3},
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
