#include "screens/editor/proof.h"

#include <stdlib.h>

#include "base/memory.h"
#include "level/bounds.h"
#include "platform/window.h"
#include "solve/solve.h"

enum { SLICE = 6000 }; // ticks of one ball or blob
#define ROUND_TIME 5.0 // seconds

Trial trial_make(const Playfield *playfield, const Moves *moves) {
    Trial trial = {attempt_create(playfield), trail_create(playfield->level), false};
    trial.fits = moves_apply(moves, playfield->level->ranges, &trial.attempt->ground) < 0;
    attempt_restart(trial.attempt);
    trail_start(trial.trail, trial.attempt);
    return trial;
}

void trial_advance(Trial *trial) {
    const AttemptState *state = &trial->attempt->state;
    for (int work = 0; work < SLICE && state->outcome == OUTCOME_NONE; work += 2 + state->blob_count) {
        attempt_tick(trial->attempt);
        trail_follow(trial->trail, trial->attempt);
    }
}

void trial_free(Trial *trial) {
    trail_destroy(trial->trail);
    attempt_destroy(trial->attempt);
}

static void search_a_round(Job *job, Quest *quest) {
    Playfield *playfield = playfield_create(&quest->level, rules_of(RULES_VERSION));
    Solver *solver = solver_create(playfield, (SolverOptions){.seed = 1});
    double deadline = clock_seconds() + ROUND_TIME;
    do
        solver_step(solver);
    while (clock_seconds() < deadline && !solver_is_done(solver) && !job_is_cancelled(job));
    quest->found = solver_best(solver) != NULL;
    quest->price = solver_price(solver);
    moves_free(&quest->level.solution);
    if (quest->found)
        quest->level.solution = moves_from_offsets(&quest->level.lattice, solver_best(solver));
    solver_destroy(solver);
    playfield_destroy(playfield);
}

// A tight budget keeps the search among cheap plans, so it is loosened only when that finds nothing.
static void search(Job *job, void *data) {
    Quest *quest = data;
    for (int round = 0; round < 3 && !quest->found && !job_is_cancelled(job); round++) {
        search_a_round(job, quest);
        quest->level.budget = lesser(3 * quest->level.budget + 30, MAX_BUDGET);
    }
}

Quest *quest_start(const Level *level) {
    Quest *quest = NEW(Quest, 1);
    quest->level = level_copy(level);

    quest->job = job_start(search, quest);
    return quest;
}

void quest_end(Quest *quest) {
    if (!quest)
        return;
    job_end(quest->job);
    level_free(&quest->level);
    free(quest);
}
