// The search is a series of short runs, each from the empty plan, the archive or the best win. About half of the work
// goes to descents, and half to walks. A win that either finds is seldom robust, and is handed on to be steadied.
#include "solve/solve.h"

#include "base/memory.h"
#include "solve/search/descent.h"
#include "solve/search/frail_wins.h"
#include "solve/search/steadying.h"
#include "solve/search/walk.h"

enum { CENTIMETRES_PER_POINT = OFFSET_PER_BUDGET_POINT / OFFSET_PER_CENTIMETRE };
enum { SOLVER_STREAM = 0x501e, MAX_SUGGESTIONS = 4, WORK_RUN = 5000 };
enum { MOVE_TOLL = 3, HINT_MOVE_TOLL = 30 }; // centimetres
#define NOTABLE_GAIN 0.98
#define RETRY_TOLL 0.3
#define NEAR_MISS 0.5 // metres

typedef enum Run { RUN_NONE, RUN_DESCENT, RUN_WALK, RUN_STEADYING } Run;

struct Solver {
    Probe *probe;
    Random random;
    Variety variety;
    BestWin best;
    PlanArchive archive;
    int funds; // in centimetres: the dearest plan that could win

    Plan suggestions[MAX_SUGGESTIONS]; // a ring
    int suggested, offered, followed;  // how many have been made, proved, and descended from

    FrailWins frail_wins;
    double frailty_in_vain; // what the win that is being steadied counts as, if it gains little

    Run run;
    Descent descent;
    Walk walk;
    Steadying steadying;
    bool serves_descent; // the run is a descent, or follows one
    int64_t run_began;
    int64_t descents_lead; // how much more work they have had than walks

    double notable_price;
    int64_t notable_work; // when the price last fell notably
};

static int price_scale(const Solver *solver) {
    return solver->best.exists ? plan_price(&solver->best.plan) : solver->funds;
}

// Between the two, and likelier near the low one.
static double pick_scale(Random *random, double low, double high) {
    return lerp(low, high, square(random_real(random, 0, 1)));
}

// Most runs give up early on a ball that comes no nearer. Some never do, so that no win is out of reach.
static int pick_patience(Random *random) {
    double luck = random_real(random, 0, 1);
    if (luck < 0.06)
        return ENDLESS;
    return ticks_in(luck < 0.35 ? 7 : 2.5);
}

static WalkTerms pick_walk_terms(Solver *solver) {
    Random *random = &solver->random;
    int scale = price_scale(solver);
    WalkTerms terms = {.price_cap = int_min((int)(scale * random_real(random, 0.9, 1.6)), solver->funds) + 1};
    terms.temperature = pick_scale(random, 0.005, 0.2);
    terms.price_weight = (solver->best.exists ? pick_scale(random, 0.3, 5) : pick_scale(random, 0.02, 1)) / (scale + 1);
    terms.patience = (int)pick_scale(random, 8, 80);
    terms.stops_at_a_win = !solver->best.exists && random_chance(random, 0.85);
    return terms;
}

static void start_walk(Solver *solver, const Plan *plan, WalkTerms terms) {
    solver->run = RUN_WALK;
    walk_start(&solver->walk, &solver->variety, &solver->best, plan, terms);
}

static void start_descent(Solver *solver, const Plan *plan) {
    solver->run = RUN_DESCENT;
    descent_start(&solver->descent, &solver->variety, plan, price_scale(solver));
}

static void start_steadying(Solver *solver, const Plan *win) {
    solver->run = RUN_STEADYING;
    solver->frailty_in_vain = 0;
    int price_cap = solver->best.exists ? (int)(1.08 * price_scale(solver)) + 2 : solver->funds;
    steadying_start(&solver->steadying, &solver->variety, &solver->best, win, price_cap);
}

// The frailer the best of them is, the less often.
static bool retry_frail_win(Solver *solver) {
    FrailWins *wins = &solver->frail_wins;
    if (wins->count == 0 || !random_chance(&solver->random, 0.5 / (1 + square(frail_wins_least(wins)->frailty))))
        return false;
    FrailWin win = frail_wins_take_least(wins);
    solver->probe->patience = ENDLESS;
    start_steadying(solver, &win.plan);
    solver->frailty_in_vain = win.frailty + RETRY_TOLL;
    return true;
}

