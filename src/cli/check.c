#include "cli/commands.h"
#include "level/read.h"
#include "level/write.h"
#include "sim/roll.h"

static void check_solution(Value solution, const Level *level) {
    value_fit_moves(solution, &level->solution, level);
    if (!value_given(solution))
        return;
    Result result = roll_moves(level, &level->solution);
    if (!result.won)
        value_fail(solution,
                   "the solution does not win: it ends '%s' after %.2f s; find another with 'terraputt solve'",
                   OUTCOME_NAMES[result.outcome], result.time);
}

static void describe_in_json(Text *out, const char *path, const Level *level) {
    text_print(out, "{\"file\": ");
    text_quote(out, path);
    text_print(out, ", \"name\": ");
    text_quote(out, level->name);
    text_print(out, ", \"budget\": ");
    write_number(out, level->budget);
    text_print(out, ", \"par\": ");
    write_number(out, level_par(level));
    text_print(out, ", \"blobs\": %d, \"solution\": %s", level->blob_count, level->has_solution ? "[" : "null");
    for (int i = 0; i < level->solution.count; i++) {
        Move move = level->solution.items[i];
        text_print(out, "%s{\"point\": [%d, %d], \"by\": ", i ? ", " : "", move.point.column, move.point.row);
        write_number(out, move.centimetres / 100.0);
        text_print(out, "}");
    }
    text_print(out, "%s}", level->has_solution ? "]" : "");
}

static void describe(const char *path, const Level *level, bool in_json) {
    Text line = {0};
    if (in_json)
        describe_in_json(&line, path, level);
    else
        text_print(&line, "%s: ok, budget %g, par %g, %s", path, level->budget, level_par(level),
                   level->has_solution ? "the solution wins" : "no solution stored");
    puts(text_string(&line));
    text_free(&line);
}

static bool check_file(const char *path, bool in_json) {
    Value root = tree_load(path);
    Level level = value_level(root);
    if (tree_ok(root))
        fputs(tree_warnings(root), stderr);
    check_solution(value_at(root, "solution"), &level);
    Error error;
    bool valid = tree_close(root, &error);
    if (valid)
        describe(path, &level, in_json);
    else
        report_failure(&error);
    level_free(&level);
    return valid;
}

static int check(const Arguments *arguments) {
    int status = STATUS_DONE;
    for (int i = 0; i < arguments->operand_count; i++)
        if (!check_file(arguments->operands[i], option_text(arguments, "--json")))
            status = STATUS_FAILED;
    return status;
}

const Command CHECK_COMMAND = {
    .name = "check",
    .operands = "LEVEL...",
    .summary = "validate levels, and that their solutions win",
    .min_operands = 1,
    .max_operands = ANY_NUMBER,
    .options = {{.name = "--json", .help = "describe each valid level as a line of JSON"}},
    .run = check,
};
