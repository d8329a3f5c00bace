#include "cli/session.h"

#include "platform/alert.h"
#include "platform/host.h"
#include "screens/routes.h"

// A double click gives no command and no option.
static bool is_as_a_desktop_starts_it(const Arguments *arguments) {
    for (int i = 0; i < MAX_OPTIONS; i++)
        if (arguments->values[i])
            return false;
    return !*arguments->command->name;
}

Game *session_start(const Arguments *arguments, GameMode mode, int *status) {
    GameOptions options = {.mode = mode, .quality = QUALITY_UNCHOSEN, .routes = &ROUTES};
    *status = STATUS_USAGE;
    if (!option_size(arguments, "--size", &options.width, &options.height) ||
        !option_choice(arguments, "--quality", QUALITY_NAMES, QUALITY_COUNT, &options.quality))
        return NULL;
    host_return_freed_memory();
    Error error;
    Game *game = game_create(options, &error);
    *status = game ? STATUS_DONE : report_failure(&error);
    if (!game && mode == GAME_PLAYED && is_as_a_desktop_starts_it(arguments))
        alert_if_unheard(&error);
    return game;
}

static bool step(void *game, double *rest) {
    return game_step(game, rest);
}

static void end(void *game) {
    game_destroy(game);
}

int session_run(Game *game, bool opened) {
    host_run((FrameLoop){step, end, game});
    return opened ? STATUS_DONE : STATUS_FAILED;
}