static void follow_steadying(Solver *solver) {
    const Steadying *steadying = &solver->steadying;
    solver->run = RUN_NONE;
    if (solver->best.exists || steadying->frailty == INFINITY)
        return;
    bool has_gained = steadying->frailty < 0.8 * steadying->first_frailty;
    double frailty = has_gained ? steadying->frailty : greater(steadying->frailty, solver->frailty_in_vain);
    frail_wins_add(&solver->frail_wins, (FrailWin){steadying->slopes.plan, frailty});
}

static Plan pick_start(Solver *solver, int price_cap) {
    Random *random = &solver->random;
    Plan plan = {0};
    if (solver->suggested > 0 && !solver->best.exists && random_chance(random, 0.6)) {
        plan = solver->suggestions[random_int(random, 0, int_min(solver->suggested, MAX_SUGGESTIONS) - 1)];
        solver->probe->patience = ENDLESS;
    } else if (random_chance(random, solver->serves_descent ? 0.5 : 0.85)) {
        plan = plan_archive_pick(&solver->archive, random, price_cap);
    }
    // Without a kick, every run from one plan would end alike.
    return random_chance(random, 0.5) ? vary_plan(&solver->variety, plan, price_cap) : plan;
}

static void polish_best(Solver *solver, WalkTerms terms) {
    Plan plan = solver->best.plan;
    solver->probe->patience = ENDLESS;
    if (solver->serves_descent) {
        plan = vary_plan(&solver->variety, plan, terms.price_cap);
        start_descent(solver, &plan);
    } else {
        terms.patience = 150;
        terms.is_timid = random_chance(&solver->random, 0.3);
        start_walk(solver, &plan, terms);
    }
}

static void start_run(Solver *solver) {
    int64_t spent = solver_work(solver) - solver->run_began;
    solver->descents_lead += solver->serves_descent ? spent : -spent;
    solver->run_began = solver_work(solver);
    solver->serves_descent = solver->descents_lead <= 0 || solver->followed < solver->suggested;
    probe_charge(solver->probe, WORK_RUN);
    if (solver->followed < solver->suggested) {
        solver->probe->patience = ENDLESS;
        start_descent(solver, &solver->suggestions[solver->followed++ % MAX_SUGGESTIONS]);
        return;
    }
    if (!solver->best.exists && retry_frail_win(solver))
        return;
    WalkTerms terms = pick_walk_terms(solver);
    solver->probe->patience = pick_patience(&solver->random);
    if (solver->best.exists && random_chance(&solver->random, 0.2)) {
        polish_best(solver, terms);
        return;
    }
    Plan plan = pick_start(solver, terms.price_cap);
    if (solver->serves_descent)
        start_descent(solver, &plan);
    else
        start_walk(solver, &plan, terms);
}

static void follow_walk(Solver *solver) {
    const Recording *trial = &solver->probe->trial;
    solver->run = RUN_NONE;
    if (solver->walk.terms.stops_at_a_win && trial->verdict.dropped && trial->verdict.debt == 0)
        start_steadying(solver, &solver->walk.plan);
}

static void follow_descent(Solver *solver) {
    const Descent *descent = &solver->descent;
    solver->run = RUN_NONE;
    const Recording *kept = &solver->probe->kept;
    if (!descent->has_win && !solver->best.exists && kept->verdict.miss < NEAR_MISS) {
        Plan plan = kept->plan;
        start_walk(
            solver, &plan,
            (WalkTerms){.temperature = 0.01, .price_cap = solver->funds, .patience = 25, .stops_at_a_win = true});
        return;
    }
    if (!descent->has_win || plan_price(&descent->win) > 1.08 * price_scale(solver) + 2)
        return;
    if (!solver->best.exists || random_chance(&solver->random, 0.7)) {
        start_steadying(solver, &descent->win);
        return;
    }
    WalkTerms terms = {.temperature = 0.01, .price_cap = solver->funds, .patience = 20, .is_timid = true};
    terms.price_weight = 2.0 / (plan_price(&descent->win) + 1);
    start_walk(solver, &descent->win, terms);
}

