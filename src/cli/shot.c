#include "cli/commands.h"
#include "cli/inputs.h"
#include "cli/session.h"
#include "game/routes.h"
#include "sim/roll.h"

#define FRAME (1.0 / 60) // seconds
#define SETTLING 2.0     // for all that fades in while sculpting
#define SEEING_OFF 1.0   // after the end of a roll, before the screen moves on

static void play_ahead(Game *game, double seconds) {
    for (int frame = 0; frame * FRAME < seconds; frame++)
        game_frame_unseen(game, lesser(seconds - frame * FRAME, FRAME));
}

// Takes the level over. With `at` below 0 it stays sculpting.
static void play_to(Game *game, Level level, const Moves *moves, double at) {
    double end = at < 0 ? 0 : roll_moves(&level, moves).time;
    game->settings.steady_crawls = true;
    game->routes->puzzle(game, (PuzzleOptions){.level = level, .moves = moves});
    game_frame_unseen(game, 0);
    input_feed(&game->input, ACTION_RELEASE, at < 0 ? 0 : 1);
    play_ahead(game, at < 0 ? SETTLING : lesser(at, end + SEEING_OFF));
    game_frame(game, 0);
}

static int shot(const Arguments *arguments) {
    double at = -1;
    if (!option_real(arguments, "--at", 0, MAX_TIME_LIMIT, &at))
        return STATUS_USAGE;
    Level level;
    Moves moves;
    int status = inputs_load(arguments, &level, &moves);
    if (status != STATUS_DONE)
        return status;
    Game *game = session_start(arguments, GAME_OFFSCREEN, &status);
    if (game) {
        Error error;
        play_to(game, level, &moves, at);
        if (!target_save_png(&game->target, option_text(arguments, "--out"), &error))
            status = report_failure(&error);
        game_destroy(game);
    } else {
        level_free(&level);
    }
    moves_free(&moves);
    return status;
}

const Command SHOT_COMMAND = {
    .name = "shot",
    .operands = "LEVEL",
    .summary = "save one frame as the player sees it",
    .min_operands = 1,
    .max_operands = 1,
    .options = {{.name = "--out", .value = "PNG", .help = "where to write it", .required = true, .is_output = true},
                {.name = "--moves", .value = "FILE", .help = "sculpt the ground with these moves first"},
                {.name = "--solution", .help = "sculpt it with the level's own solution"},
                {.name = "--at", .value = "SECONDS", .help = "so far into the roll (default: while sculpting)"},
                SIZE_OPTION,
                QUALITY_OPTION},
    .run = shot};
