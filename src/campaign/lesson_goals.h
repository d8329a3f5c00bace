// The small goals of the lessons, which tick off as the player does them.
#pragma once

#include "input/action.h"
#include "sim/attempt.h"

// What the player can be asked to do.
typedef enum GoalKind {
    GOAL_MOVE_TWO,
    GOAL_RAISE,
    GOAL_LOWER,
    GOAL_MOVE_SINGLE,
    GOAL_MOVE_SHARED,
    GOAL_MOVE_GLUED,
    GOAL_MOVE_SHARED_GLUED,
    GOAL_OVERSPEND,
    GOAL_TURN,
    GOAL_COIN,
    GOAL_BEACON,
    GOAL_BOOST,
    GOAL_POP,
    GOAL_STOP_BLOB,
    GOAL_WIN,
    GOAL_WIN_AT_PAR,
} GoalKind;

enum { MAX_GOALS = 3 };

typedef struct Goal {
    GoalKind kind;
    const char *text;     // in English; NULL ends a plan's list
    Action action, other; // the key to show: the first that the present device has
} Goal;

typedef struct LessonPlan {
    const char *name; // a level's `lesson`
    Goal goals[MAX_GOALS];
    bool shows_net;
} LessonPlan;

// NULL if there is no such lesson.
const LessonPlan *lesson_plan(const char *name);
int lesson_goal_count(const LessonPlan *plan);

// Sets of goals have the bit 1 << kind for each.
static inline bool goals_include(unsigned goals, GoalKind kind) {
    return (goals & 1U << kind) != 0;
}

// Those that the attempt's edit meets.
unsigned goals_met_by_edit(const Attempt *attempt);
// Those that its roll meets, as of the last tick.
unsigned goals_met_by_roll(const Attempt *attempt);
