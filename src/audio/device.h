// The sound device: SDL_mixer streams the music, and our mixer adds the effects on SDL's thread.
#pragma once

#include "audio/sounds.h"

typedef struct Device Device;

// NULL, after a word on standard error, if the system has no sound at all. With no output it is silent until one is
// plugged in. `data_folder` must outlive it.
Device *device_open(const char *data_folder);
void device_close(Device *device);
// Once a frame: fades toward the tune, ends the loops that were not held since the last call, and reads a clip ahead.
void device_update(Device *device, Volumes volumes, Tune tune);

void device_play(Device *device, Sound sound, Tone tone);
void device_hold(Device *device, Loop loop, Tone tone);
