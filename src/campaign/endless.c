#include "campaign/endless.h"

#include <assert.h>
#include <stdlib.h>

#include "base/random.h"
#include "generate/generate.h"
#include "level/bounds.h"

enum { HOLES_A_DIFFICULTY = 3 };

#define REFUND_FADE 0.06 // of par, with each hole won: so even the best run ends

static const struct {
    int harder_by;
    int points;          // on the first hole
    double refund_share; // of par, on the first hole
} RISKS[] = {[RISK_SAFE] = {0, 1000, 1.2}, [RISK_FAIR] = {1, 1500, 1.05}, [RISK_BOLD] = {2, 2500, 0.85}};
static_assert(COUNT_OF(RISKS) == RISK_COUNT, "each risk has its terms");

bool endless_is_running(const Progress *progress) {
    return progress->run.seed != 0;
}

void endless_start(Progress *progress, uint64_t seed) {
    progress->run = (EndlessRun){.seed = seed ? seed : 1, .budget = ENDLESS_FIRST_BUDGET};
    progress->unsaved = true;
}

HoleRecipe endless_recipe(const EndlessRun *run, Risk risk) {
    Random random = random_stream(run->seed, (uint64_t)run->holes_won * RISK_COUNT + risk);
    int difficulty = MIN_DIFFICULTY + run->holes_won / HOLES_A_DIFFICULTY + RISKS[risk].harder_by;
    return (HoleRecipe){random_bits(&random), int_min(difficulty, MAX_DIFFICULTY)};
}

Prize endless_prize(const EndlessRun *run, Risk risk, double par) {
    double share = greater(RISKS[risk].refund_share - REFUND_FADE * run->holes_won, 0);
    return (Prize){RISKS[risk].points / 10 * (10 + run->holes_won), round(share * par)};
}

bool endless_can_afford(const EndlessRun *run, const Level *level) {
    int centimetres = 0;
    for (int i = 0; i < level->solution.count; i++)
        centimetres += abs(level->solution.items[i].centimetres);
    double price = (double)centimetres * OFFSET_PER_CENTIMETRE / OFFSET_PER_BUDGET_POINT;
    return price <= run->budget + rules_of(RULES_VERSION)->coin_value * level->coin_count;
}

Level endless_level(const EndlessRun *run, const Level *level) {
    Level copy = level_copy(level);
    copy.par = level_par(level);
    copy.has_par = true;
    copy.budget = run->budget;
    return copy;
}

void endless_note_win(Progress *progress, Risk risk, double par, Result result) {
    EndlessRun *run = &progress->run;
    Prize prize = endless_prize(run, risk, par);
    int for_pops = result.score - round_to_int(rules_of(RULES_VERSION)->score_per_point * result.balance);
    run->total = int_min(run->total + prize.points + for_pops, MAX_RUN_TOTAL);
    run->budget = lesser(round(10 * (result.balance + prize.refund)) / 10, MAX_BUDGET);
    run->holes_won = int_min(run->holes_won + 1, MAX_RUN_HOLES);
    progress->unsaved = true;
}

int endless_finish(Progress *progress, Scores *scores, const char *name) {
    const EndlessRun *run = &progress->run;
    int rank = run->total > 0 ? scores_rank(scores, ENDLESS_TABLE, run->total) : TABLE_SIZE;
    if (rank < TABLE_SIZE) {
        HighScore entry = {.score = run->total, .wave = run->holes_won, .game = run->seed};
        utf8_copy(entry.name, sizeof entry.name, name);
        scores_add(scores, ENDLESS_TABLE, entry);
    }
    progress->run = (EndlessRun){0};
    progress->unsaved = true;
    return rank;
}
