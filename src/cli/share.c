#include "campaign/shared_hole.h"
#include "cli/commands.h"
#include "cli/inputs.h"

static int share(const Arguments *arguments) {
    Level level;
    Moves moves;
    int status = inputs_load(arguments, &level, &moves);
    if (status != STATUS_DONE)
        return status;

    // An answer to a code names the same hole.
    Code received = {0};
    Error ignored;
    if (input_is_code(arguments->operands[0]))
        code_read(arguments->operands[0], &received, &ignored);

    bool has_edit = option_text(arguments, "--moves") || option_text(arguments, "--solution");
    Campaign campaign = inputs_campaign();
    Text code = {0};
    shared_hole_write(&campaign, received.id, &level, has_edit ? &moves : NULL, &code);
    puts(code.bytes);

    text_free(&code);
    campaign_free(&campaign);
    code_free(&received);
    moves_free(&moves);
    level_free(&level);
    return STATUS_DONE;
}

const Command SHARE_COMMAND = {
    .name = "share",
    .operands = "LEVEL",
    .summary = "print a hole as a code, to paste in a message",
    .min_operands = 1,
    .max_operands = 1,
    .options = {{.name = "--moves",
                 .value = "FILE",
                 .help = "make it a challenge, with these moves as the edit to beat"},
                {.name = "--solution", .help = "likewise with the level's own solution"}},
    .run = share,
};
