#include "replay/bot_games.h"

#include "arcade/bot.h"
#include "brawl/bot.h"
#include "rush/bot.h"

Replay replay_of_arcade_bot(uint64_t seed, Bot bot) {
    Arcade *arcade = arcade_create(seed, RULES_VERSION);
    Replay replay = replay_begin_arcade(arcade);
    while (arcade->phase != ARCADE_OVER && arcade->tick < MAX_REPLAY_TICKS) {
        if (arcade->phase == ARCADE_CLEARED)
            arcade_next_island(arcade);
        replay_tick_arcade(&replay, arcade, arcade_bot_steer(&bot, arcade));
    }
    replay_end_arcade(&replay, arcade);
    arcade_destroy(arcade);
    return replay;
}

Replay replay_of_rush_bot(Rush *rush, const Level *level, Bot bot, Places route) {
    RushBot player = rush_bot_make(bot, level, route);
    Replay replay = replay_begin_rush(rush, level);
    while (rush_is_running(rush) && !rush_bot_gives_up(&player, rush))
        replay_tick_rush(&replay, rush, rush_bot_steer(&player, rush));
    replay_end_rush(&replay, rush);
    rush_bot_free(&player);
    return replay;
}

Replay replay_of_brawl_bots(Brawl *brawl, const BotKind *kinds) {
    Bot bots[MAX_PLAYERS];
    Steer steers[MAX_PLAYERS] = {0};
    for (int i = 0; i < brawl->setup.players; i++)
        bots[i] = brawl_bot_make(kinds[i], brawl->setup, i);
    Replay replay = replay_begin_brawl(brawl);
    while (brawl_is_running(brawl)) {
        for (int i = 0; i < brawl->setup.players; i++)
            steers[i] = brawl_bot_steer(&bots[i], brawl, i);
        replay_tick_brawl(&replay, brawl, steers);
    }
    replay_end_brawl(&replay, brawl);
    return replay;
}
