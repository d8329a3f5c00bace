#include "solve/solve.h"
#include "base/file.h"
#include "base/memory.h"
#include "cli/commands.h"
#include "cli/inputs.h"
#include "level/write.h"
#include "platform/job.h"
#include "platform/window.h"

#include <unistd.h>

#define ROUND_TIME 0.05 // seconds between the moments at which the solvers compare notes

// A solver for each processor.
typedef struct Team {
    Solver **solvers;
    int count;
    double started, round_ends;
    double first_win; // seconds from the start, or below 0
} Team;

static void search_a_round(int index, void *data) {
    const Team *team = data;
    do
        solver_step(team->solvers[index]);
    while (clock_seconds() < team->round_ends && !solver_is_done(team->solvers[index]));
}

// Leaves the best win with every solver.
static void compare_notes(Team *team) {
    const Solver *leader = team->solvers[0];
    for (int i = 1; i < team->count; i++)
        if (solver_price(team->solvers[i]) < solver_price(leader))
            leader = team->solvers[i];
    for (int i = 0; i < team->count; i++)
        if (solver_price(leader) < solver_price(team->solvers[i]))
            solver_adopt(team->solvers[i], solver_best(leader));
    if (team->first_win < 0 && solver_best(leader))
        team->first_win = clock_seconds() - team->started;
}

static void show_progress(const Team *team, double seconds) {
    fprintf(stderr, "\r%4.1f of %g s: ", clock_seconds() - team->started, seconds);
    if (solver_best(team->solvers[0]))
        fprintf(stderr, "a win for %-8.1f", solver_price(team->solvers[0]));
    else
        fputs("no win yet", stderr);
}

static void search(Team *team, double seconds) {
    bool is_watched = isatty(STDERR_FILENO);
    do {
        team->round_ends = lesser(clock_seconds() + ROUND_TIME, team->started + seconds);
        jobs_together(team->count, search_a_round, team);
        compare_notes(team);
        if (is_watched)
            show_progress(team, seconds);
    } while (clock_seconds() < team->started + seconds && !solver_is_done(team->solvers[0]));
    if (is_watched)
        fputc('\n', stderr);
}

static int hand_in(const Arguments *arguments, const Team *team, const Level *level) {
    const Solver *solver = team->solvers[0];
    if (!solver_best(solver)) {
        print_text(stderr, "%s: no robust win was found; allow more --seconds, budget or range\n",
                   inputs_name(arguments));
        return STATUS_UNSOLVED;
    }
    Moves moves = moves_from_offsets(&level->lattice, solver_best(solver));
    Text text = {0};
    moves_write(&moves, &text);
    Error error;
    bool written = file_write(option_text(arguments, "--out"), text.bytes, text.length, &error);
    if (written)
        printf(option_text(arguments, "--json") ? "{\"spent\": %g, \"par\": %g, \"moves\": %d, \"first_win\": %.2f}\n"
                                                : "a win for %g (par %g), moves: %d, first win after %.2f s\n",
               solver_price(solver), par_for_price(solver_price(solver)), moves.count, team->first_win);
    text_free(&text);
    moves_free(&moves);
    return written ? STATUS_DONE : report_failure(&error);
}

static int solve(const Arguments *arguments) {
    double seconds = 10;
    uint64_t seed = 1;
    if (!option_real(arguments, "--seconds", 0, 86400, &seconds) || !option_seed(arguments, "--seed", &seed))
        return STATUS_USAGE;
    Team team = {.count = processor_count(), .started = clock_seconds(), .first_win = -1};
    Level level;
    Moves none;
    int status = inputs_load(arguments, &level, &none);
    if (status != STATUS_DONE)
        return status;

    Playfield *playfield = playfield_create(&level, rules_of(RULES_VERSION));
    team.solvers = NEW(Solver *, team.count);
    for (int i = 0; i < team.count; i++)
        team.solvers[i] = solver_create(playfield, NULL, seed * 1024 + (uint64_t)i);
    search(&team, seconds);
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
    .options =
        {{.name = "--out", .value = "MOVES", .help = "where to write the win", .required = true, .is_output = true},
         {.name = "--seconds", .value = "S", .help = "how long to search (default 10)"},
         {.name = "--seed", .value = "N", .help = "another seed searches in another order"},
         {.name = "--json", .help = "print the result as JSON"}},
    .run = solve,
};
