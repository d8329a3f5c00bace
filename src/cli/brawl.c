// The command that plays Brawl, or has bots play a round.
#include <inttypes.h>
#include <string.h>

#include "cli/commands.h"
#include "cli/session.h"
#include "game/routes.h"
#include "platform/fresh_seed.h"
#include "replay/bot_games.h"
#include "replay/store.h"

// -1 if the first `length` bytes name none.
static int bot_named(const char *name, size_t length) {
    for (int kind = 0; kind < BOT_KIND_COUNT; kind++)
        if (strlen(BOT_NAMES[kind]) == length && strncmp(BOT_NAMES[kind], name, length) == 0)
            return kind;
    return -1;
}

// Returns how many there are, or 0 if the list is wrong.
static int read_bots(const char *list, BotKind *kinds) {
    for (int count = 0; count < MAX_PLAYERS; count++) {
        size_t length = strcspn(list, ",");
        int kind = bot_named(list, length);
        if (kind < 0)
            return 0;
        kinds[count] = (BotKind)kind;
        if (list[length] == '\0')
            return count + 1;
        list += length + 1;
    }
    return 0;
}

static void print_round(const Brawl *brawl, bool as_json) {
    printf(as_json ? "{\"scores\": [" : "scores ");
    for (int i = 0; i < brawl->setup.players; i++)
        printf("%s%d", i > 0 ? ", " : "", brawl->players[i].score);
    printf(as_json ? "], \"time\": %.3f, \"checksum\": \"%016" PRIx64 "\"}\n"
                   : " after %.1f s; checksum %016" PRIx64 "\n",
           brawl->tick * TICK, brawl_checksum(brawl));
}

static int play_by_bots(const Arguments *arguments, uint64_t seed) {
    BotKind kinds[MAX_PLAYERS];
    int players = read_bots(option_text(arguments, "--bots"), kinds);
    if (players < MIN_PLAYERS)
        return report_usage(arguments->command, "--bots takes %d to %d of idle, clumsy and skilled, as in skilled,idle",
                            MIN_PLAYERS, MAX_PLAYERS);
    Brawl *brawl = brawl_create((BrawlSetup){seed, players, USUAL_GRAZERS}, RULES_VERSION);
    Replay replay = replay_of_brawl_bots(brawl, kinds);
    const char *out = option_text(arguments, "--out");
    Error error;
    bool saved = !out || replay_save(&replay, out, &error);
    if (saved)
        print_round(brawl, option_text(arguments, "--json"));
    replay_free(&replay);
    brawl_destroy(brawl);
    return saved ? STATUS_DONE : report_failure(&error);
}

static int brawl(const Arguments *arguments) {
    uint64_t seed = fresh_seed();
    if (!option_seed(arguments, "--seed", &seed))
        return STATUS_USAGE;
    if (option_text(arguments, "--bots"))
        return play_by_bots(arguments, seed);
    if (option_text(arguments, "--out") || option_text(arguments, "--json"))
        return report_usage(arguments->command, "--out and --json go with --bots");
    int status;
    Game *game = session_start(arguments, GAME_PLAYED, &status);
    if (!game)
        return status;
    game->routes->title(game);
    game->routes->brawl(game, seed);
    return session_run(game, true);
}

const Command BRAWL_COMMAND = {
    .name = "brawl",
    .operands = "",
    .summary = "play Brawl, or let bots play a round without a window",
    .options = {{.name = "--seed", .value = "N", .help = "one seed always gives the same island"},
                {.name = "--bots", .value = "NAMES", .help = "2 to 4 of idle, clumsy and skilled, with commas between"},
                {.name = "--out", .value = "REPLAY", .help = "where to write the bots' round", .is_output = true},
                {.name = "--json", .help = "print the bots' result as JSON"},
                SIZE_OPTION,
                QUALITY_OPTION},
    .run = brawl};
