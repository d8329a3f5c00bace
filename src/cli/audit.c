#include "solve/audit.h"

#include "cli/commands.h"
#include "cli/inputs.h"
#include "solve/one_knob.h"

typedef struct Findings {
    Audit audit;
    bool was_swept, falls_to_one_knob;
    Move one_knob;
} Findings;

static void sweep_knobs(const Playfield *playfield, Findings *findings) {
    OneKnobSweep *sweep = one_knob_sweep_create(playfield);
    while (!one_knob_sweep_step(sweep))
        continue;
    findings->was_swept = true;
    findings->falls_to_one_knob = one_knob_sweep_found(sweep, &findings->one_knob);
    one_knob_sweep_destroy(sweep);
}

static void describe(Text *out, const char *name, const Level *level, const Findings *findings) {
    const Audit *audit = &findings->audit;
    text_print(out, "%s: %d knobs; %s untouched; ", name, audit->knobs, audit->wins_untouched ? "WINS" : "loses");
    if (level->has_solution) {
        text_print(out, "solution %s in %.1f s for %g of %g, ", OUTCOME_NAMES[audit->result.outcome],
                   audit->result.time, audit->result.spent, level->budget);
        text_print(out, "%s; par %g", audit->is_robust ? "robust" : "NOT ROBUST", level_par(level));
        if (!audit->has_right_par)
            text_print(out, " SHOULD BE %g", par_for_price(audit->result.spent));
        text_print(out, "; %d moves, %d of %d cm or more", audit->moves, audit->real_moves, REAL_MOVE);
        for (int i = 0; i < audit->spare_moves.count; i++) {
            const Move *move = &audit->spare_moves.items[i];
            text_print(out, ", SPARE [%d, %d]", move->point.column, move->point.row);
        }
        text_print(out, "; turf moves %.2f m; ", audit->turf_moved);
    } else {
        text_print(out, "NO SOLUTION, %s in %.1f s; ", OUTCOME_NAMES[audit->result.outcome], audit->result.time);
    }
    text_print(out, "%.1f m/s, %.1f s under 1 m/s", audit->mean_speed, audit->slow_time);
    if (findings->falls_to_one_knob)
        text_print(out, "; ONE KNOB WINS: [%d, %d] by %g", findings->one_knob.point.column,
                   findings->one_knob.point.row, findings->one_knob.centimetres / 100.0);
    else if (findings->was_swept)
        text_print(out, "; no one knob wins");
}

static const char *truth(bool value) {
    return value ? "true" : "false";
}

static void describe_move(Text *out, Move move) {
    text_print(out, "{\"point\": [%d, %d], \"by\": %g}", move.point.column, move.point.row, move.centimetres / 100.0);
}

static void describe_in_json(Text *out, const char *name, const Level *level, const Findings *findings) {
    const Audit *audit = &findings->audit;
    text_print(out, "{\"file\": ");
    text_quote(out, name);
    text_print(out,
               ", \"knobs\": %d, \"wins_untouched\": %s, \"has_solution\": %s, \"outcome\": \"%s\", \"time\": %.2f",
               audit->knobs, truth(audit->wins_untouched), truth(level->has_solution),
               OUTCOME_NAMES[audit->result.outcome], audit->result.time);
    text_print(out, ", \"spent\": %g, \"budget\": %g, \"par\": %g, \"par_is_right\": %s, \"robust\": %s",
               audit->result.spent, level->budget, level_par(level), truth(audit->has_right_par),
               truth(audit->is_robust));
    text_print(out, ", \"moves\": %d, \"real_moves\": %d, \"spare_moves\": [", audit->moves, audit->real_moves);
    for (int i = 0; i < audit->spare_moves.count; i++) {
        text_print(out, "%s", i > 0 ? ", " : "");
        describe_move(out, audit->spare_moves.items[i]);
    }
    text_print(out, "], \"turf_moved\": %.2f, \"mean_speed\": %.2f, \"slow_time\": %.2f", audit->turf_moved,
               audit->mean_speed, audit->slow_time);
    if (findings->was_swept)
        text_print(out, ", \"one_knob\": %s", findings->falls_to_one_knob ? "" : "null");
    if (findings->falls_to_one_knob)
        describe_move(out, findings->one_knob);
    text_print(out, "}");
}

static int audit(const Arguments *arguments) {
    Level level;
    Moves none;
    int status = inputs_load(arguments, &level, &none);
    if (status != STATUS_DONE)
        return status;
    Playfield *playfield = playfield_create(&level, rules_of(RULES_VERSION));
    Findings findings = {.audit = audit_level(playfield)};
    if (!option_text(arguments, "--no-sweep"))
        sweep_knobs(playfield, &findings);

    Text line = {0};
    if (option_text(arguments, "--json"))
        describe_in_json(&line, inputs_name(arguments), &level, &findings);
    else
        describe(&line, inputs_name(arguments), &level, &findings);
    print_text(stdout, "%s\n", text_string(&line));
    text_free(&line);
    moves_free(&findings.audit.spare_moves);
    playfield_destroy(playfield);
    moves_free(&none);
    level_free(&level);
    return STATUS_DONE;
}

const Command AUDIT_COMMAND = {
    .name = "audit",
    .operands = "LEVEL...",
    .summary = "print a line of facts about each hole's design; faults are in capitals",
    .min_operands = 1,
    .max_operands = ANY_NUMBER,
    .takes_courses = true,
    .options = {{.name = "--no-sweep", .help = "do not look for a single knob that wins, which takes longest"},
                {.name = "--json", .help = "print each line as JSON"}},
    .run = audit,
};
