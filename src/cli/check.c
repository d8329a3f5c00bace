#include "cli/commands.h"
#include "cli/inputs.h"
#include "level/read.h"
#include "level/write.h"
#include "share/pack.h"

// Each handle that can move solid ground, as seen from its first point.
static void describe_free_handles(Text *out, const Level *level) {
    const Lattice *lattice = &level->lattice;
    const char *separator = "";
    for (int handle = 0; handle < lattice_count(lattice); handle++) {
        Range range = level->ranges[handle];
        if (!handle_exists(lattice, handle) || range_is_fixed(range) || !handle_is_solid(lattice, handle))
            continue;
        Point point = lattice_point(lattice, handle);
        range = range_seen(range, handle_at(lattice, point).sign);
        text_print(out, "%s{\"point\": [%d, %d], \"range\": [%.10g, %.10g]}", separator, point.column, point.row,
                   (double)range.low / OFFSET_PER_METRE, (double)range.high / OFFSET_PER_METRE);
        separator = ", ";
    }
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
    text_print(out, "%s, \"free\": [", level->has_solution ? "]" : "");
    describe_free_handles(out, level);
    text_print(out, "]}");
}

static void describe(const char *path, const Level *level, bool in_json) {
    Text line = {0};
    if (in_json)
        describe_in_json(&line, path, level);
    else
        text_print(&line, "%s: ok, budget %g, par %g, %s", path, level->budget, level_par(level),
                   level->has_solution ? "the solution wins" : "no solution stored");
    print_text(stdout, "%s\n", text_string(&line));
    text_free(&line);
}

static int check(const Arguments *arguments) {
    Value root;
    Error error;
    if (!inputs_open(arguments, &root, &error))
        return report_failure(&error);
    Level level = value_level(root);
    inputs_warn(root);
    value_check_solution(root, &level);
    bool is_valid = tree_close(root, &error);
    if (is_valid)
        describe(inputs_name(arguments), &level, option_text(arguments, "--json"));
    level_free(&level);
    return is_valid ? STATUS_DONE : report_failure(&error);
}

const Command CHECK_COMMAND = {
    .name = "check",
    .operands = "LEVEL...",
    .summary = "validate levels, courses or codes, and that their solutions win",
    .min_operands = 1,
    .max_operands = ANY_NUMBER,
    .takes_courses = true,
    .options = {{.name = "--json", .help = "describe each valid level as a line of JSON"}},
    .run = check,
};
