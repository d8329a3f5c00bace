#include "solve/hint.h"

#include "base/memory.h"
#include "solve/knob.h"

#include <string.h>

#define MENDING_WORK (WORK_PER_SECOND / 8)
#define UNAIDED_WORK (4 * WORK_PER_SECOND)
#define CHEAP_SHARE 1.5 // of par: an edit that still earns two stars is worth mending

enum { NEVER = 1 << 30, WORK_LOOK = 20, SAVING_WORTH_TWO_STARS = 3 };
enum { NEARLY = 3 * OFFSET_PER_CENTIMETRE };

typedef enum Phase { TRYING_EDIT, TRYING_SOLUTION, MENDING, TRACING_GOAL, FINISHED } Phase;

struct HintSearch {
    const Playfield *playfield;
    int count; // of lattice points
    Phase phase;
    Attempt *attempt;
    Solver *solver; // while mending
    int32_t *edit;
    int32_t *goal;
    bool has_goal; // while mending, it is the one to fall back on
    bool has_tried_solution;
    int tile_ticks[MAX_TILES][MAX_TILES]; // [z][x]: when a ball first came onto each tile, on the way to the goal
};

static void begin_roll(HintSearch *search, const int32_t *offsets, Phase phase) {
    search->phase = phase;
    ground_set_offsets(&search->attempt->ground, offsets);
    attempt_restart(search->attempt);
}

HintSearch *hint_search_create(const Playfield *playfield, const int32_t *offsets) {
    HintSearch *search = NEW(HintSearch, 1);
    search->playfield = playfield;
    search->count = lattice_count(&playfield->level->lattice);
    search->attempt = attempt_create(playfield);
    search->edit = NEW(int32_t, search->count);
    search->goal = NEW(int32_t, search->count);
    hint_search_restart(search, offsets);
    return search;
}

void hint_search_destroy(HintSearch *search) {
    if (!search)
        return;
    solver_destroy(search->solver);
    attempt_destroy(search->attempt);
    free(search->edit);
    free(search->goal);
    free(search);
}

void hint_search_restart(HintSearch *search, const int32_t *offsets) {
    solver_destroy(search->solver);
    search->solver = NULL;
    search->attempt->work = 0;
    if (search->phase == TRYING_SOLUTION)
        search->has_tried_solution = false;
    begin_roll(search, offsets, TRYING_EDIT);
    memcpy(search->edit, search->attempt->ground.offsets, search->count * sizeof *offsets);
}

int64_t hint_search_work(const HintSearch *search) {
    return search->attempt->work + (search->solver ? solver_work(search->solver) : 0);
}

static void set_goal(HintSearch *search, const int32_t *offsets) {
    memcpy(search->goal, offsets, search->count * sizeof *offsets);
    search->has_goal = true;
}

static void trace_goal(HintSearch *search) {
    for (int z = 0; z < MAX_TILES; z++)
        for (int x = 0; x < MAX_TILES; x++)
            search->tile_ticks[z][x] = NEVER;
    begin_roll(search, search->goal, search->has_goal ? TRACING_GOAL : FINISHED);
}

// Whether all that the player has moved is part of the goal, or on the way there.
static bool is_on_the_way(const HintSearch *search) {
    for (int handle = 0; handle < search->count; handle++) {
        int32_t goal = search->goal[handle];
        int32_t low = goal < 0 ? goal - NEARLY : 0;
        int32_t high = goal > 0 ? goal + NEARLY : 0;
        if (search->edit[handle] < low || search->edit[handle] > high)
            return false;
    }
    return true;
}

static int count_changes(const HintSearch *search, const int32_t *goal) {
    int changes = 0;
    for (int handle = 0; handle < search->count; handle++)
        if (goal[handle] != search->edit[handle])
            changes++;
    return changes;
}

static void choose_a_way(HintSearch *search) {
    const Level *level = search->playfield->level;
    if (!search->has_goal && level->has_solution && !search->has_tried_solution) {
        search->has_tried_solution = true;
        moves_to_offsets(&level->solution, &level->lattice, level->ranges, search->goal);
        begin_roll(search, search->goal, TRYING_SOLUTION);
    } else if (search->has_goal && (is_on_the_way(search) || count_changes(search, search->goal) <= 1)) {
        trace_goal(search);
    } else {
        search->phase = MENDING;
        search->solver = solver_create(search->playfield, (SolverOptions){.start = search->edit, .for_hints = true});
        if (!search->has_goal && level->has_solution) // it loses, but may be near the mark
            solver_suggest(search->solver, search->goal);
    }
}

