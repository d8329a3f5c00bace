#include "solve/search/steadying.h"

#include <stdlib.h>

enum { MOST_CORRECTIONS = 2, FRESH_HANDLES = 6 };
enum { TINY_MOVE = 7, MOST_CHANGE = 30 }; // centimetres
#define MOST_MARGIN_GAIN 0.15             // metres
#define LOST_SLIP 0.15                    // the frailty of one that loses, beyond its miss
#define NOTABLE_GAIN 0.93

static bool try_plan(Steadying *steadying, const Plan *plan, SteadyingPhase phase) {
    steadying->phase = phase;
    probe_begin(steadying->variety->probe, plan, phase == STEADYING_NUDGING ? steadying->slopes.last_tick : ENDLESS);
    return true;
}

void steadying_start(Steadying *steadying, Variety *variety, BestWin *best, const Plan *win, int price_cap) {
    steadying->variety = variety;
    steadying->best = best;
    steadying->price_cap = price_cap;
    steadying->frailty = INFINITY;
    steadying->worst = (Change){-1, 0};
    steadying->idle = steadying->tries = 0;
    steadying->plan = *win;
    steadying->corrections = MOST_CORRECTIONS;
    route_start(&steadying->route, &variety->probe->targets, variety->random);
    for (int i = variety->probe->targets.first_helper; i < variety->probe->targets.count; i++)
        steadying->route.lure[i] = 0;
    try_plan(steadying, win, STEADYING_TRYING);
}

static StepTerms step_terms(const Steadying *steadying) {
    return (StepTerms){.reach = 25, .penalty = 2000, .most_moves = steadying->variety->most_moves};
}

// The kept plan with a move dropped, shifted or added. At first it only aims better, without its tiny moves.
static Plan pick_change(const Steadying *steadying, bool *allows_new_moves) {
    Random *random = steadying->variety->random;
    const Slopes *slopes = &steadying->slopes;
    Plan plan = slopes->plan;
    int way = random_int(random, 0, 99);
    if (steadying->tries == 0) {
        for (int i = 0; i < slopes->plan.count && steadying->idle == 0; i++)
            if (abs(slopes->plan.changes[i].centimetres) < TINY_MOVE)
                plan_set(&plan, slopes->plan.changes[i].handle, 0);
    } else if (way < 25) {
        int handle = plan.changes[random_int(random, 0, plan.count - 1)].handle;
        plan_set(&plan, way % 2 && steadying->worst.handle >= 0 ? steadying->worst.handle : handle, 0);
        *allows_new_moves = random_chance(random, 0.6);
    } else {
        int handle = slopes->handles[random_int(random, 0, (way < 60 ? plan.count : slopes->count) - 1)];
        int by = random_int(random, 5, MOST_CHANGE);
        Range room = probe_room(steadying->variety->probe, handle);
        by = random_chance(random, 0.5) ? by : -by;
        plan_set(&plan, handle, int_clamp(plan_get(&plan, handle) + by, room.low, room.high));
    }
    return plan;
}

// The nearer a win is to being robust, the longer it is worth working on.
static bool try_a_change(Steadying *steadying) {
    int patience = (int)(3 + 20 / (1 + 2 * steadying->frailty));
    while (steadying->idle < patience && steadying->slopes.plan.count > 0) {
        bool allows_new_moves = false;
        slopes_set_margins(&steadying->slopes, &steadying->route,
                           MOST_MARGIN_GAIN * square(random_real(steadying->variety->random, 0, 1)));
        Plan changed = pick_change(steadying, &allows_new_moves);
        steadying->plan = slopes_make_up(&steadying->slopes, &steadying->route, steadying->variety->probe,
                                         step_terms(steadying), &changed, allows_new_moves);
        steadying->idle++;
        steadying->tries++;
        steadying->corrections = 0;
        if (plan_price(&steadying->plan) <= steadying->price_cap)
            return try_plan(steadying, &steadying->plan, STEADYING_TRYING);
    }
    return false;
}

static bool refuse(Steadying *steadying) {
    return steadying->frailty < INFINITY && try_a_change(steadying);
}

static bool keep(Steadying *steadying) {
    if (steadying->plan_frailty < NOTABLE_GAIN * steadying->frailty)
        steadying->idle = 0;
    if (steadying->frailty == INFINITY)
        steadying->first_frailty = steadying->plan_frailty;
    steadying->frailty = steadying->plan_frailty;
    steadying->worst = steadying->plan_worst;
    return try_plan(steadying, &steadying->plan, STEADYING_KEEPING);
}

