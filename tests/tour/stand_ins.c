// What would make the tour slow, or differ from run to run. The linker puts each in the place of the game's own.
#include "arcade/bot.h"
#include "generate/generate.h"
#include "level/read.h"
#include "replay/replay.h"
#include "rush/bot.h"
#include "support/check.h"
#include "tour/tour.h"

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
bool tour_bot_plays;

// A millisecond passes at each look, so whatever takes a share of a frame does the same work on any machine.
REPLACE(double, clock_seconds, (void)) {
    static int looks;
    return 0.001 * ++looks;
}

REPLACE(int, day_today, (void)) {
    return 20500;
}

REPLACE(uint64_t, fresh_seed, (void)) {
    return 1;
}

REPLACE(bool, generator_step, (Generator * generator)) {
    (void)generator;
    return true;
}

REPLACE(Level, generator_finish, (Generator * generator)) {
    Level level;
    Error error;
    generator_destroy(generator);
    assert_true(level_load(SOURCE_DIR "/tests/samples/1/level.yaml", &level, NULL, &error));
    return level;
}

REPLACE(void, replay_tick_arcade, (Replay * replay, Arcade *arcade, Steer steer)) {
    static Bot bot = {.kind = BOT_SKILLED};
    __real_replay_tick_arcade(replay, arcade,
                              tour_bot_plays ? arcade_bot_steer(&bot, arcade) : (Steer){.lean_x = FULL_LEAN});
    (void)steer;
}

REPLACE(void, replay_tick_rush, (Replay * replay, Rush *rush, Steer steer)) {
    static RushBot bot;
    const Level *level = &rush->live.level;
    if (tour_bot_plays && rush->tick == 0)
        bot = rush_bot_make((Bot){.kind = BOT_SKILLED}, level, rush_route(level, false));
    __real_replay_tick_rush(replay, rush, tour_bot_plays ? rush_bot_steer(&bot, rush) : steer);
    if (tour_bot_plays && !rush_is_running(rush))
        rush_bot_free(&bot);
}

// After its first seconds, a round leaps to its end.
REPLACE(void, replay_tick_brawl, (Replay * replay, Brawl *brawl, const Steer *steers)) {
    if (brawl->tick == 2 * TICKS_PER_SECOND)
        brawl->tick += brawl_ticks_left(brawl) - 1;
    __real_replay_tick_brawl(replay, brawl, steers);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-identifier-naming)