static double price_of(const HintSearch *search, const int32_t *offsets) {
    double bent = 0;
    for (int handle = 0; handle < search->count; handle++)
        bent += abs(offsets[handle]);
    return bent / OFFSET_PER_BUDGET_POINT;
}

// A new goal must take fewer changes than the old, so that following hints always comes to an end. It may cost the
// player two stars only if it saves several.
static bool is_better_goal(const HintSearch *search, const int32_t *mended) {
    if (!search->has_goal)
        return true;
    int saving = count_changes(search, search->goal) - count_changes(search, mended);
    double price = price_of(search, mended);
    if (price <= greater(search->playfield->par, price_of(search, search->goal)))
        return saving > 0;
    return saving >= (price <= CHEAP_SHARE * search->playfield->par ? 1 : SAVING_WORTH_TWO_STARS);
}

static void mend(HintSearch *search) {
    Solver *solver = search->solver;
    solver_step(solver);
    const int32_t *mended = solver_best(solver);
    int64_t effort = search->has_goal || mended ? MENDING_WORK : UNAIDED_WORK;
    if (!solver_is_done(solver) && hint_search_work(search) < effort)
        return;
    if (mended && is_better_goal(search, mended))
        set_goal(search, mended);
    trace_goal(search);
}

static void trace(HintSearch *search) {
    Attempt *attempt = search->attempt;
    const AttemptState *state = &attempt->state;
    int64_t end = attempt->work + STEP_WORK;
    for (; state->outcome == OUTCOME_NONE && attempt->work < end; attempt_tick(attempt)) {
        attempt->work += WORK_LOOK;
        for (const Ball *ball = state->balls; ball < state->balls + state->ball_count; ball++) {
            Tile tile = lattice_tile_at(&attempt->ground.lattice, vec3_on_map(ball->at));
            if (ball->phase == BALL_ROLLING)
                search->tile_ticks[tile.z][tile.x] = int_min(search->tile_ticks[tile.z][tile.x], state->tick);
        }
    }
    if (state->outcome != OUTCOME_NONE)
        search->phase = FINISHED;
}

bool hint_search_step(HintSearch *search) {
    if (search->phase == MENDING) {
        mend(search);
    } else if (search->phase == TRACING_GOAL) {
        trace(search);
    } else if (search->phase != FINISHED && attempt_roll_for(search->attempt, STEP_WORK)) {
        bool wins = search->attempt->state.outcome == OUTCOME_HOLED;
        if (wins)
            set_goal(search, search->attempt->ground.offsets);
        if (wins && search->phase == TRYING_EDIT)
            search->phase = FINISHED;
        else
            choose_a_way(search);
    }
    return search->phase == FINISHED;
}

const int32_t *hint_search_goal(const HintSearch *search) {
    return search->phase == FINISHED && search->has_goal ? search->goal : NULL;
}

// When a ball first came onto ground that the handle moves.
static int tick_meeting(const HintSearch *search, int handle) {
    const Lattice *lattice = &search->playfield->level->lattice;
    Pattern pattern = handle_pattern(lattice, handle);
    int tick = NEVER;
    for (int i = 0; i < pattern.count; i++) {
        Tile tile = lattice_tile_at(lattice, lattice_place(lattice, lattice_point(lattice, pattern.points[i].index)));
        tick = int_min(tick, search->tile_ticks[tile.z][tile.x]);
    }
    return tick;
}

bool hint_search_next(const HintSearch *search, const int32_t *offsets, Hint *hint) {
    const Lattice *lattice = &search->playfield->level->lattice;
    const int32_t *goal = hint_search_goal(search);
    int differing = 0;
    int earliest = NEVER;
    for (int handle = 0; goal && handle < search->count; handle++) {
        Point knob;
        if (goal[handle] == offsets[handle] || !knob_of_handle(lattice, handle, &knob))
            continue;
        int sign = handle_at(lattice, knob).sign;
        int change = sign * (goal[handle] - offsets[handle]) / OFFSET_PER_CENTIMETRE;
        int tick = tick_meeting(search, handle);
        if (differing++ == 0 || tick < earliest || (tick == earliest && abs(change) > abs(hint->change))) {
            earliest = tick;
            *hint = (Hint){knob, sign * goal[handle] / OFFSET_PER_CENTIMETRE, change, handle, goal[handle], 0};
        }
    }
    if (differing > 0)
        hint->remaining = differing - 1;
    return differing > 0;
}
