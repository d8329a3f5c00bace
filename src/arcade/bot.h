// Players made of code. They say only what a player can, and are heard only after a player's delay.
#pragma once

#include "arcade/arcade.h"

typedef enum BotKind { BOT_IDLE, BOT_SKILLED, BOT_KIND_COUNT } BotKind;
extern const char *const BOT_NAMES[BOT_KIND_COUNT];

enum { BOT_DELAY = 15 }; // steers: a quarter of a second

// Start from a kind and zeros.
typedef struct Bot {
    BotKind kind;
    bool no_hill;
    Steer pending[BOT_DELAY]; // decided and not yet done, the oldest first
    Steer done;
    Vec2 hill;
    int hill_time; // steers since the last hill began
} Bot;

// Call before every tick.
Steer bot_steer(Bot *bot, const Arcade *arcade);
