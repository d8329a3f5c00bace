// The level and the moves that a command's words name. A LEVEL is a file, a code, or a hole in a pack, as
// cup.zip/2.yaml.
#pragma once

#include "campaign/campaign.h"
#include "cli/command.h"
#include "yaml/tree.h"

// Whether a word stands for a code rather than a file.
bool input_is_code(const char *word);
// What to call the first operand in messages.
const char *inputs_name(const Arguments *arguments);

// Gives the tree of the first operand, which the caller closes. A code's edit stands as its level's solution.
bool inputs_open(const Arguments *arguments, Value *root, Error *error);
// Prints the doubts that reading it has raised, unless it has a fault.
void inputs_warn(Value root);

// Reads the first operand as a level, and the moves that `--moves FILE` or `--solution` ask for, if the command has
// those options: else none. The moves fit the level. Doubts and faults go to standard error. Returns STATUS_DONE, and
// then the caller frees both, or the status to exit with.
int inputs_load(const Arguments *arguments, Level *level, Moves *moves);

// The shipped holes, which codes may name; none if the game's data is missing. The caller frees it.
Campaign inputs_campaign(void);
