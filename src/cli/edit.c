#include "cli/commands.h"
#include "cli/session.h"
#include "game/routes.h"

static int edit(const Arguments *arguments) {
    int status;
    Game *game = session_start(arguments, GAME_PLAYED, &status);
    if (!game)
        return status;
    game->routes->title(game);
    return session_run(game,
                       game->routes->edit_file(game, arguments->operand_count > 0 ? arguments->operands[0] : NULL));
}

const Command EDIT_COMMAND = {.name = "edit",
                              .operands = "[FILE]",
                              .summary = "open the editor on a level, or its lab on a blob",
                              .max_operands = 1,
                              .options = {SIZE_OPTION, QUALITY_OPTION},
                              .run = edit};
