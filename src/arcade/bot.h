// A player of Arcade, made of code.
#pragma once

#include "arcade/arcade.h"
#include "live/bot.h"

// Call before every tick.
Steer arcade_bot_steer(Bot *bot, const Arcade *arcade);
