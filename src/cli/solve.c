#include "solve/solve.h"
#include "base/file.h"
#include "base/memory.h"
#include "cli/commands.h"
#include "cli/inputs.h"
#include "level/write.h"
#include "platform/jobs/job.h"
#include "platform/window.h"
#include "share/course.h"

#include <unistd.h>

#define ROUND_TIME 0.05 // seconds between the moments at which the solvers compare notes

// A solver for each processor.
typedef struct Team {
    Solver **solvers;
    int count;
    double started, round_ends, deadline;
    double most_work; // for each
    bool stops_at_a_win;
    double shared_rank;  // of the best win that all have been told of
    double first_win;    // seconds from the start, or below 0
    double first_effort; // of the solver that found it
} Team;

static bool has_done_enough(const Team *team, const Solver *solver) {
    return solver_is_done(solver) || (double)solver_work(solver) >= team->most_work ||
           (team->stops_at_a_win && solver_best(solver));
}

// It ends early at the first win, so that its time is known.
static void search_a_round(int index, void *data) {
    const Team *team = data;
    Solver *solver = team->solvers[index];
    do
        solver_step(solver);
    while (clock_seconds() < team->round_ends && !has_done_enough(team, solver) &&
           (team->first_win >= 0 || !solver_best(solver)));
}

// Puts the solver with the best win first, and tells the others of a new one.
static void compare_notes(Team *team) {
    for (int i = 1; i < team->count; i++) {
        Solver *solver = team->solvers[i];
        if (solver_rank(solver) < solver_rank(team->solvers[0])) {
            team->solvers[i] = team->solvers[0];
            team->solvers[0] = solver;
        }
    }
    const Solver *leader = team->solvers[0];
    for (int i = 1; i < team->count && solver_rank(leader) < team->shared_rank; i++)
        solver_suggest(team->solvers[i], solver_best(leader));
    team->shared_rank = solver_rank(leader);
    if (team->first_win < 0 && solver_best(leader)) {
        team->first_win = clock_seconds() - team->started;
        team->first_effort = (double)solver_work(leader) / WORK_PER_SECOND;
    }
}

static void show_progress(const Team *team) {
    fprintf(stderr, "\r%4.1f s: ", clock_seconds() - team->started);
    if (solver_best(team->solvers[0]))
        fprintf(stderr, "a win for %-8.1f", solver_price(team->solvers[0]));
    else
        fputs("no win yet", stderr);
}

static void search(Team *team) {
    bool is_watched = isatty(STDERR_FILENO);
    do {
        team->round_ends = lesser(clock_seconds() + ROUND_TIME, team->deadline);
        jobs_together(team->count, search_a_round, team);
        compare_notes(team);
        if (is_watched)
            show_progress(team);
    } while (clock_seconds() < team->deadline && !has_done_enough(team, team->solvers[0]));
    if (is_watched)
        fputc('\n', stderr);
}

// Takes over the moves.
static bool store(const char *path, Level *level, Moves moves, double price, Error *error) {
    moves_free(&level->solution);
    level->solution = moves;
    level->par = par_for_price(price);
    level->has_solution = level->has_par = true;
    Text old = {0};
    Text text = {0};
    bool is_stored = file_read(path, MAX_FILE_MIB, &old, error);
    if (is_stored) {
        level_rewrite(text_string(&old), old.length, level, &text);
        is_stored = file_write(path, text.bytes, text.length, error);
    }
    text_free(&old);
    text_free(&text);
    return is_stored;
}

static bool write_moves_file(const char *path, const Moves *moves, Error *error) {
    Text text = {0};
    moves_write(moves, &text);
    bool is_written = file_write(path, text.bytes, text.length, error);
    text_free(&text);
    return is_written;
}

static void report(const Arguments *arguments, const Team *team, int moves) {
    const Solver *solver = team->solvers[0];
    double price = solver_price(solver);
    bool is_improving = solver_is_improving(solver);
    if (option_text(arguments, "--json"))
        printf("{\"spent\": %g, \"par\": %g, \"moves\": %d, \"first_win\": %.2f, \"first_effort\": %.2f, "
               "\"improving\": %s}\n",
               price, par_for_price(price), moves, team->first_win, team->first_effort,
               is_improving ? "true" : "false");
    else
        printf("a win for %g (par %g), moves: %d, first win after %.2f s (effort %.2f)%s\n", price,
               par_for_price(price), moves, team->first_win, team->first_effort,
               is_improving ? "; still improving" : "");
}

