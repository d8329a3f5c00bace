#include "solve/search/slopes.h"

#include "base/memory.h"
#include "solve/proof.h"

enum { NUDGE = 2, LOOKS = 48 };
#define BROKEN 0.6        // metres: a nudge that moves a passing more than this has met something else
#define SPARE_MARGIN 0.01 // metres
#define NEW_MOVE_PRICE 1.1
#define SMALL_MOVE 12 // centimetres: up to this, a move is dearer, so that it grows or goes
#define MOST_STRIDE 3 // times the reach

static bool has_handle(const Slopes *slopes, int handle) {
    for (int i = 0; i < slopes->count; i++)
        if (slopes->handles[i] == handle)
            return true;
    return false;
}

// Of those that the roll meets in time: all of a few, or else a sample that favours those known to matter.
static void pick_fresh_handles(Slopes *slopes, Variety *variety, int fresh) {
    int first = slopes->count;
    int most = int_min(first + fresh, MAX_UNKNOWNS);
    double scores[MAX_UNKNOWNS] = {0};
    for (int look = 0; look < int_min(variety->handle_count, LOOKS); look++) {
        int handle = variety->handle_count <= LOOKS ? variety->handles[look] : variety_pick_handle(variety);
        if (has_handle(slopes, handle) || probe_tick_meeting(variety->probe, handle) >= slopes->last_tick)
            continue;
        double score = variety->influences[handle] * random_real(variety->random, 0, 1);
        int place = slopes->count;
        if (slopes->count < most) {
            slopes->count++;
        } else {
            place = first;
            for (int i = first + 1; i < most; i++)
                if (scores[i] < scores[place])
                    place = i;
            if (score <= scores[place])
                continue;
        }
        slopes->handles[place] = handle;
        scores[place] = score;
    }
}

void slopes_start(Slopes *slopes, const Route *route, Variety *variety, int fresh) {
    const Probe *probe = variety->probe;
    slopes->plan = probe->kept.plan;
    route_read(route, &probe->targets, &probe->kept.track, slopes->readings);
    slopes->last_tick = 0;
    for (int i = 0; i < route->count; i++)
        slopes->last_tick = int_max(slopes->last_tick, slopes->readings[i].sample * SAMPLE_TICKS);
    for (slopes->count = 0; slopes->count < slopes->plan.count; slopes->count++)
        slopes->handles[slopes->count] = slopes->plan.changes[slopes->count].handle;
    if (slopes->plan.count < MAX_CHANGES)
        pick_fresh_handles(slopes, variety, fresh);
    for (int i = 0; i < slopes->count; i++)
        slopes->nudges[i] = random_chance(variety->random, 0.5) ? NUDGE : -NUDGE;
}

Plan slopes_nudged(const Slopes *slopes, int which) {
    Plan plan = slopes->plan;
    plan_set(&plan, slopes->handles[which], plan_get(&plan, slopes->handles[which]) + slopes->nudges[which]);
    return plan;
}

void slopes_note(Slopes *slopes, const Route *route, int which, const Track *track, Variety *variety) {
    double nudge = slopes->nudges[which];
    double influence = 0;
    slopes->is_smooth[which] = true;
    for (int i = 0; i < route->count; i++) {
        const Reading *reading = &slopes->readings[i];
        Passing *slope = &slopes->by_handle[which][i];
        Passing moved = reading->passing;
        if (!reading->is_moot && !aim_read_again(&route->aims[i], reading, track, &moved))
            slopes->is_smooth[which] = false;
        *slope = (Passing){(moved.off - reading->passing.off) / nudge, (moved.beside - reading->passing.beside) / nudge,
                           (moved.extra - reading->passing.extra) / nudge};
        double size = sqrt(passing_dot(*slope, *slope));
        if (size * NUDGE > BROKEN) {
            slopes->is_smooth[which] = false;
            *slope = (Passing){0};
        }
        influence = greater(influence, size);
    }
    variety_note_influence(variety, slopes->handles[which], influence);
}

void slopes_set_margins(Slopes *slopes, const Route *route, double most_gain) {
    for (int i = 0; i < route->count; i++) {
        Demand demands[MAX_DEMANDS];
        int count = aim_demands(&route->aims[i], &slopes->readings[i], demands);
        for (int d = 0; d < count; d++) {
            double slope = 0;
            for (int j = 0; j < slopes->plan.count; j++)
                slope = greater(slope, fabs(passing_dot(demands[d].weights, slopes->by_handle[j][i])));
            double spare = greater(demands[d].bound - passing_dot(demands[d].weights, slopes->readings[i].passing), 0);
            slopes->margins[i][d] =
                lesser(WIDEST_SLIP * slope + SPARE_MARGIN, lesser(demands[d].slack, spare + most_gain));
        }
    }
}

double slopes_excess(const Slopes *slopes, const Route *route, const Reading *readings) {
    double total = 0;
    for (int i = 0; i < route->count; i++) {
        Demand demands[MAX_DEMANDS];
        int count = readings[i].is_moot ? 0 : aim_demands(&route->aims[i], &readings[i], demands);
        total += readings[i].toll;
        for (int d = 0; d < count; d++)
            total += greater(
                passing_dot(demands[d].weights, readings[i].passing) - demands[d].bound + slopes->margins[i][d], 0);
    }
    return total;
}

