// The command that opens the game at the setting up of a Party.
#include "cli/commands.h"
#include "cli/session.h"
#include "game/routes.h"

static int party(const Arguments *arguments) {
    int status;
    Game *game = session_start(arguments, GAME_PLAYED, &status);
    if (!game)
        return status;
    game->routes->title(game);
    const char *course = arguments->operand_count > 0 ? arguments->operands[0] : NULL;
    return session_run(game, game->routes->party_on_course(game, course));
}

const Command PARTY_COMMAND = {.name = "party",
                               .operands = "[COURSE]",
                               .summary = "take turns with friends, on a world, a folder of levels or a pack",
                               .max_operands = 1,
                               .options = {SIZE_OPTION, QUALITY_OPTION},
                               .run = party};
