#include "cli/session.h"

#include "screens/routes.h"

Game *session_start(const Arguments *arguments, GameMode mode, int *status) {
    GameOptions options = {.mode = mode, .quality = QUALITY_UNCHOSEN, .routes = &ROUTES};
    *status = STATUS_USAGE;
    if (!option_size(arguments, "--size", &options.width, &options.height) ||
        !option_choice(arguments, "--quality", QUALITY_NAMES, QUALITY_COUNT, &options.quality))
        return NULL;
    Error error;
    Game *game = game_create(options, &error);
    *status = game ? STATUS_DONE : report_failure(&error);
    return game;
}

int session_run(Game *game, bool opened) {
    double rest;
    while (game_step(game, &rest))
        SDL_Delay((Uint32)(1000 * rest));
    game_destroy(game);
    return opened ? STATUS_DONE : STATUS_FAILED;
}
