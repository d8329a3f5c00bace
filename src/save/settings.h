// The player's settings, and their file.
#pragma once

#include "input/bindings.h"
#include "language/language.h"
#include "save/store.h"

enum { QUALITY_UNCHOSEN = -1 };

typedef struct Settings {
    int width, height; // of the window
    bool full_screen, vsync;
    int frame_cap;        // frames a second
    int quality;          // a Quality, or QUALITY_UNCHOSEN before the first start
    bool full_resolution; // the scene keeps every pixel even when frames are slow

    double volume, music_volume, effects_volume; // from 0 to 1

    double camera_speed; // 1 is the usual
    bool invert_turn, invert_tilt;

    char language[LANGUAGE_CODE_SIZE];
    double text_scale;
    bool reduced_shake, reduced_flash;
    bool slow_arcade;
    bool steady_crawls; // a roll does not speed up while its balls crawl

    char ball[32], trail[32]; // the names of the chosen looks, or "" for the plain ones
    char author[128];         // of new levels and courses

    char site[256]; // the address of the game on the web, which makes shared codes into links; or ""

    int party_players;
    int party_rolls;
    char party_names[4][32];

    Bindings bindings;
} Settings;

Settings settings_defaults(void);

extern const FileKind SETTINGS_FILE;
