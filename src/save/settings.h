// The player's settings, and their file.
#pragma once

#include "base/error.h"
#include "platform/bindings.h"

enum { SETTINGS_FORMAT = 1, QUALITY_UNCHOSEN = -1 };

typedef struct Settings {
    int width, height; // of the window
    bool full_screen, vsync;
    int frame_cap; // frames a second
    int quality;   // a Quality, or QUALITY_UNCHOSEN before the first start

    double volume, music_volume, effects_volume; // from 0 to 1

    double camera_speed; // 1 is the usual
    bool invert_turn, invert_tilt;

    int language; // a Language
    double text_scale;
    bool reduced_shake, reduced_flash;
    bool slow_arcade;

    Bindings bindings;
} Settings;

Settings settings_defaults(void);
// Keys that the file leaves out get their defaults. On failure all do.
bool settings_load(const char *path, Settings *settings, Error *error);
void settings_write(const Settings *settings, Text *out);
