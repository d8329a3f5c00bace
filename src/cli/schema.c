// The command that prints the JSON Schema of a level.
#include "cli/commands.h"
#include "level/write.h"

static int run(const Arguments *arguments) {
    (void)arguments;
    Text schema = {0};
    level_write_schema(&schema);
    fputs(text_string(&schema), stdout);
    text_free(&schema);
    return STATUS_DONE;
}

const Command SCHEMA_COMMAND = {
    .name = "schema",
    .operands = "",
    .summary = "print the JSON Schema of a level, for text editors",
    .run = run,
};
