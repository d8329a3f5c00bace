#include "generate/generate.h"

#include "base/file.h"
#include "cli/commands.h"
#include "level/write.h"

static int generate(const Arguments *arguments) {
    uint64_t seed = 0;
    int difficulty = 3;
    if (!option_seed(arguments, "--seed", &seed) ||
        !option_int(arguments, "--difficulty", MIN_DIFFICULTY, MAX_DIFFICULTY, &difficulty))
        return STATUS_USAGE;
    Level level = generate_level(seed, difficulty);
    Text text = {0};
    level_write(&level, &text);
    Error error;
    bool written = file_write(option_text(arguments, "--out"), text.bytes, text.length, &error);
    text_free(&text);
    level_free(&level);
    return written ? STATUS_DONE : report_failure(&error);
}

const Command GENERATE_COMMAND = {
    .name = "generate",
    .operands = "",
    .summary = "write a new hole, with its solution",
    .options = {{.name = "--seed", .value = "N", .help = "one seed always gives the same hole", .required = true},
                {.name = "--out", .value = "LEVEL", .help = "where to write it", .required = true, .is_output = true},
                {.name = "--difficulty", .value = "1-5", .help = "how hard it is (default 3)"}},
    .run = generate,
};
