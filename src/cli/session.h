// What the commands that open a window share.
#pragma once

#include "cli/command.h"
#include "game/game.h"

#define SIZE_OPTION                                                                                                    \
    { .name = "--size", .value = "WxH", .help = "the picture's size" }
#define QUALITY_OPTION                                                                                                 \
    { .name = "--quality", .value = "Q", .help = "low, medium or high" }

// Starts the game with the command's --size and --quality. If that fails it says why, and gives NULL and an exit
// status.
Game *session_start(const Arguments *arguments, GameMode mode, int *status);
// Runs it until the player leaves, and ends it. The status is a failure unless the first screen `opened`.
int session_run(Game *game, bool opened);
