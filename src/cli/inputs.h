// The level and the moves that a command's words name.
#pragma once

#include "cli/command.h"
#include "level/level.h"

// Reads the first operand as a level, and the moves that `--moves FILE` or `--solution` ask for, if the command has
// those options: else none. The moves fit the level. Doubts and faults go to standard error. Returns STATUS_DONE, and
// then the caller frees both, or the status to exit with.
int inputs_load(const Arguments *arguments, Level *level, Moves *moves);
