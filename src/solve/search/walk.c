#include "solve/search/walk.h"

enum { WIN_PATIENCE = 80, WORK_VARIATION = 500 };
#define FRAIL 1.0 // the fault of a win that no slip survives; that of a loss is more
#define SLIP_FAULT 0.15

static bool try_plan(Walk *walk, const Plan *plan, WalkPhase phase) {
    walk->phase = phase;
    probe_begin(walk->variety->probe, plan, ENDLESS);
    return true;
}

void walk_start(Walk *walk, Variety *variety, BestWin *best, const Plan *plan, WalkTerms terms) {
    *walk = (Walk){.variety = variety,
                   .best = best,
                   .terms = terms,
                   .cost = INFINITY,
                   .lowest_cost = INFINITY,
                   .plan = *plan,
                   .limit = INFINITY};
    try_plan(walk, plan, WALK_TRYING);
}

static double price_cost(const Walk *walk) {
    return walk->terms.price_weight * best_win_cost_of(walk->best, &walk->plan);
}

static bool try_a_neighbour(Walk *walk) {
    Variety *variety = walk->variety;
    const Plan *kept = &variety->probe->kept.plan;
    while (walk->idle++ < walk->terms.patience) {
        walk->plan = walk->terms.is_timid ? vary_plan_slightly(variety, *kept)
                                          : vary_plan(variety, *kept, walk->terms.price_cap);
        walk->limit = walk->cost + walk->terms.temperature * square(random_bell(variety->random)) - price_cost(walk);
        probe_charge(variety->probe, WORK_VARIATION);
        if (walk->limit >= 0)
            return try_plan(walk, &walk->plan, WALK_TRYING);
    }
    return false;
}

static bool keep(Walk *walk) {
    probe_keep(walk->variety->probe);
    return try_a_neighbour(walk);
}

// `fault` is 0 for a robust win, under FRAIL for another win, and more for a loss.
static bool decide(Walk *walk, double fault) {
    double cost = fault + price_cost(walk);
    if (fault > walk->limit || cost == walk->cost)
        return try_a_neighbour(walk);
    if (cost < walk->lowest_cost - 0.01) {
        walk->lowest_cost = cost;
        walk->idle = 0;
    }
    if (fault < FRAIL && (!walk->best->exists || plan_price(&walk->plan) < 1.2 * plan_price(&walk->best->plan)))
        walk->terms.patience = int_max(walk->terms.patience, WIN_PATIENCE);
    walk->cost = cost;
    return walk->phase == WALK_TRYING ? keep(walk) : try_plan(walk, &walk->plan, WALK_KEEPING);
}

static double fault_of_slips(const Walk *walk) {
    return FRAIL * walk->slips / (1 + walk->slips);
}

// Only the widest slips are tried here; the proof tries the others.
static bool try_next_slip(Walk *walk) {
    while (walk->slip < 2 * walk->plan.count && fault_of_slips(walk) <= walk->limit) {
        Change change = walk->plan.changes[walk->slip / 2];
        change.centimetres += walk->slip++ % 2 ? WIDEST_SLIP : -WIDEST_SLIP;
        Range room = probe_room(walk->variety->probe, change.handle);
        if (change.centimetres >= room.low && change.centimetres <= room.high) {
            Plan slipped = walk->plan;
            plan_set(&slipped, change.handle, change.centimetres);
            return try_plan(walk, &slipped, WALK_SLIPPING);
        }
    }
    if (walk->slips > 0)
        return decide(walk, fault_of_slips(walk));
    walk->phase = WALK_PROVING;
    best_win_offer(walk->best, &walk->plan);
    return true;
}

bool walk_advance(Walk *walk) {
    Verdict verdict = walk->variety->probe->trial.verdict;
    switch (walk->phase) {
    case WALK_TRYING:
        if (!verdict.dropped || verdict.debt > 0)
            return decide(walk, FRAIL + verdict.miss + verdict.debt);
        if (walk->terms.stops_at_a_win)
            return false;
        walk->slip = 0;
        walk->slips = 0;
        return try_next_slip(walk);
    case WALK_SLIPPING:
        if (!verdict.dropped)
            walk->slips += SLIP_FAULT + lesser(verdict.miss, 1);
        return try_next_slip(walk);
    case WALK_PROVING:
        return decide(walk, walk->best->was_refused ? SLIP_FAULT : 0);
    case WALK_KEEPING:
        break;
    }
    return keep(walk);
}