// Leaves out those that no step within the unknowns' bounds could break.
static void add_conditions(LeastChange *problem, const Slopes *slopes, const Route *route, const Reading *readings) {
    for (int i = 0; i < route->count; i++) {
        const Reading *frame = &slopes->readings[i];
        if (frame->is_moot || readings[i].is_moot)
            continue;
        Demand demands[MAX_DEMANDS];
        int count = aim_demands(&route->aims[i], frame, demands);
        Passing passing = readings[i].passing;
        if (vec2_dot(readings[i].axis, frame->axis) < 0)
            passing.off = -passing.off;
        for (int d = 0; d < count && problem->condition_count < MAX_CONDITIONS; d++) {
            Condition *condition = &problem->conditions[problem->condition_count];
            condition->excess = passing_dot(demands[d].weights, passing) - demands[d].bound + slopes->margins[i][d];
            double swing = 0;
            for (int j = 0; j < slopes->count; j++) {
                condition->slopes[j] = passing_dot(demands[d].weights, slopes->by_handle[j][i]);
                swing += fabs(condition->slopes[j]) * (problem->unknowns[j].high - problem->unknowns[j].low);
            }
            if (swing > 0 && condition->excess + swing > 0)
                problem->condition_count++;
        }
    }
}

// While the answer has too many moves, the smallest is forbidden and the rest are solved again.
static Plan solve_within(LeastChange *problem, const Slopes *slopes, Probe *probe, int most_moves) {
    for (;;) {
        double values[MAX_UNKNOWNS];
        probe_charge(probe, least_change_solve(problem, values));
        Plan plan = {0};
        int moves = 0;
        int smallest = 0;
        for (int j = 0; j < slopes->count; j++) {
            if (round_to_int(values[j]) == 0)
                continue;
            if (moves++ == 0 || fabs(values[j]) < fabs(values[smallest]))
                smallest = j;
            plan_set(&plan, slopes->handles[j], round_to_int(values[j]));
        }
        if (moves <= most_moves)
            return plan;
        problem->unknowns[smallest].low = problem->unknowns[smallest].high = 0;
    }
}

static Unknown unknown_of(const Slopes *slopes, const Probe *probe, int which, const Plan *plan, double stride) {
    Range room = probe_room(probe, slopes->handles[which]);
    double now = plan_get(plan, slopes->handles[which]);
    if (!slopes->is_smooth[which])
        stride = 0;
    return (Unknown){.now = now, .low = greater(room.low, now - stride), .high = lesser(room.high, now + stride)};
}

static Plan solve_for(LeastChange *problem, const Slopes *slopes, const Route *route, Probe *probe, StepTerms terms,
                      const Reading *readings) {
    problem->unknown_count = slopes->count;
    problem->reach = terms.reach;
    problem->penalty = terms.penalty;
    add_conditions(problem, slopes, route, readings);
    Plan plan = solve_within(problem, slopes, probe, terms.most_moves);
    free(problem);
    return plan;
}

// How far a slip of the handle moves the ball at an aim, at most, in that aim's radii.
static double frailty_of(const Slopes *slopes, const Route *route, int which) {
    double most = 0;
    for (int i = 0; i < route->count; i++) {
        Passing slope = slopes->by_handle[which][i];
        if (!slopes->readings[i].is_moot && route->aims[i].number >= 0)
            most = greater(most, WIDEST_SLIP * sqrt(passing_dot(slope, slope)) / slopes->readings[i].radius);
    }
    return most;
}

Plan slopes_step(const Slopes *slopes, const Route *route, Probe *probe, StepTerms terms) {
    LeastChange *problem = NEW(LeastChange, 1);
    for (int j = 0; j < slopes->count; j++) {
        Unknown *unknown = &problem->unknowns[j];
        *unknown = unknown_of(slopes, probe, j, &slopes->plan, MOST_STRIDE * terms.reach);
        Random taste = random_stream(terms.taste, (uint64_t)slopes->handles[j]);
        unknown->price = terms.taste ? random_real(&taste, 0.6, 1.6) : 1;
        unknown->price *= 1 + terms.caution * frailty_of(slopes, route, j);
        if (fabs(unknown->now) < SMALL_MOVE)
            unknown->price *= NEW_MOVE_PRICE;
    }
    return solve_for(problem, slopes, route, probe, terms, slopes->readings);
}

Plan slopes_correct(const Slopes *slopes, const Route *route, Probe *probe, StepTerms terms, const Plan *step,
                    const Reading *readings) {
    LeastChange *problem = NEW(LeastChange, 1);
    for (int j = 0; j < slopes->count; j++)
        problem->unknowns[j] = unknown_of(slopes, probe, j, step, plan_get(step, slopes->handles[j]) ? terms.reach : 0);
    return solve_for(problem, slopes, route, probe, terms, readings);
}

Plan slopes_make_up(const Slopes *slopes, const Route *route, Probe *probe, StepTerms terms, const Plan *changed,
                    bool allows_new_moves) {
    LeastChange *problem = NEW(LeastChange, 1);
    for (int j = 0; j < slopes->count; j++) {
        Unknown *unknown = &problem->unknowns[j];
        bool is_new = j >= slopes->plan.count;
        *unknown = unknown_of(slopes, probe, j, &slopes->plan, is_new && !allows_new_moves ? 0 : 2 * terms.reach);
        unknown->price = is_new ? 1 : 0;
        double wanted = plan_get(changed, slopes->handles[j]);
        if (wanted != unknown->now)
            unknown->low = unknown->high = wanted;
    }
    return solve_for(problem, slopes, route, probe, terms, slopes->readings);
}
