// Replays as files. One that is cut, altered, newer or no replay at all is refused, and leaves nothing to free.
#pragma once

#include "replay/replay.h"

void replay_write(const Replay *replay, Text *out);
bool replay_save(const Replay *replay, const char *path, Error *error);

// `name` stands for the file in messages.
bool replay_parse(const char *name, const char *bytes, size_t size, Replay *replay, Error *error);
bool replay_load(const char *path, Replay *replay, Error *error);
