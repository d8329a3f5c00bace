// The command that plays a Rush course, or has a bot run it.
#include <inttypes.h>

#include "cli/commands.h"
#include "cli/inputs.h"
#include "cli/session.h"
#include "game/routes.h"
#include "replay/bot_games.h"
#include "replay/store.h"
#include "rush/bot.h"

static void print_run(const Rush *rush, bool as_json) {
    static const char *const MEDALS[RUSH_MEDAL_COUNT] = {
        [RUSH_NO_MEDAL] = "none", [RUSH_BRONZE] = "bronze", [RUSH_SILVER] = "silver", [RUSH_GOLD] = "gold"};
    const Level *level = &rush->live.level;
    bool finished = rush->phase == RUSH_FINISHED;
    double time = rush->tick * TICK;
    const char *medal = MEDALS[finished ? rush_medal_for(level->rush.gold, time) : RUSH_NO_MEDAL];
    int beacons = attempt_result(rush->live.attempt).beacons;
    if (as_json)
        printf("{\"finished\": %s, \"time\": %.3f, \"medal\": \"%s\", \"losses\": %d, \"beacons\": %d, "
               "\"checksum\": \"%016" PRIx64 "\"}\n",
               finished ? "true" : "false", time, medal, rush->losses, beacons, rush_checksum(rush));
    else
        printf("%s %.2f s; medal: %s; balls lost: %d; beacons: %d of %d; checksum %016" PRIx64 "\n",
               finished ? "finished in" : "gave up after", time, medal, rush->losses, beacons, level->beacon_count,
               rush_checksum(rush));
}

static int play_by_bot(const Arguments *arguments, const Level *level, BotKind kind) {
    Error error;
    Places route = rush_route(level, kind == BOT_CLUMSY || option_text(arguments, "--safe"));
    if (kind != BOT_IDLE && route.count == 0) {
        error_set(&error,
                  "%s: the bot cannot play a course that has no route; list the places on its way, as in "
                  "'rush: {gold: 20, route: [[6, 2], [12, 6]]}'",
                  inputs_name(arguments));
        return report_failure(&error);
    }
    Rush *rush = rush_create(level, RULES_VERSION);
    Replay replay = replay_of_rush_bot(rush, level, (Bot){.kind = kind}, route);
    const char *out = option_text(arguments, "--out");
    bool saved = !out || replay_save(&replay, out, &error);
    if (saved)
        print_run(rush, option_text(arguments, "--json"));
    replay_free(&replay);
    rush_destroy(rush);
    return saved ? STATUS_DONE : report_failure(&error);
}

static int load_course(const Arguments *arguments, Level *level) {
    Moves none;
    int status = inputs_load(arguments, level, &none);
    if (status != STATUS_DONE)
        return status;
    moves_free(&none);
    if (level->has_rush)
        return STATUS_DONE;
    level_free(level);
    Error error;
    error_set(&error, "%s: this level is no Rush course; give it a time to beat, as in 'rush: {gold: 20}'",
              inputs_name(arguments));
    return report_failure(&error);
}

static int play_in_window(const Arguments *arguments) {
    int status;
    Game *game = session_start(arguments, GAME_PLAYED, &status);
    if (!game)
        return status;
    game->routes->title(game);
    if (arguments->operand_count > 0)
        return session_run(game, game->routes->any_file(game, arguments->operands[0]));
    game->routes->rush_courses(game);
    return session_run(game, true);
}

static int rush(const Arguments *arguments) {
    int bot = -1;
    if (!option_choice(arguments, "--bot", BOT_NAMES, BOT_KIND_COUNT, &bot))
        return STATUS_USAGE;
    if (bot < 0 &&
        (option_text(arguments, "--out") || option_text(arguments, "--json") || option_text(arguments, "--safe")))
        return report_usage(arguments->command, "--safe, --out and --json go with --bot");
    if (arguments->operand_count == 0)
        return bot < 0 ? play_in_window(arguments) : report_usage(arguments->command, "name a level for the bot");
    Level level;
    int status = load_course(arguments, &level);
    if (status != STATUS_DONE)
        return status;
    status = bot < 0 ? play_in_window(arguments) : play_by_bot(arguments, &level, bot);
    level_free(&level);
    return status;
}

const Command RUSH_COMMAND = {
    .name = "rush",
    .operands = "[LEVEL]",
    .summary = "race through a Rush course, or let a bot run it without a window",
    .max_operands = 1,
    .options = {{.name = "--bot", .value = "NAME", .help = "idle, clumsy or skilled"},
                {.name = "--safe", .help = "send the bot by the safe route, as the clumsy one always goes"},
                {.name = "--out", .value = "REPLAY", .help = "where to write the bot's run", .is_output = true},
                {.name = "--json", .help = "print the bot's result as JSON"},
                SIZE_OPTION,
                QUALITY_OPTION},
    .run = rush};
