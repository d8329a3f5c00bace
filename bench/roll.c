// The tick against one height by the textbook's sum of Bernstein terms, and a crowd of hunters against real time.
#include <stdio.h>
#include <time.h>

#include "level/thing_types.h"
#include "sim/attempt.h"

enum { ROUNDS = 15, HEIGHTS = 20000 };

static double now(void) {
    return (double)clock() / CLOCKS_PER_SEC;
}

static double textbook_height(const double *heights, int degree, double u, double v) {
    static const double BINOMIALS[] = {1, 4, 6, 4, 1};
    double sum = 0;
    for (int j = 0; j <= degree; j++)
        for (int i = 0; i <= degree; i++)
            sum += heights[j * (degree + 1) + i] * BINOMIALS[i] * pow(u, i) * pow(1 - u, degree - i) * BINOMIALS[j] *
                   pow(v, j) * pow(1 - v, degree - j);
    return sum;
}

static double seconds_per_height(const Lattice *lattice) {
    volatile double sink = 0;
    double started = now();
    for (int i = 1; i <= HEIGHTS; i++)
        sink += textbook_height(lattice->heights, lattice->degree, i / (HEIGHTS + 1.0), (i % 97 + 1) / 99.0);
    return (now() - started) / HEIGHTS + 0 * sink;
}

static double seconds_per_tick(const Level *level) {
    Playfield *playfield = playfield_create(level, rules_of(RULES_VERSION));
    Attempt *attempt = attempt_create(playfield);
    attempt->state.balls[0].safe_until = INT32_MAX;
    double started = now();
    attempt_finish(attempt);
    double seconds = (now() - started) / attempt->state.tick;
    attempt_destroy(attempt);
    playfield_destroy(playfield);
    return seconds;
}

static Level lawn(int side) {
    Level level = level_make(lattice_make(side, side, 4, 4));
    level.tees[0].at = (Vec2){1, 1.3};
    level.tees[0].velocity = (Vec2){6, 5};
    level.cups[0].at = (Vec2){1, 4 * side - 1};
    return level;
}

static void add_hunter(Level *level, Vec2 place) {
    Spawn *spawn = things_add(level, THING_BLOB);
    spawn->kind = BLOB_HUNTER;
    spawn->at = place;
}

int main(void) {
    Level empty = lawn(32), crowded = lawn(10);
    crowded.rails = true;
    for (int row = 0; row < 16; row++)
        for (int column = 0; column < 16; column++)
            add_hunter(&crowded, (Vec2){5 + 2 * column, 5 + 2 * row});
    double height = INFINITY, tick = INFINITY, crowd = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        height = lesser(height, seconds_per_height(&empty.lattice));
        tick = lesser(tick, seconds_per_tick(&empty));
        crowd = lesser(crowd, seconds_per_tick(&crowded));
    }
    printf("textbook height %.0f ns, whole tick %.1f ns: %.1f ticks for one height\n", 1e9 * height, 1e9 * tick,
           height / tick);
    printf("256 hunters: %.0f times real time\n", TICK / crowd);
    level_free(&empty);
    level_free(&crowded);
    return 0;
}
