#include <stdio.h>
#include <string.h>

#include "cli/commands.h"
#include "cli/session.h"
#include "game/routes.h"
#include "level/read.h"

static int play(const Arguments *arguments) {
    const char *path = arguments->operand_count > 0 ? arguments->operands[0] : NULL;
    if (path && !strpbrk(path, "./\\") && !file_info(path).exists)
        return report_usage(arguments->command, "'%s' is neither a command nor a file", path);
    int status;
    Game *game = session_start(arguments, GAME_PLAYED, &status);
    Level level = {0};
    Error error;
    if (!game && path && status == STATUS_FAILED && !level_load(path, &level, NULL, &error))
        report_failure(&error); // with no window to show it in
    level_free(&level);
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
