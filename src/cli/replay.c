#include <inttypes.h>
#include <stdio.h>

#include "cli/commands.h"
#include "cli/session.h"
#include "game/routes.h"
#include "replay/playback.h"
#include "replay/store.h"

static int replay_file(const Arguments *arguments) {
    const char *path = arguments->operands[0];
    Replay replay;
    Error error;
    if (!replay_load(path, &replay, &error))
        return report_failure(&error);
    int status;
    if (option_text(arguments, "--verify")) {
        status = replay_verify(&replay, path, &error) ? STATUS_DONE : report_failure(&error);
        if (status == STATUS_DONE)
            printf("verified: %d ticks, score %d, checksum %016" PRIx64 "\n", replay.ticks, replay.score,
                   replay.checksum);
    } else {
        Game *game = session_start(arguments, GAME_PLAYED, &status);
        if (game) {
            game->routes->replay_viewer(game, replay, path);
            return session_run(game, true);
        }
    }
    replay_free(&replay);
    return status;
}

const Command REPLAY_COMMAND = {
    .name = "replay",
    .operands = "FILE",
    .summary = "show a replay, or check it without a window",
    .min_operands = 1,
    .max_operands = 1,
    .options = {{.name = "--verify", .help = "play it again, and check that it goes as recorded"},
                SIZE_OPTION,
                QUALITY_OPTION},
    .run = replay_file};
