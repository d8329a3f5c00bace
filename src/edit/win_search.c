#include "edit/win_search.h"

#include <stdatomic.h>

#include "base/memory.h"
#include "solve/solve.h"

enum { MOST_ROUNDS = 3 };

#define LEAST_SHARE 0.3 // of the effort

struct WinSearch {
    Level level;
    Playfield *playfield;
    Solver *solver;
    int round;
    double work_each, work_limit;
    atomic_int percent;
    atomic_bool has_win;
};

static void start_round(WinSearch *search) {
    search->playfield = playfield_create(&search->level, rules_of(RULES_VERSION));
    search->solver = solver_create(search->playfield, (SolverOptions){.seed = 1});
    search->work_limit = search->work_each;
    search->round++;
}

static void end_round(WinSearch *search) {
    solver_destroy(search->solver);
    playfield_destroy(search->playfield);
}

WinSearch *win_search_create(const Level *level, double effort) {
    WinSearch *search = NEW(WinSearch, 1);
    search->level = level_copy(level);
    search->work_each = effort * WORK_PER_SECOND;
    start_round(search);
    return search;
}

void win_search_destroy(WinSearch *search) {
    if (!search)
        return;
    end_round(search);
    level_free(&search->level);
    free(search);
}

// With a win that has stopped growing cheaper, it ends early, unless it was asked to go on.
static bool has_settled(const WinSearch *search) {
    return search->work_limit == search->work_each && solver_best(search->solver) &&
           (double)solver_work(search->solver) > LEAST_SHARE * search->work_each &&
           !solver_is_improving(search->solver);
}

bool win_search_step(WinSearch *search) {
    solver_step(search->solver);
    double left = search->work_limit - (double)solver_work(search->solver);
    search->percent = round_to_int(100 * clamp(1 - left / search->work_each, 0, 1));
    search->has_win = solver_best(search->solver) != NULL;
    if (solver_is_done(search->solver))
        return true;
    if (left > 0)
        return has_settled(search);
    if (solver_best(search->solver) || search->round == MOST_ROUNDS)
        return true;
    // A tight budget keeps the search among cheap plans, so it is loosened only when that finds nothing.
    end_round(search);
    search->level.budget = lesser(3 * search->level.budget + 30, MAX_BUDGET);
    start_round(search);
    return false;
}

void win_search_extend(WinSearch *search) {
    search->work_limit += search->work_each;
    search->percent = 0;
}

bool win_search_result(const WinSearch *search, FoundWin *win) {
    const int32_t *best = solver_best(search->solver);
    if (best)
        *win = (FoundWin){.moves = moves_from_offsets(&search->level.lattice, best),
                          .price = solver_price(search->solver),
                          .is_improving = solver_is_improving(search->solver)};
    return best != NULL;
}

SearchProgress win_search_progress(const WinSearch *search) {
    return (SearchProgress){search->percent, search->has_win};
}
