// The search is a series of short walks. Each starts from the atlas or from the best win, has its own temperature and
// its own regard for price, and goes downhill in fault plus price until it stops getting anywhere.
#include "solve/solve.h"

#include "base/memory.h"
#include "solve/vary.h"

#include <limits.h>
#include <string.h>

enum { STEP_TICKS = 16000, CENTIMETRES_PER_POINT = OFFSET_PER_BUDGET_POINT / OFFSET_PER_CENTIMETRE };
enum { SOLVER_STREAM = 0x501e };
#define FRAIL 1.0 // the fault of a win that no nudge survives; that of a loss is more

typedef struct Walk {
    Plan plan;
    double cost, lowest_cost;
    double temperature;
    double price_weight; // per centimetre
    int price_cap;
    int patience, idle; // in tries without a new lowest cost
} Walk;

struct Solver {
    Probe *probe;
    Random random;
    Variety variety;
    Walk walk;
    int funds; // in centimetres: the dearest plan that could win
    Plan best;
    int best_price; // INT_MAX before the first win
    int32_t *best_offsets;
};

static bool has_won(const Solver *solver) {
    return solver->best_price < INT_MAX;
}

// The plan with one change nudged: `which` counts two for each. False if the range forbids that nudge.
static bool nudge(const Probe *probe, const Plan *plan, int which, Plan *nudged) {
    Change change = plan->changes[which / 2];
    int centimetres = change.centimetres + (which % 2 ? NUDGE : -NUDGE);
    Range room = probe_room(probe, change.handle);
    *nudged = *plan;
    plan_set(nudged, change.handle, centimetres);
    return centimetres >= room.low && centimetres <= room.high;
}

static bool is_drop(Outcome outcome) {
    return outcome == OUTCOME_HOLED || outcome == OUTCOME_OVERDRAWN;
}

// Keeps the plan if it is the cheapest yet and holds up when played in full.
static void propose(Solver *solver, const Plan *plan) {
    Probe *probe = solver->probe;
    if (plan_price(plan) >= solver->best_price)
        return;
    Plan nudged;
    for (int i = 0; i < 2 * plan->count; i++)
        if (nudge(probe, plan, i, &nudged) && !is_drop(probe_prove(probe, &nudged)))
            return;
    if (probe_prove(probe, plan) != OUTCOME_HOLED)
        return;
    solver->best = *plan;
    solver->best_price = plan_price(plan);
    const Ground *ground = &probe->attempt->ground;
    memcpy(solver->best_offsets, ground->offsets, lattice_count(ground->rest) * sizeof *ground->offsets);
}

// 0 for a robust win, under FRAIL for another win, and more for a loss. It stops looking once that passes `limit`.
static double find_fault(Solver *solver, const Plan *plan, double limit) {
    Verdict verdict = probe_try(solver->probe, plan);
    if (!verdict.dropped || verdict.debt > 0)
        return FRAIL + verdict.miss + verdict.debt;
    double slips = 0, fault = 0;
    Plan nudged;
    for (int i = 0; i < 2 * plan->count && fault <= limit; i++) {
        if (!nudge(solver->probe, plan, i, &nudged))
            continue;
        verdict = probe_try(solver->probe, &nudged);
        slips += verdict.dropped ? 0 : 0.15 + lesser(verdict.miss, 1);
        fault = FRAIL * slips / (1 + slips);
    }
    if (fault == 0)
        propose(solver, plan);
    return fault;
}

// The walk's cost of a plan, or something over `limit`.
static double assess(Solver *solver, const Plan *plan, double limit) {
    double price = solver->walk.price_weight * plan_price(plan);
    return price > limit ? price : price + find_fault(solver, plan, limit - price);
}

// Between the two, and likelier near the low one.
static double pick_scale(Random *random, double low, double high) {
    return lerp(low, high, square(random_real(random, 0, 1)));
}

static void start_walk(Solver *solver) {
    Random *random = &solver->random;
    Walk *walk = &solver->walk;
    int scale = has_won(solver) ? solver->best_price : solver->funds;
    bool polishes = has_won(solver) && random_chance(random, 0.2);
    *walk = (Walk){.price_cap = int_min((int)(scale * random_real(random, 0.9, 1.6)), solver->funds) + 1};
    walk->temperature = pick_scale(random, 0.005, 0.2);
    walk->price_weight = (has_won(solver) ? pick_scale(random, 0.3, 5) : pick_scale(random, 0.02, 1)) / (scale + 1);
    walk->patience = polishes ? 150 : (int)pick_scale(random, 8, 80);
    if (polishes)
        walk->plan = solver->best;
    else if (random_chance(random, 0.85))
        walk->plan = plan_archive_pick(solver->probe->archive, random, walk->price_cap);
    probe_follow(solver->probe, &walk->plan);
    if (!polishes && random_chance(random, 0.5)) { // a kick, or every walk from one landmark would end alike
        walk->plan = vary_plan(&solver->variety, walk->plan, walk->price_cap);
        probe_follow(solver->probe, &walk->plan);
    }
    walk->cost = walk->lowest_cost = assess(solver, &walk->plan, INFINITY);
}

