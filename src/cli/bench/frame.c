#include <stdio.h>
#include <stdlib.h>

#include "cli/bench/editor.h"
#include "cli/bench/scenes.h"
#include "cli/bench/timings.h"
#include "cli/commands.h"
#include "cli/inputs.h"
#include "cli/session.h"
#include "game/routes.h"
#include "game/ticker.h"
#include "render/gl/gl.h"
#include "sim/roll.h"

enum { WARMING_FRAMES = 5 };

// Presses Roll as a player would, and again just before each roll ends.
typedef struct Roller {
    double length; // of the roll, in seconds; 0 to press nothing
    double rolled; // of it so far
    bool is_rolling;
    bool is_pressing;
} Roller;

static Roller open_puzzle(Game *game, Level level) {
    Roller roller = {.length = roll_moves(&level, &level.solution).time};
    game->settings.steady_crawls = true;
    game->routes->puzzle(game, (PuzzleOptions){.level = level, .moves = &level.solution});
    game_frame_unseen(game, 0);
    return roller;
}

// Before a frame of so many seconds.
static void press_roll(Roller *roller, Game *game, double seconds) {
    bool nears_end = roller->rolled + 2 * LONGEST_FRAME > roller->length;
    roller->is_pressing = roller->length > 0 && !roller->is_pressing && (!roller->is_rolling || nears_end);
    if (roller->is_pressing)
        roller->is_rolling = !roller->is_rolling;
    roller->rolled = roller->is_rolling ? roller->rolled + lesser(seconds, LONGEST_FRAME) : 0;
    input_feed(&game->input, ACTION_RELEASE, roller->is_pressing ? 1 : 0);
}

// `grabbed` is where the pointer took hold in the editor, or NULL.
static void measure(Game *game, double seconds, Roller roller, const Spot *grabbed) {
    Timings whole = {0}, own = {0};
    double step = 0, total = 0;
    for (int frame = 0; total < seconds || whole.count == 0; frame++) {
        double started = clock_seconds(), worked = gl_seconds_outside();
        if (grabbed)
            bench_editor_feed(game, *grabbed);
        else
            press_roll(&roller, game, step);
        if (!game_frame(game, step))
            break;
        game_present(game);
        step = clock_seconds() - started;
        if (frame >= WARMING_FRAMES) {
            timings_add(&whole, step);
            timings_add(&own, gl_seconds_outside() - worked);
            total += step;
        }
    }
    if (whole.count > 0)
        printf("{\"fps\": %.1f, \"p99_ms\": %.2f, \"game_cpu_ms\": %.3f, \"game_cpu_p99_ms\": %.3f}\n",
               whole.count / total, 1000 * timings_rank(&whole, 0.99), 1000 * timings_rank(&own, 0.5),
               1000 * timings_rank(&own, 0.99));
    free(whole.items);
    free(own.items);
}

static int measure_editor(Game *game, double seconds, const Arguments *arguments, Level level) {
    EditorDrag drag = option_text(arguments, "--drag") ? DRAG_A_POINT : DRAG_ALL_THINGS;
    Spot grabbed;
    bool has_begun = bench_editor_begin(game, arguments->operands[0], &level, drag, &grabbed);
    level_free(&level);
    if (!has_begun)
        return report_usage(arguments->command, "the editor needs a level's file");
    measure(game, seconds, (Roller){0}, &grabbed);
    return STATUS_DONE;
}

static int bench_frame(const Arguments *arguments) {
    double seconds = 5;
    bool is_arcade = option_text(arguments, "--arcade");
    bool is_brawl = option_text(arguments, "--brawl");
    if (!option_real(arguments, "--seconds", 0, 86400, &seconds))
        return STATUS_USAGE;
    if (!is_arcade && !is_brawl && arguments->operand_count == 0)
        return report_usage(arguments->command, "name a level, or give --arcade or --brawl");
    Level level = {0};
    Moves none = {0};
    int status = is_arcade || is_brawl ? STATUS_DONE : inputs_load(arguments, &level, &none);
    Game *game = status == STATUS_DONE ? session_start(arguments, GAME_MEASURED, &status) : NULL;
    moves_free(&none);
    if (!game) {
        level_free(&level);
        return status;
    }
    if (is_arcade || is_brawl) {
        (is_arcade ? bench_open_arcade : bench_open_brawl)(game);
        measure(game, seconds, (Roller){0}, NULL);
    } else if (option_text(arguments, "--drag") || option_text(arguments, "--drag-things")) {
        status = measure_editor(game, seconds, arguments, level);
    } else {
        Roller roller = open_puzzle(game, level);
        measure(game, seconds, option_text(arguments, "--no-roll") ? (Roller){0} : roller, NULL);
    }
    game_destroy(game);
    return status;
}

const Command BENCH_FRAME_COMMAND = {
    .name = "bench frame",
    .operands = "[LEVEL]",
    .summary = "time the real window and loop, with the solution rolling",
    .max_operands = 1,
    .options = {{.name = "--seconds", .value = "S", .help = "for how long (default 5)"},
                {.name = "--no-roll", .help = "instead, the whole level in view, as while sculpting"},
                {.name = "--arcade", .help = "instead, the skilled bot in a wave of 40 blobs"},
                {.name = "--brawl", .help = "instead, four bots in a Brawl with 20 blobs"},
                {.name = "--drag", .help = "instead, a point of the level being dragged in the editor"},
                {.name = "--drag-things", .help = "instead, all its things being dragged there"},
                SIZE_OPTION,
                QUALITY_OPTION},
    .run = bench_frame};
