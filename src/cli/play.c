#include <stdio.h>
#include <string.h>

#include "cli/commands.h"
#include "cli/inputs.h"
#include "cli/session.h"
#include "game/routes.h"
#include "share/file_names.h"

static void report_any_fault(const Arguments *arguments) {
    Level level;
    Moves none;
    if (inputs_load(arguments, &level, &none) != STATUS_DONE)
        return;
    level_free(&level);
    moves_free(&none);
}

static int play(const Arguments *arguments) {
    const char *path = arguments->operand_count > 0 ? arguments->operands[0] : NULL;
    if (path && !strpbrk(path, "./\\") && !file_info(path).exists && !input_is_code(path))
        return report_usage(arguments->command, "'%s' is neither a command nor a file", path);
    int status;
    Game *game = session_start(arguments, GAME_PLAYED, &status);
    if (!game && path && status == STATUS_FAILED && !path_is_course(path))
        report_any_fault(arguments); // with no window to show it in
    if (!game)
        return status;
    game->routes->title(game);
    return session_run(game, !path || game->routes->any_file(game, path));
}

const Command PLAY_COMMAND = {.name = "",
                              .operands = "[LEVEL]",
                              .summary = "play",
                              .max_operands = 1,
                              .options = {SIZE_OPTION, QUALITY_OPTION},
                              .run = play};
