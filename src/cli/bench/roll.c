#include "cli/bench/timings.h"
#include "cli/commands.h"
#include "cli/inputs.h"
#include "platform/window.h"
#include "sim/attempt.h"

static int bench_roll(const Arguments *arguments) {
    int repeat = 100;
    if (!option_int(arguments, "--repeat", 1, 10000000, &repeat))
        return STATUS_USAGE;
    Level level;
    Moves none;
    int status = inputs_load(arguments, &level, &none);
    if (status != STATUS_DONE)
        return status;

    Playfield *playfield = playfield_create(&level, rules_of(RULES_VERSION));
    Attempt *attempt = attempt_create(playfield);
    moves_apply(&level.solution, level.ranges, &attempt->ground);
    Timings timings = {0};
    for (int i = 0; i < repeat; i++) {
        double started = clock_seconds();
        attempt_restart(attempt);
        attempt_finish(attempt);
        timings_add(&timings, clock_seconds() - started);
    }
    int ticks = attempt->state.tick;
    printf("{\"ns_per_tick\": %.2f, \"ticks\": %d}\n", 1e9 * timings_rank(&timings, 0.5) / ticks, ticks);

    free(timings.items);
    attempt_destroy(attempt);
    playfield_destroy(playfield);
    moves_free(&none);
    level_free(&level);
    return STATUS_DONE;
}

const Command BENCH_ROLL_COMMAND = {
    .name = "bench roll",
    .operands = "LEVEL",
    .summary = "time the attempt of a level's solution",
    .min_operands = 1,
    .max_operands = 1,
    .options = {{.name = "--repeat", .value = "N", .help = "how many times (default 100)"}},
    .run = bench_roll,
};