// Call when neither a trial nor a proof is under way.
static void advance(Solver *solver) {
    if (solver->run == RUN_DESCENT) {
        if (!descent_advance(&solver->descent))
            follow_descent(solver);
    } else if (solver->run == RUN_WALK) {
        if (!walk_advance(&solver->walk))
            follow_walk(solver);
    } else if (solver->run == RUN_STEADYING) {
        if (!steadying_advance(&solver->steadying))
            follow_steadying(solver);
    } else if (solver->offered < solver->suggested) {
        best_win_offer(&solver->best, &solver->suggestions[solver->offered++ % MAX_SUGGESTIONS]);
    } else {
        start_run(solver);
    }
}

static int count_funds(const Solver *solver) {
    const Playfield *playfield = &solver->probe->playfield;
    double points = playfield->level->budget + playfield->rules.coin_value * playfield->level->coin_count +
                    ground_spent(&solver->probe->attempt->ground);
    double room = 0;
    for (int i = 0; i < solver->variety.handle_count; i++) {
        Range range = probe_room(solver->probe, solver->variety.handles[i]);
        room += int_max(-range.low, range.high);
    }
    return (int)lesser(lesser(points * CENTIMETRES_PER_POINT, room), 1e6);
}

Solver *solver_create(const Playfield *playfield, SolverOptions options) {
    Solver *solver = NEW(Solver, 1);
    int most_moves = options.most_moves > 0 ? int_min(options.most_moves, MAX_CHANGES) : MAX_CHANGES;
    solver->probe = probe_create(playfield, options.start);
    solver->probe->archive = &solver->archive;
    solver->random = random_stream(options.seed, SOLVER_STREAM);
    solver->variety = variety_make(solver->probe, &solver->random, most_moves, options.for_hints);
    solver->best = best_win_make(playfield, solver->probe->start, options.for_hints ? HINT_MOVE_TOLL : MOVE_TOLL);
    solver->funds = count_funds(solver);
    solver->notable_price = INFINITY;
    best_win_offer(&solver->best, &(Plan){0});
    return solver;
}

void solver_destroy(Solver *solver) {
    if (!solver)
        return;
    best_win_free(&solver->best);
    variety_free(&solver->variety);
    probe_destroy(solver->probe);
    free(solver);
}

void solver_suggest(Solver *solver, const int32_t *offsets) {
    const Probe *probe = solver->probe;
    solver->suggestions[solver->suggested++ % MAX_SUGGESTIONS] =
        plan_between(&probe->attempt->ground.lattice, probe->start, offsets, solver->variety.most_moves);
}

bool solver_is_done(const Solver *solver) {
    return !solver->best.is_busy && (solver->funds == 0 || (solver->best.exists && solver->best.plan.count == 0));
}

void solver_step(Solver *solver) {
    int64_t end = solver_work(solver) + STEP_WORK;
    for (int64_t left = STEP_WORK; left > 0; left = end - solver_work(solver)) {
        if (solver->best.is_busy)
            best_win_prove(&solver->best, left);
        else if (solver_is_done(solver)) // so that whoever waits for an effort does not wait for ever
            probe_charge(solver->probe, left);
        else if (solver->probe->is_rolling)
            probe_roll(solver->probe, left);
        else
            advance(solver);
    }
    if (solver_price(solver) < NOTABLE_GAIN * solver->notable_price) {
        solver->notable_price = solver_price(solver);
        solver->notable_work = solver_work(solver);
    }
}

int64_t solver_work(const Solver *solver) {
    return solver->probe->attempt->work + solver->best.proof.attempt->work;
}

bool solver_is_improving(const Solver *solver) {
    return !solver_is_done(solver) && solver->notable_work > solver_work(solver) / 2;
}

const int32_t *solver_best(const Solver *solver) {
    return solver->best.exists ? solver->best.offsets : NULL;
}

double solver_price(const Solver *solver) {
    return solver->best.exists ? (double)plan_price(&solver->best.plan) / CENTIMETRES_PER_POINT : INFINITY;
}

double solver_rank(const Solver *solver) {
    const BestWin *best = &solver->best;
    return best->exists ? (double)best_win_cost_of(best, &best->plan) / CENTIMETRES_PER_POINT : INFINITY;
}
