// A player of Brawl, made of code. It races for the cup, rams rivals who are ahead, and heaves under those near an
// edge.
#pragma once

#include "brawl/brawl.h"
#include "live/bot.h"

// With luck of its own, which the round's seed and its seat fix.
Bot brawl_bot_make(BotKind kind, BrawlSetup setup, int player);
// Call before every tick.
Steer brawl_bot_steer(Bot *bot, const Brawl *brawl, int player);
