// Coordinate ascent on the dual problem: each condition has a multiplier, and the values follow from those.
#include "solve/search/least_change.h"

#include "base/maths.h"

enum { MOST_SWEEPS = 120 };
#define SETTLED 0.002 // of excess

// Drawn toward 0 by its price, and exactly there if the conditions pull less than that.
static double value_under(const Unknown *unknown, double pull, double reach) {
    double free_value = unknown->now - reach * pull;
    double shrink = reach * unknown->price;
    return clamp(free_value - clamp(free_value, -shrink, shrink), unknown->low, unknown->high);
}

int64_t least_change_solve(const LeastChange *problem, double *values) {
    int count = problem->unknown_count;
    double multipliers[MAX_CONDITIONS] = {0};
    double stiffness[MAX_CONDITIONS];
    double pulls[MAX_UNKNOWNS] = {0};
    for (int j = 0; j < count; j++)
        values[j] = value_under(&problem->unknowns[j], 0, problem->reach);
    for (int i = 0; i < problem->condition_count; i++) {
        stiffness[i] = 1e-12;
        for (int j = 0; j < count; j++)
            if (problem->unknowns[j].low < problem->unknowns[j].high)
                stiffness[i] += problem->reach * square(problem->conditions[i].slopes[j]);
    }

    int64_t work = 0;
    double unrest = INFINITY;
    for (int sweep = 0; sweep < MOST_SWEEPS && unrest > SETTLED; sweep++) {
        unrest = 0;
        for (int i = 0; i < problem->condition_count; i++) {
            const Condition *condition = &problem->conditions[i];
            double excess = condition->excess;
            for (int j = 0; j < count; j++)
                excess += condition->slopes[j] * (values[j] - problem->unknowns[j].now);
            double change = clamp(multipliers[i] + excess / stiffness[i], 0, problem->penalty) - multipliers[i];
            work += change == 0 ? count : 4 * count;
            if (change == 0)
                continue;
            multipliers[i] += change;
            unrest = greater(unrest, fabs(change) * stiffness[i]);
            for (int j = 0; j < count; j++) {
                pulls[j] += change * condition->slopes[j];
                values[j] = value_under(&problem->unknowns[j], pulls[j], problem->reach);
            }
        }
    }
    return work;
}