// The likeliest to fail come first, so that a worse plan is soon refused.
static void list_slips(Steadying *steadying) {
    const float *influences = steadying->variety->influences;
    Plan left = steadying->plan;
    for (Change *slip = steadying->slips; left.count > 0; slip += 2) {
        int handle = left.changes[0].handle;
        for (int i = 1; i < left.count; i++)
            if (influences[left.changes[i].handle] > influences[handle])
                handle = left.changes[i].handle;
        int first = steadying->worst.centimetres < 0 ? -WIDEST_SLIP : WIDEST_SLIP;
        if (plan_get(&left, steadying->worst.handle) != 0)
            handle = steadying->worst.handle;
        slip[0] = (Change){handle, first};
        slip[1] = (Change){handle, -first};
        plan_set(&left, handle, 0);
    }
    steadying->slip = 0;
    steadying->plan_frailty = steadying->worst_frailty = 0;
    steadying->plan_worst = (Change){-1, 0};
}

static bool try_next_slip(Steadying *steadying) {
    if (steadying->plan_frailty >= steadying->frailty)
        return refuse(steadying);
    while (steadying->slip < 2 * steadying->plan.count) {
        Change slip = steadying->slips[steadying->slip++];
        int centimetres = plan_get(&steadying->plan, slip.handle) + slip.centimetres;
        Range room = probe_room(steadying->variety->probe, slip.handle);
        if (centimetres >= room.low && centimetres <= room.high) {
            Plan slipped = steadying->plan;
            plan_set(&slipped, slip.handle, centimetres);
            return try_plan(steadying, &slipped, STEADYING_SLIPPING);
        }
    }
    if (steadying->plan_frailty > 0)
        return keep(steadying);
    steadying->phase = STEADYING_PROVING;
    best_win_offer(steadying->best, &steadying->plan);
    return true;
}

static bool note_slip(Steadying *steadying) {
    Verdict verdict = steadying->variety->probe->trial.verdict;
    double frailty = verdict.dropped ? 0 : LOST_SLIP + verdict.miss / (1 + verdict.miss);
    steadying->plan_frailty += frailty;
    if (frailty > steadying->worst_frailty) {
        steadying->worst_frailty = frailty;
        steadying->plan_worst = steadying->slips[steadying->slip - 1];
    }
    return try_next_slip(steadying);
}

static bool judge_try(Steadying *steadying) {
    Probe *probe = steadying->variety->probe;
    Verdict verdict = probe->trial.verdict;
    bool wins = verdict.dropped && verdict.debt == 0;
    bool may_be_off_centre = steadying->corrections == 0 && steadying->tries > 1;
    if (steadying->corrections < MOST_CORRECTIONS && (!wins || may_be_off_centre)) {
        Reading readings[MAX_AIMS];
        route_read(&steadying->route, &probe->targets, &probe->trial.track, readings);
        probe_charge(probe, (int64_t)WORK_AIM_SAMPLE * probe->trial.track.sample_count * steadying->route.count);
        steadying->corrections++;
        steadying->plan = slopes_correct(&steadying->slopes, &steadying->route, probe, step_terms(steadying),
                                         &steadying->plan, readings);
        return try_plan(steadying, &steadying->plan, STEADYING_TRYING);
    }
    if (!wins || plan_price(&steadying->plan) > steadying->price_cap)
        return refuse(steadying);
    list_slips(steadying);
    return try_next_slip(steadying);
}

static bool nudge_next(Steadying *steadying) {
    if (steadying->nudged < steadying->slopes.count) {
        Plan plan = slopes_nudged(&steadying->slopes, steadying->nudged);
        return try_plan(steadying, &plan, STEADYING_NUDGING);
    }
    steadying->tries = 0;
    return try_a_change(steadying);
}

static bool measure(Steadying *steadying) {
    Probe *probe = steadying->variety->probe;
    probe_keep(probe);
    route_of_win(&steadying->route, &probe->targets, &probe->kept.track);
    probe_charge(probe, (int64_t)WORK_AIM_SAMPLE * probe->kept.track.sample_count * probe->targets.count *
                            steadying->route.count);
    slopes_start(&steadying->slopes, &steadying->route, steadying->variety, FRESH_HANDLES);
    steadying->nudged = 0;
    return nudge_next(steadying);
}

bool steadying_advance(Steadying *steadying) {
    switch (steadying->phase) {
    case STEADYING_TRYING:
        return judge_try(steadying);
    case STEADYING_SLIPPING:
        return note_slip(steadying);
    case STEADYING_PROVING:
        if (!steadying->best->was_refused)
            return false;
        steadying->plan_frailty = LOST_SLIP / 2;
        return steadying->plan_frailty < steadying->frailty ? keep(steadying) : refuse(steadying);
    case STEADYING_KEEPING:
        return measure(steadying);
    case STEADYING_NUDGING:
        break;
    }
    slopes_note(&steadying->slopes, &steadying->route, steadying->nudged++, &steadying->variety->probe->trial.track,
                steadying->variety);
    return nudge_next(steadying);
}