static int hand_in(const Arguments *arguments, const Team *team, Level *level) {
    const Solver *solver = team->solvers[0];
    if (!solver_best(solver)) {
        print_text(stderr, "%s: no robust win was found; allow more --seconds or --effort, budget or range\n",
                   inputs_name(arguments));
        return STATUS_UNSOLVED;
    }
    Moves moves = moves_from_offsets(&level->lattice, solver_best(solver));
    const char *out = option_text(arguments, "--out");
    Error error;
    bool is_written = !out || write_moves_file(out, &moves, &error);
    if (is_written && option_text(arguments, "--store"))
        is_written = store(arguments->operands[0], level, moves_copy(&moves), solver_price(solver), &error);
    if (is_written)
        report(arguments, team, moves.count);
    moves_free(&moves);
    return is_written ? STATUS_DONE : report_failure(&error);
}

static void form_team(Team *team, const Playfield *playfield, SolverOptions options, bool from_solution) {
    const Level *level = playfield->level;
    int32_t *solution = NEW(int32_t, lattice_count(&level->lattice));
    moves_to_offsets(&level->solution, &level->lattice, level->ranges, solution);
    team->solvers = NEW(Solver *, team->count);
    options.seed *= 1024;
    for (int i = 0; i < team->count; i++, options.seed++) {
        team->solvers[i] = solver_create(playfield, options);
        if (from_solution && level->has_solution)
            solver_suggest(team->solvers[i], solution);
    }
    free(solution);
}

static int check_store(const Arguments *arguments) {
    const char *path = arguments->operands[0];
    Error error;
    if (!option_text(arguments, "--store"))
        return STATUS_DONE;
    if (input_is_code(path) || path_is_in_pack(path))
        return report_usage(arguments->command, "--store needs a level's own file, not a code or a zip");
    return file_can_be_written(path, &error) ? STATUS_DONE : report_failure(&error);
}

static int solve(const Arguments *arguments) {
    bool counts_effort = option_text(arguments, "--effort");
    double seconds = counts_effort ? INFINITY : 10;
    double effort = INFINITY;
    SolverOptions options = {.seed = 1};
    if (!option_real(arguments, "--seconds", 0, 86400, &seconds) ||
        !option_real(arguments, "--effort", 0, 86400, &effort) || !option_seed(arguments, "--seed", &options.seed) ||
        !option_int(arguments, "--most-moves", 1, MAX_MOVES, &options.most_moves))
        return STATUS_USAGE;
    Team team = {.count = counts_effort ? 1 : processor_count(),
                 .started = clock_seconds(),
                 .most_work = effort * WORK_PER_SECOND,
                 .stops_at_a_win = option_text(arguments, "--first"),
                 .shared_rank = INFINITY,
                 .first_win = -1};
    team.deadline = team.started + seconds;
    Level level;
    Moves none;
    int status = check_store(arguments);
    if (status == STATUS_DONE)
        status = inputs_load(arguments, &level, &none);
    if (status != STATUS_DONE)
        return status;

    Playfield *playfield = playfield_create(&level, rules_of(RULES_VERSION));
    form_team(&team, playfield, options, option_text(arguments, "--from-solution"));
    search(&team);
    status = hand_in(arguments, &team, &level);

    for (int i = 0; i < team.count; i++)
        solver_destroy(team.solvers[i]);
    free(team.solvers);
    playfield_destroy(playfield);
    moves_free(&none);
    level_free(&level);
    return status;
}

const Command SOLVE_COMMAND = {
    .name = "solve",
    .operands = "LEVEL",
    .summary = "search for the cheapest robust win",
    .min_operands = 1,
    .max_operands = 1,
    .options = {{.name = "--out", .value = "MOVES", .help = "where to write the win", .is_output = true},
                {.name = "--store", .help = "write the win and its par into the level, keeping its comments"},
                {.name = "--seconds", .value = "S", .help = "how long to search, on all cores (default 10)"},
                {.name = "--effort", .value = "N", .help = "about N seconds' work on one core; always the same result"},
                {.name = "--first", .help = "stop at the first robust win"},
                {.name = "--most-moves", .value = "N", .help = "consider only wins that move at most N handles"},
                {.name = "--from-solution", .help = "start from the level's own solution, even if it loses"},
                {.name = "--seed", .value = "N", .help = "another seed searches in another order"},
                {.name = "--json", .help = "print the result as JSON"}},
    .run = solve,
};
