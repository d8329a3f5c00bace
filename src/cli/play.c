#include "cli/commands.h"

static int play(const Arguments *arguments) {
    return report_usage(arguments->command, "name a command");
}

const Command PLAY_COMMAND = {.name = "", .operands = "[LEVEL]", .summary = "play", .max_operands = 1, .run = play};
