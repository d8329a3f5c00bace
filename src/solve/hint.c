#include "solve/hint.h"

#include "base/memory.h"
#include "sim/roll.h"

enum { FINISHING_TICKS = 10000000, UNAIDED_TICKS = 80000000 };
#define CHEAP_SHARE 1.5 // of par: an edit that still earns two stars is worth finishing

struct HintSearch {
    const Playfield *playfield;
    Solver *solver; // from the player's edit
    int32_t *known; // the level's solution if it wins, or NULL
    const int32_t *goal;
    bool finished;
};

static int32_t *winning_solution(const Playfield *playfield) {
    const Level *level = playfield->level;
    int32_t *offsets = NEW(int32_t, lattice_count(&level->lattice));
    moves_to_offsets(&level->solution, &level->lattice, level->ranges, offsets);
    if (level->has_solution && roll_offsets(playfield, offsets).won)
        return offsets;
    free(offsets);
    return NULL;
}

HintSearch *hint_search_create(const Playfield *playfield, const int32_t *offsets) {
    HintSearch *search = NEW(HintSearch, 1);
    search->playfield = playfield;
    search->solver = solver_create(playfield, offsets, 0);
    search->known = winning_solution(playfield);
    if (search->known)
        solver_adopt(search->solver, search->known);
    return search;
}

void hint_search_destroy(HintSearch *search) {
    if (!search)
        return;
    solver_destroy(search->solver);
    free(search->known);
    free(search);
}

static double price_of(const Lattice *lattice, const int32_t *offsets) {
    double bent = 0;
    for (int handle = 0; handle < lattice_count(lattice); handle++)
        bent += abs(offsets[handle]);
    return bent / OFFSET_PER_BUDGET_POINT;
}

// A player who has won already asks how to do better.
static const int32_t *choose_goal(const HintSearch *search) {
    const int32_t *own = solver_best(search->solver);
    if (!own || !search->known)
        return own ? own : search->known;
    double worth = search->playfield->par * (solver_price(search->solver) == 0 ? 1 : CHEAP_SHARE);
    return price_of(&search->playfield->level->lattice, own) <= worth ? own : search->known;
}

bool hint_search_step(HintSearch *search) {
    if (search->finished)
        return true;
    solver_step(search->solver);
    int effort = search->known || solver_best(search->solver) ? FINISHING_TICKS : UNAIDED_TICKS;
    search->finished = solver_is_done(search->solver) || solver_ticks(search->solver) >= effort;
    if (search->finished)
        search->goal = choose_goal(search);
    return search->finished;
}

const int32_t *hint_search_goal(const HintSearch *search) {
    return search->goal;
}

bool hint_next(const Lattice *lattice, const int32_t *offsets, const int32_t *goal, Hint *hint) {
    int differing = 0, largest = 0;
    for (int handle = 0; handle < lattice_count(lattice); handle++) {
        int difference = abs(goal[handle] - offsets[handle]);
        differing += difference > 0;
        if (difference > largest) {
            largest = difference;
            *hint = (Hint){.handle = handle, .offset = goal[handle]};
        }
    }
    if (differing > 0)
        hint->remaining = differing - 1;
    return differing > 0;
}
