// Reads the text of a player's file, so that a fault costs only the record or the setting that it is in.
#pragma once

#include "save/field.h"

// Fills `data`, which must hold its defaults, with all that can be read. False, with the first fault, if that is not
// everything. `name` stands for the file in the message.
bool parse_player_file(const SavedLayout *layout, const char *name, const Text *content, void *data, Error *error);
