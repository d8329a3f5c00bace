#include "audio/audio.h"

#include "audio/device.h"
#include "audio/foley.h"
#include "base/memory.h"

#include <SDL_timer.h>

struct Audio {
    char *data_folder;
    bool started;
    Device *device; // NULL before the start, and where there is none
    Volumes volumes;
    Tune tune;
    Foley foley;
};

Audio *audio_create(const char *data_folder) {
    Audio *audio = NEW(Audio, 1);
    audio->data_folder = string_copy(data_folder);
    audio->volumes = (Volumes){1, 1, 1};
    audio->tune = TUNE_NONE;
    return audio;
}

void audio_destroy(Audio *audio) {
    if (!audio)
        return;
    device_close(audio->device);
    free(audio->data_folder);
    free(audio);
}

static bool is_audible(const Audio *audio) {
    return audio && audio->device;
}

void audio_update(Audio *audio) {
    if (audio && !audio->started) {
        audio->started = true;
        audio->device = device_open(audio->data_folder);
    }
    if (!is_audible(audio))
        return;
    audio->foley.now = (double)SDL_GetTicks64() / 1000;
    device_update(audio->device, audio->volumes, audio->tune);
}

void audio_set_volumes(Audio *audio, Volumes volumes) {
    if (audio)
        audio->volumes = volumes;
}

void audio_play_tune(Audio *audio, Tune tune) {
    if (audio)
        audio->tune = tune;
}

void audio_listen(Audio *audio, Vec3 eye, Vec3 target) {
    if (!audio)
        return;
    audio->foley.eye = eye;
    audio->foley.target = target;
}

// Hands the device whatever the foley has decided on.
static void perform(Audio *audio) {
    Foley *foley = &audio->foley;
    for (int i = 0; i < foley->shot_count; i++)
        device_play(audio->device, foley->shots[i].sound, foley->shots[i].tone);
    foley->shot_count = 0;
    for (Loop loop = 0; loop < LOOP_COUNT; loop++) {
        if (foley->loops[loop].gain > 0)
            device_hold(audio->device, loop, foley->loops[loop]);
        foley->loops[loop].gain = 0;
    }
}

void audio_cue(Audio *audio, Cue cue) {
    audio_cue_step(audio, cue, 0);
}

void audio_cue_step(Audio *audio, Cue cue, int step) {
    if (!is_audible(audio))
        return;
    foley_cue(&audio->foley, cue, step);
    perform(audio);
}

void audio_events(Audio *audio, const Event *events, int count) {
    if (!is_audible(audio))
        return;
    for (int i = 0; i < count; i++)
        foley_event(&audio->foley, &events[i]);
    perform(audio);
}

void audio_follow(Audio *audio, const Attempt *attempt) {
    if (!is_audible(audio))
        return;
    foley_follow(&audio->foley, &attempt->state);
    perform(audio);
}

void audio_creak(Audio *audio, Vec3 at, double speed) {
    if (!is_audible(audio))
        return;
    foley_creak(&audio->foley, at, speed);
    perform(audio);
}
