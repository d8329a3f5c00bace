// How Arcade plays, over 20 seeds: the bots, the hill's worth, lazy tactics, and whether selection works.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "arcade/bot.h"
#include "replay/bot_games.h"
#include "replay/playback.h"
#include "replay/store.h"

enum { SEEDS = 20, GENERATIONS = 10, STUDY_WAVE = 6, STUDY_HUNTERS = 8, TRIALS = 20 };

static int by_size(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double *values) {
    qsort(values, SEEDS, sizeof *values, by_size);
    return (values[SEEDS / 2 - 1] + values[SEEDS / 2]) / 2;
}

static void study_bot(const char *name, Bot bot) {
    double waves[SEEDS], scores[SEEDS], lengths[SEEDS], minutes = 0, bytes = 0, checking = 0;
    int verified = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        Replay replay = replay_of_arcade_bot((uint64_t)seed + 1, bot);
        Text file = {0};
        Error error;
        replay_write(&replay, &file);
        clock_t started = clock();
        verified += replay_verify(&replay, name, &error);
        checking += (double)(clock() - started) / CLOCKS_PER_SEC;
        waves[seed] = replay.waves;
        scores[seed] = replay.score;
        lengths[seed] = replay.ticks * TICK;
        minutes += lengths[seed] / 60;
        bytes += (double)file.length;
        text_free(&file);
        replay_free(&replay);
    }
    printf("%s: median wave %g, score %g, %.0f s; %d replays verify; ten minutes are %.0f KiB, verified in %.2f s\n",
           name, median(waves), median(scores), median(lengths), verified, 10 * bytes / 1024 / minutes,
           10 * checking / minutes);
}

static void study_pushing(void) {
    double waves[SEEDS];
    for (int seed = 0; seed < SEEDS; seed++) {
        Arcade *arcade = arcade_create((uint64_t)seed + 1, RULES_VERSION);
        while (arcade->phase != ARCADE_OVER) {
            if (arcade->phase == ARCADE_CLEARED)
                arcade_next_island(arcade);
            arcade_tick(arcade,
                        steer_make(vec2_unit(vec3_on_map(arcade->live.attempt->state.balls[0].velocity)), NULL));
        }
        waves[seed] = arcade->wave;
        arcade_destroy(arcade);
    }
    printf("always pushing forward: median wave %g\n", median(waves));
}

// Plays one wave until its foes are gone, and returns how many balls its hunters ate.
static int play_wave(Arcade *arcade, uint64_t island) {
    Bot bot = {.kind = BOT_SKILLED};
    Generation *generation = &arcade->generation;
    for (Hunter *hunter = generation->hunters; hunter < generation->hunters + generation->count; hunter++)
        hunter->ticks_alive = hunter->ticks_safe = hunter->meals = 0;
    arcade->seed = island;
    arcade->balls = arcade->rules->most_balls;
    arcade_start_wave(arcade, STUDY_WAVE);
    while (arcade->foes > 0 && arcade_is_running(arcade))
        arcade_tick(arcade, arcade_bot_steer(&bot, arcade));
    int meals = 0;
    for (int i = 0; i < generation->count; i++)
        meals += generation->hunters[i].meals;
    return meals;
}

// The balls that generation 10 eats in a wave, on islands that both lineages share.
static double evolve(uint64_t seed, bool selects) {
    Arcade *arcade = arcade_create(seed, RULES_VERSION);
    Generation *generation = &arcade->generation;
    Random luck = random_stream(seed, 2);
    generation_found(generation, arcade->rules, STUDY_HUNTERS, &arcade->breeding);
    for (int age = 1; age < GENERATIONS; age++) {
        if (selects)
            play_wave(arcade, 1000 * seed + (uint64_t)age);
        for (int i = 0; !selects && i < generation->count; i++)
            generation->hunters[i].ticks_alive = random_int(&luck, 0, 100000);
        generation_breed(generation, arcade->rules, STUDY_HUNTERS, &arcade->breeding);
    }
    double meals = 0;
    for (int trial = 0; trial < TRIALS; trial++)
        meals += play_wave(arcade, 1000 * seed + 100 + (uint64_t)trial);
    arcade_destroy(arcade);
    return meals / TRIALS;
}

static void study_selection(void) {
    double by_chance = 0, selected = 0, squares = 0;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        double chance = evolve(seed, false), bred = evolve(seed, true);
        by_chance += chance / SEEDS;
        selected += bred / SEEDS;
        squares += square(bred - chance) / SEEDS;
    }
    printf("balls eaten a wave by generation 10: %.2f if selected, %.2f from random parents; the difference has a "
           "standard error of %.2f\n",
           selected, by_chance, sqrt((squares - square(selected - by_chance)) / (SEEDS - 1)));
}

int main(void) {
    study_bot("idle", (Bot){.kind = BOT_IDLE});
    study_bot("skilled", (Bot){.kind = BOT_SKILLED});
    study_bot("skilled, no hill", (Bot){.kind = BOT_SKILLED, .no_hill = true});
    study_pushing();
    study_selection();
    return 0;
}
