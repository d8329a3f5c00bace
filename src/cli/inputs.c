#include "cli/inputs.h"

#include "level/read.h"

int inputs_load(const Arguments *arguments, Level *level, Moves *moves) {
    const char *moves_path = option_text(arguments, "--moves");
    bool wants_solution = option_text(arguments, "--solution");
    if (moves_path && wants_solution)
        return report_usage(arguments->command, "give --moves or --solution, not both");

    Value root = tree_load(arguments->operands[0]);
    *level = value_level(root);
    *moves = wants_solution ? moves_copy(&level->solution) : (Moves){0};
    if (wants_solution)
        value_fit_moves(value_need(root, "solution", "[{point: [9, 1], by: 0.6}]"), moves, level);
    if (tree_ok(root))
        fputs(tree_warnings(root), stderr);

    Error error;
    if (tree_close(root, &error) && (!moves_path || moves_load(moves_path, level, moves, &error)))
        return STATUS_DONE;
    level_free(level);
    moves_free(moves);
    return report_failure(&error);
}
