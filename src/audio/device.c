#include "audio/device.h"

#include "base/file.h"
#include "base/memory.h"
#include "platform/host.h"

#include <SDL.h>
#include <SDL_mixer.h>

// A page mixes between its frames, and so needs more in hand.
enum { BUFFER_FRAMES = 16 * MIXER_BLOCK, PAGE_BUFFER_FRAMES = 32 * MIXER_BLOCK };

static const Sound LOOP_SOUNDS[LOOP_COUNT] = {
    [LOOP_ROLL] = SOUND_ROLL, [LOOP_RUSH] = SOUND_RUSH, [LOOP_CREAK] = SOUND_CREAK, [LOOP_RUMBLE] = SOUND_RUMBLE};

struct Device {
    const char *data_folder;
    bool is_open;
    SDL_atomic_t was_added; // an output, since the last update; SDL tells it on any thread
    SDL_atomic_t was_lost;  // the one that is open
    SDL_mutex *lock;        // of the mixer; SDL_mixer is never called under it, as its thread takes its own lock first
    Mixer mixer;
    bool held[LOOP_COUNT];
    SoundClips clips;
    int fetched; // how many of the sounds, in order, are known to be at hand
    Tune tune;
    Mix_Music *music; // NULL for TUNE_NONE, or a tune that cannot be read
    bool tune_missing[TUNE_NONE];
};

static void SDLCALL mix(void *context, Uint8 *bytes, int size) {
    Device *device = context;
    SDL_LockMutex(device->lock);
    mixer_render(&device->mixer, (Frame *)bytes, size / (int)sizeof(Frame));
    SDL_UnlockMutex(device->lock);
}

static int SDLCALL watch_outputs(void *context, SDL_Event *event) {
    Device *device = context;
    if (event->type == SDL_AUDIODEVICEADDED && !event->adevice.iscapture)
        SDL_AtomicSet(&device->was_added, 1);
    if (event->type == SDL_AUDIODEVICEREMOVED && !event->adevice.iscapture)
        SDL_AtomicSet(&device->was_lost, 1);
    return 0;
}

static void open_output(Device *device) {
    // With no change of format allowed, SDL converts whatever the hardware wants.
    int frames = host_is_page() ? PAGE_BUFFER_FRAMES : BUFFER_FRAMES;
    device->is_open = Mix_OpenAudioDevice(MIXER_RATE, AUDIO_F32SYS, 2, frames, NULL, 0) == 0;
    if (device->is_open)
        Mix_SetPostMix(mix, device);
    else
        fprintf(stderr, "terraputt: playing without sound: %s\n", SDL_GetError());
}

static void close_output(Device *device) {
    if (!device->is_open)
        return;
    Mix_FreeMusic(device->music);
    Mix_SetPostMix(NULL, NULL);
    Mix_CloseAudio();
    device->is_open = false;
    device->music = NULL;
    device->tune = TUNE_NONE;
    device->mixer = (Mixer){0};
}

// An output that is unplugged gives way to whichever is left, or to the next that is plugged in.
static void follow_outputs(Device *device) {
    bool was_lost = SDL_AtomicSet(&device->was_lost, 0);
    bool was_added = SDL_AtomicSet(&device->was_added, 0);
    if (was_lost)
        close_output(device);
    if ((was_lost || was_added) && !device->is_open)
        open_output(device);
}

Device *device_open(const char *data_folder) {
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        fprintf(stderr, "terraputt: playing without sound: %s\n", SDL_GetError());
        return NULL;
    }
    Device *device = NEW(Device, 1);
    device->data_folder = data_folder;
    device->lock = SDL_CreateMutex();
    device->tune = TUNE_NONE;
    SDL_AddEventWatch(watch_outputs, device);
    open_output(device);
    return device;
}

void device_close(Device *device) {
    if (!device)
        return;
    SDL_DelEventWatch(watch_outputs, device);
    close_output(device);
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    SDL_DestroyMutex(device->lock);
    sound_clips_free(&device->clips);
    free(device);
}

static Path tune_path(const Device *device, Tune tune) {
    return path_format("%s/music/%s.ogg", device->data_folder, tune_name(tune));
}

static void start_tune(Device *device, Tune tune) {
    Mix_FreeMusic(device->music);
    device->music = NULL;
    device->tune = tune;
    if (tune == TUNE_NONE || device->tune_missing[tune])
        return;
    Path path = tune_path(device, tune);
    device->music = Mix_LoadMUS(path.text);
    if (!device->music || Mix_PlayMusic(device->music, -1) != 0) {
        fprintf(stderr, "terraputt: %s: cannot play this tune: %s\n", path.text, Mix_GetError());
        device->tune_missing[tune] = true;
    }
}

// Ears hear ratios, so a slider that is to feel even must bend.
static float slider_gain(double slider) {
    return (float)pow(clamp(slider, 0, 1), 1.5);
}

void device_update(Device *device, Volumes volumes, Tune tune) {
    follow_outputs(device);
    if (!device->is_open)
        return;
    bool is_heard = volumes.master > 0 && volumes.music > 0;
    // A page downloads no tune that would not be heard.
    if (tune != TUNE_NONE && tune != device->tune &&
        ((host_is_page() && !is_heard) || !host_has_data(tune_path(device, tune).text)))
        tune = TUNE_NONE;
    Mixer *mixer = &device->mixer;
    SDL_LockMutex(device->lock);
    mixer->music_volume = slider_gain(volumes.master) * slider_gain(volumes.music);
    mixer->effects_volume = slider_gain(volumes.master) * slider_gain(volumes.effects);
    bool faded_out = tune != device->tune && mixer->music_fade == 0;
    mixer->music_wanted = tune == device->tune || faded_out;
    for (Loop loop = 0; loop < LOOP_COUNT; loop++) {
        if (!device->held[loop])
            mixer_drop(mixer, loop);
        device->held[loop] = false;
    }
    SDL_UnlockMutex(device->lock);

    if (faded_out)
        start_tune(device, tune);
    else if (device->fetched < SOUND_COUNT && sound_fetch(device->data_folder, device->fetched))
        device->fetched++;
}

void device_play(Device *device, Sound sound, Tone tone) {
    if (!device->is_open)
        return;
    const Clip *clip = sound_clip(&device->clips, device->data_folder, sound);
    if (!clip)
        return;
    SDL_LockMutex(device->lock);
    mixer_play(&device->mixer, clip, tone);
    if (sound_info(sound).ducks)
        device->mixer.duck = int_max(device->mixer.duck, clip->length * 2 / 3); // the rest is its echo
    SDL_UnlockMutex(device->lock);
}

void device_hold(Device *device, Loop loop, Tone tone) {
    if (!device->is_open)
        return;
    const Clip *clip = sound_clip(&device->clips, device->data_folder, LOOP_SOUNDS[loop]);
    if (!clip)
        return;
    device->held[loop] = true;
    SDL_LockMutex(device->lock);
    mixer_hold(&device->mixer, loop, clip, tone);
    SDL_UnlockMutex(device->lock);
}
