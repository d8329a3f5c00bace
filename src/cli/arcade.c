#include "game/routes.h"

#include <inttypes.h>
#include <stdio.h>

#include "cli/commands.h"
#include "cli/session.h"
#include "platform/fresh_seed.h"
#include "replay/bot_games.h"
#include "replay/store.h"

static int play_by_bot(const Arguments *arguments, uint64_t seed, BotKind kind) {
    Replay replay = replay_of_arcade_bot(seed, (Bot){.kind = kind});
    const char *out = option_text(arguments, "--out");
    Error error;
    bool saved = !out || replay_save(&replay, out, &error);
    if (saved)
        printf(option_text(arguments, "--json")
                   ? "{\"wave\": %d, \"score\": %d, \"time\": %.3f, \"checksum\": \"%016" PRIx64 "\"}\n"
                   : "wave %d, score %d, after %.1f s; checksum %016" PRIx64 "\n",
               replay.waves, replay.score, replay.ticks * TICK, replay.checksum);
    replay_free(&replay);
    return saved ? STATUS_DONE : report_failure(&error);
}

static int arcade(const Arguments *arguments) {
    uint64_t seed = fresh_seed();
    int bot = -1, status;
    if (!option_seed(arguments, "--seed", &seed) || !option_choice(arguments, "--bot", BOT_NAMES, BOT_KIND_COUNT, &bot))
        return STATUS_USAGE;
    if (bot >= 0)
        return play_by_bot(arguments, seed, bot);
    if (option_text(arguments, "--out") || option_text(arguments, "--json"))
        return report_usage(arguments->command, "--out and --json go with --bot");
    Game *game = session_start(arguments, GAME_PLAYED, &status);
    if (!game)
        return status;
    game->routes->title(game);
    game->routes->arcade(game, seed);
    return session_run(game, true);
}

const Command ARCADE_COMMAND = {
    .name = "arcade",
    .operands = "",
    .summary = "play Arcade, or let a bot play a whole game without a window",
    .options = {{.name = "--seed", .value = "N", .help = "one seed always gives the same islands"},
                {.name = "--bot", .value = "NAME", .help = "idle, clumsy or skilled"},
                {.name = "--out", .value = "REPLAY", .help = "where to write the bot's game", .is_output = true},
                {.name = "--json", .help = "print the bot's result as JSON"},
                SIZE_OPTION,
                QUALITY_OPTION},
    .run = arcade};