static void stride(Solver *solver) {
    Walk *walk = &solver->walk;
    Plan plan = vary_plan(&solver->variety, walk->plan, walk->price_cap);
    double limit = walk->cost + walk->temperature * square(random_bell(&solver->random));
    double cost = assess(solver, &plan, limit);
    walk->idle++;
    if (cost > limit || cost == walk->cost)
        return;
    if (cost < walk->lowest_cost - 0.01) {
        walk->lowest_cost = cost;
        walk->idle = 0;
    }
    if (cost - walk->price_weight * plan_price(&plan) < FRAIL) // a win is worth more time
        walk->patience = int_max(walk->patience, 100);
    walk->plan = plan;
    walk->cost = cost;
    probe_follow(solver->probe, &plan);
}

Solver *solver_create(const Playfield *playfield, const int32_t *start, uint64_t seed) {
    const Level *level = playfield->level;
    Solver *solver = NEW(Solver, 1);
    solver->probe = probe_create(playfield, start);
    solver->random = random_stream(seed, SOLVER_STREAM);
    solver->variety = variety_make(solver->probe, &solver->random);
    double points = level->budget + rules_of(RULES_VERSION)->coin_value * level->coin_count +
                    ground_spent(&solver->probe->attempt->ground);
    double room = 0;
    for (int i = 0; i < solver->variety.handle_count; i++) {
        Range range = probe_room(solver->probe, solver->variety.handles[i]);
        room += int_max(-range.low, range.high);
    }
    solver->funds = (int)lesser(lesser(points * CENTIMETRES_PER_POINT, room), 1e6);
    solver->best_price = INT_MAX;
    solver->best_offsets = NEW(int32_t, lattice_count(&level->lattice));
    propose(solver, &(Plan){0});
    return solver;
}

void solver_destroy(Solver *solver) {
    if (!solver)
        return;
    variety_free(&solver->variety);
    probe_destroy(solver->probe);
    free(solver->best_offsets);
    free(solver);
}

bool solver_is_done(const Solver *solver) {
    return solver->best_price == 0 || solver->funds == 0;
}

void solver_step(Solver *solver) {
    Probe *probe = solver->probe;
    int64_t end = probe->ticks + STEP_TICKS / (1 + probe->attempt->playfield->level->blob_count / 4);
    while (probe->ticks < end && !solver_is_done(solver)) {
        if (solver->walk.idle >= solver->walk.patience)
            start_walk(solver);
        else
            stride(solver);
    }
    if (probe->ticks < end) // so that whoever waits for an effort does not wait for ever
        probe->ticks = end;
}

int64_t solver_ticks(const Solver *solver) {
    return solver->probe->ticks;
}

const int32_t *solver_best(const Solver *solver) {
    return has_won(solver) ? solver->best_offsets : NULL;
}

double solver_price(const Solver *solver) {
    return has_won(solver) ? (double)solver->best_price / CENTIMETRES_PER_POINT : INFINITY;
}

void solver_adopt(Solver *solver, const int32_t *offsets) {
    const Probe *probe = solver->probe;
    Plan plan = {0};
    for (int handle = 0; handle < lattice_count(&probe->attempt->ground.lattice); handle++)
        if (!plan_set(&plan, handle, (offsets[handle] - probe->start[handle]) / OFFSET_PER_CENTIMETRE))
            return;
    propose(solver, &plan);
}

static Outcome play(Attempt *attempt) {
    attempt_restart(attempt);
    attempt_finish(attempt);
    return attempt->state.outcome;
}

bool solve_is_robust(Attempt *attempt) {
    Ground *ground = &attempt->ground;
    bool robust = play(attempt) == OUTCOME_HOLED;
    for (int handle = 0; handle < lattice_count(ground->rest); handle++) {
        int32_t offset = ground->offsets[handle];
        Range range = attempt->playfield->level->ranges[handle];
        for (int side = -1; side <= 1 && offset != 0 && robust; side += 2) {
            int32_t nudged = offset + side * NUDGE * OFFSET_PER_CENTIMETRE;
            ground_set_offset(ground, handle, nudged);
            robust = nudged < range.low || nudged > range.high || is_drop(play(attempt));
        }
        ground_set_offset(ground, handle, offset);
    }
    attempt_restart(attempt);
    return robust;
}
