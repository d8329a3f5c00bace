// Whole games played by bots, and recorded.
#pragma once

#include "live/bot.h"
#include "replay/replay.h"

Replay replay_of_arcade_bot(uint64_t seed, Bot bot);
// Each plays a game that has not yet ticked to its end, and leaves it for the caller to look at.
Replay replay_of_rush_bot(Rush *rush, const Level *level, Bot bot, Places route);
Replay replay_of_brawl_bots(Brawl *brawl, const BotKind *kinds);
