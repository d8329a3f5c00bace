#include "solve/search/descent.h"

enum { MOST_REFUSALS = 3, MOST_IDLE = 3, MOST_ROUNDS = 80, FRESH_HANDLES = 14 };
#define FIRST_REACH 12.0 // centimetres
#define MOST_REACH 40.0
#define MOST_MARGIN_GAIN 0.1 // metres
#define NEARLY_MET 0.03      // metres

static void try_plan(Descent *descent, const Plan *plan, DescentPhase phase) {
    descent->phase = phase;
    probe_begin(descent->variety->probe, plan, phase == DESCENT_NUDGING ? descent->slopes.last_tick : ENDLESS);
}

void descent_start(Descent *descent, Variety *variety, const Plan *plan, int price_to_beat) {
    Random *random = variety->random;
    descent->variety = variety;
    descent->terms = (StepTerms){.reach = FIRST_REACH, .most_moves = variety->most_moves};
    descent->terms.penalty = 300 + 3000 * square(random_real(random, 0, 1));
    if (random_chance(random, 0.6))
        descent->terms.taste = random_bits(random);
    descent->terms.caution = 3 * square(random_real(random, 0, 1));
    descent->idle = descent->rounds = 0;
    descent->price_to_beat = price_to_beat;
    descent->has_win = false;
    route_start(&descent->route, &variety->probe->targets, random);
    try_plan(descent, plan, DESCENT_STARTING);
}

static void read_route(const Descent *descent, const Track *track, Reading *readings) {
    Probe *probe = descent->variety->probe;
    route_read(&descent->route, &probe->targets, track, readings);
    probe_charge(probe, (int64_t)WORK_AIM_SAMPLE * track->sample_count * descent->route.count);
}

static bool route_is_met(const Descent *descent) {
    Reading readings[MAX_AIMS];
    read_route(descent, &descent->variety->probe->kept.track, readings);
    for (int i = 0; i < descent->route.count; i++)
        if (aim_miss(&descent->route.aims[i], &readings[i]) > NEARLY_MET)
            return false;
    return true;
}

static void update_route(Descent *descent) {
    Probe *probe = descent->variety->probe;
    const Recording *kept = &probe->kept;
    int64_t work_of_a_leg = (int64_t)WORK_AIM_SAMPLE * kept->track.sample_count * probe->targets.count;
    if (kept->verdict.dropped && kept->verdict.debt == 0 && !descent->has_win) {
        descent->has_win = true;
        descent->terms.taste = 0;
        descent->terms.caution = 0;
        descent->idle = 0;
        route_of_win(&descent->route, &probe->targets, &kept->track);
        probe_charge(probe, work_of_a_leg * descent->route.count);
    }
    if (kept->verdict.dropped && kept->verdict.debt == 0)
        descent->win = kept->plan;
    while (!descent->has_win && route_is_met(descent) &&
           route_extend(&descent->route, &probe->targets, &kept->track, descent->variety->random)) {
        descent->idle = 0;
        descent->terms.reach = greater(descent->terms.reach, FIRST_REACH);
        probe_charge(probe, work_of_a_leg);
    }
}

static bool nudge_next(Descent *descent) {
    Plan plan = slopes_nudged(&descent->slopes, descent->nudged);
    try_plan(descent, &plan, DESCENT_NUDGING);
    return true;
}

static bool begin_round(Descent *descent) {
    probe_keep(descent->variety->probe);
    update_route(descent);
    bool is_too_dear = plan_price(&descent->variety->probe->kept.plan) / 3 > descent->price_to_beat;
    if (descent->idle >= MOST_IDLE || descent->rounds++ >= MOST_ROUNDS || is_too_dear)
        return false;
    slopes_start(&descent->slopes, &descent->route, descent->variety, FRESH_HANDLES);
    descent->nudged = descent->refusals = 0;
    return descent->slopes.count > 0 && nudge_next(descent);
}

static bool take_step(Descent *descent) {
    Plan plan = slopes_step(&descent->slopes, &descent->route, descent->variety->probe, descent->terms);
    try_plan(descent, &plan, DESCENT_STEPPING);
    return true;
}

static bool note_nudge(Descent *descent) {
    Slopes *slopes = &descent->slopes;
    slopes_note(slopes, &descent->route, descent->nudged, &descent->variety->probe->trial.track, descent->variety);
    if (++descent->nudged < slopes->count)
        return nudge_next(descent);
    slopes_set_margins(slopes, &descent->route, MOST_MARGIN_GAIN);
    descent->excess = slopes_excess(slopes, &descent->route, slopes->readings);
    descent->cost = descent->terms.penalty * descent->excess + plan_price(&slopes->plan);
    return take_step(descent);
}

// Toward a win, a fair share of the miss must go; after it, a fair share of what stands between it and the best.
static bool is_worthwhile(const Descent *descent, double gain) {
    if (!descent->has_win)
        return gain > 0.08 * descent->terms.penalty * descent->excess + 2;
    return gain > 0.5 + 0.1 * greater(descent->cost - descent->price_to_beat, 0);
}

static bool judge_step(Descent *descent) {
    Probe *probe = descent->variety->probe;
    Reading readings[MAX_AIMS];
    read_route(descent, &probe->trial.track, readings);
    double excess = slopes_excess(&descent->slopes, &descent->route, readings);
    double gain = descent->cost - descent->terms.penalty * excess - plan_price(&probe->trial.plan);
    bool loses = descent->has_win && (!probe->trial.verdict.dropped || probe->trial.verdict.debt > 0);
    if (gain > 0 && !loses) {
        descent->idle = is_worthwhile(descent, gain) ? 0 : descent->idle + 1;
        if (descent->phase == DESCENT_STEPPING)
            descent->terms.reach = lesser(descent->terms.reach * 1.6, MOST_REACH);
        return begin_round(descent);
    }
    if (descent->phase == DESCENT_STEPPING && excess > 0) {
        Plan plan =
            slopes_correct(&descent->slopes, &descent->route, probe, descent->terms, &probe->trial.plan, readings);
        try_plan(descent, &plan, DESCENT_CORRECTING);
        return true;
    }
    descent->terms.reach *= 0.35;
    return ++descent->refusals <= MOST_REFUSALS && descent->terms.reach > 0.4 && take_step(descent);
}

bool descent_advance(Descent *descent) {
    if (descent->phase == DESCENT_STARTING)
        return begin_round(descent);
    return descent->phase == DESCENT_NUDGING ? note_nudge(descent) : judge_step(descent);
}
