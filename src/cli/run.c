#include "base/file.h"
#include "cli/commands.h"
#include "cli/inputs.h"
#include "sim/attempt.h"
#include "yaml/number.h"

#include <inttypes.h>

static void add_trace_row(Text *trace, int tick, const Ball *ball) {
    Vec3 at = ball->at;
    Vec3 velocity = ball->velocity;
    text_print(trace, "%.9f,%.9f,%.9f,%.9f,%.9f,%.9f,%.9f,%d\n", tick * TICK, at.x, at.y, at.z, velocity.x, velocity.y,
               velocity.z, ball->grounded);
}

// Rolls for as long as that ball is in play.
static bool roll_with_trace(Attempt *attempt, const Ball *ball, const char *path, Error *error) {
    Text trace = {0};
    text_print(&trace, "t,x,y,z,vx,vy,vz,grounded\n");
    for (;;) {
        if (ball->phase != BALL_WAITING)
            add_trace_row(&trace, attempt->state.tick, ball);
        if (ball->phase == BALL_ENDED || attempt->state.outcome != OUTCOME_NONE)
            break;
        attempt_tick(attempt);
    }
    bool written = file_write(path, trace.bytes, trace.length, error);
    text_free(&trace);
    return written;
}

static void print_json(const Attempt *attempt) {
    Result result = attempt_result(attempt);
    Vec3 ball = attempt->state.balls[0].at;
    printf("{\"outcome\": \"%s\", \"won\": %s, \"time\": %s, \"spent\": %s, \"balance\": %s, ",
           OUTCOME_NAMES[result.outcome], result.won ? "true" : "false", number_shortest(result.time).text,
           number_shortest(result.spent).text, number_shortest(result.balance).text);
    printf("\"coins\": %d, \"popped\": %d, \"score\": %d, \"stars\": %d, ", result.coins, result.popped, result.score,
           result.stars);
    printf("\"beacons\": %d, ", result.beacons);
    printf("\"ball\": [%s, %s, %s], \"checksum\": \"%016" PRIx64 "\"}\n", number_shortest(ball.x).text,
           number_shortest(ball.y).text, number_shortest(ball.z).text, attempt_checksum(attempt));
}

static void print_words(const Attempt *attempt) {
    Result result = attempt_result(attempt);
    Vec3 ball = attempt->state.balls[0].at;
    printf("%s after %.2f s at [%.2f, %.2f]\n", OUTCOME_NAMES[result.outcome], result.time, ball.x, ball.z);
    printf("spent %g, balance %g, coins %d, popped %d, score %d, stars %d\n", result.spent, result.balance,
           result.coins, result.popped, result.score, result.stars);
}

static int play_out(const Arguments *arguments, Attempt *attempt) {
    const char *trace_path = option_text(arguments, "--trace");
    int ball = 1;
    if (!option_int(arguments, "--ball", 1, attempt->state.ball_count, &ball))
        return STATUS_USAGE;
    Error error;
    if (trace_path && !roll_with_trace(attempt, &attempt->state.balls[ball - 1], trace_path, &error))
        return report_failure(&error);
    attempt_finish(attempt);
    if (arguments->course && !option_text(arguments, "--json"))
        print_text(stdout, "%s: ", inputs_name(arguments));
    if (option_text(arguments, "--json"))
        print_json(attempt);
    else
        print_words(attempt);
    return STATUS_DONE;
}

static int run(const Arguments *arguments) {
    Level level;
    Moves moves;
    int status = inputs_load(arguments, &level, &moves);
    if (status != STATUS_DONE)
        return status;
    Playfield *playfield = playfield_create(&level, rules_of(RULES_VERSION));
    Attempt *attempt = attempt_create(playfield);
    moves_apply(&moves, level.ranges, &attempt->ground);
    attempt_restart(attempt);
    status = play_out(arguments, attempt);
    attempt_destroy(attempt);
    playfield_destroy(playfield);
    moves_free(&moves);
    level_free(&level);
    return status;
}

const Command RUN_COMMAND = {
    .name = "run",
    .operands = "LEVEL",
    .summary = "play one attempt without a window",
    .min_operands = 1,
    .max_operands = 1,
    .takes_courses = true,
    .options = {{.name = "--moves", .value = "FILE", .help = "sculpt the ground with these moves first"},
                {.name = "--solution", .help = "sculpt it with the level's own solution"},
                {.name = "--trace",
                 .value = "CSV",
                 .help = "write the ball's place and velocity at every tick",
                 .is_output = true},
                {.name = "--ball", .value = "N", .help = "trace the Nth ball, from 1; the default is the first"},
                {.name = "--json", .help = "print the result as JSON"}},
    .run = run,
};
