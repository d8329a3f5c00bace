#include "cli/commands.h"
#include "cli/inputs.h"
#include "cli/session.h"
#include "screens/puzzle/puzzle.h"

static int shot(const Arguments *arguments) {
    Rehearsal rehearsal = {.at = -1};
    if (!option_real(arguments, "--at", 0, MAX_TIME_LIMIT, &rehearsal.at))
        return STATUS_USAGE;
    Level level;
    Moves moves;
    int status = inputs_load(arguments, &level, &moves);
    if (status != STATUS_DONE)
        return status;
    Game *game = session_start(arguments, GAME_OFFSCREEN, &status);
    if (game) {
        Error error;
        puzzle_rehearse(game, (PuzzleOptions){.level = level, .moves = &moves}, rehearsal);
        game_frame(game, 0);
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
