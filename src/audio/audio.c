#include "audio/audio.h"

#include "audio/chooser.h"
#include "audio/device.h"
#include "base/memory.h"

#include <SDL_timer.h>

struct Audio {
    char *data_folder;
    bool started;
    Device *device; // NULL before the start, and where there is none
    Volumes volumes;
    Tune tune;
    Chooser chooser;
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

// Hands the device whatever the chooser has decided on.
static void play_requests(Audio *audio) {
    Chooser *chooser = &audio->chooser;
    for (int i = 0; i < chooser->request_count; i++)
        device_play(audio->device, chooser->requests[i].sound, chooser->requests[i].tone);
    chooser->request_count = 0;
    for (Loop loop = 0; loop < LOOP_COUNT; loop++) {
        if (chooser->loops[loop].gain > 0)
            device_hold(audio->device, loop, chooser->loops[loop]);
        chooser->loops[loop].gain = 0;
    }
}

void audio_update(Audio *audio) {
    if (audio && !audio->started) {
        audio->started = true;
        audio->device = device_open(audio->data_folder);
    }
    if (!is_audible(audio))
        return;
    chooser_end_frame(&audio->chooser, (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency());
    play_requests(audio);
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
    audio->chooser.eye = eye;
    audio->chooser.target = target;
}

void audio_cue(Audio *audio, Cue cue) {
    audio_cue_step(audio, cue, 0);
}

void audio_cue_step(Audio *audio, Cue cue, int step) {
    if (!is_audible(audio))
        return;
    chooser_cue(&audio->chooser, cue, step);
    play_requests(audio);
}

void audio_events(Audio *audio, const Event *events, int count) {
    if (!is_audible(audio))
        return;
    for (int i = 0; i < count; i++)
        chooser_event(&audio->chooser, &events[i]);
    play_requests(audio);
}

void audio_follow(Audio *audio, const Attempt *attempt) {
    if (!is_audible(audio))
        return;
    chooser_follow(&audio->chooser, attempt);
    play_requests(audio);
}

void audio_creak(Audio *audio, Vec3 at, double speed) {
    if (!is_audible(audio))
        return;
    chooser_creak(&audio->chooser, at, speed);
}
