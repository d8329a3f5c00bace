// Every command, each defined in the file of its name.
#pragma once

#include "cli/command.h"

extern const Command PLAY_COMMAND;
extern const Command EDIT_COMMAND;
extern const Command ARCADE_COMMAND;
extern const Command RUSH_COMMAND;
extern const Command BRAWL_COMMAND;
extern const Command REPLAY_COMMAND;
extern const Command PARTY_COMMAND;
extern const Command SHOT_COMMAND;
extern const Command BENCH_FRAME_COMMAND;
extern const Command CHECK_COMMAND;
extern const Command RUN_COMMAND;
extern const Command SHARE_COMMAND;
extern const Command PACK_COMMAND;
extern const Command SOLVE_COMMAND;
extern const Command AUDIT_COMMAND;
extern const Command GENERATE_COMMAND;
extern const Command EXPORT_COMMAND;
extern const Command SCHEMA_COMMAND;
extern const Command BENCH_MESH_COMMAND;
extern const Command BENCH_ROLL_COMMAND;
