// Endless: a run of generated holes on one budget. What a hole leaves is carried over, and a win pays a little back.
// The run lives in Progress, so that it outlasts the program.
#pragma once

#include "campaign/generated_hole.h"
#include "save/progress.h"
#include "save/scores.h"

#define ENDLESS_TABLE "endless"

enum { ENDLESS_FIRST_BUDGET = 60 };

// Before each hole the player chooses one of three.
typedef enum Risk { RISK_SAFE, RISK_FAIR, RISK_BOLD, RISK_COUNT } Risk;

// What a win of a hole pays.
typedef struct Prize {
    int points;    // to the total
    double refund; // to the budget
} Prize;

bool endless_is_running(const Progress *progress);
void endless_start(Progress *progress, uint64_t seed);

HoleRecipe endless_recipe(const EndlessRun *run, Risk risk);
Prize endless_prize(const EndlessRun *run, Risk risk, double par);
// Whether the budget, with the level's coins, pays for its stored solution.
bool endless_can_afford(const EndlessRun *run, const Level *level);
// The level to play: a copy, with the run's budget.
Level endless_level(const EndlessRun *run, const Level *level);
// `result` is of a win on that copy.
void endless_note_win(Progress *progress, Risk risk, double par, Result result);
// Enters the total under `name`, if it earns a place, and returns that place from 0, or else TABLE_SIZE.
int endless_finish(Progress *progress, Scores *scores, const char *name);
