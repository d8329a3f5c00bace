#include "campaign/lesson_goals.h"

#include <stdlib.h>
#include <string.h>

#include "language/language.h"

enum { LEAST_MOVE = 5 * OFFSET_PER_CENTIMETRE }; // less is a slip of the hand

#define BOOSTED_SPEED 3.0 // m/s: a ball that only drifts onto the pad stays slower

// clang-format off
#define BY_KNOB(kind, text) {kind, text, ACTION_GRAB, ACTION_RAISE}
#define BY_ROLL(kind, text) {kind, text, ACTION_NONE, ACTION_NONE}
#define WIN {GOAL_WIN, TRANSLATABLE("Roll into the cup"), ACTION_RELEASE, ACTION_NONE}
#define WIN_AT_PAR {GOAL_WIN_AT_PAR, TRANSLATABLE("Win within par"), ACTION_RELEASE, ACTION_NONE}

static const LessonPlan PLANS[] = {
    {"camera", .goals = {BY_KNOB(GOAL_RAISE, TRANSLATABLE("Raise the knob")), WIN}},
    {"single", .goals = {{GOAL_LOWER, TRANSLATABLE("Dig a hollow"), ACTION_GRAB, ACTION_LOWER},
                         {GOAL_TURN, TRANSLATABLE("Look around"), ACTION_ORBIT, ACTION_TURN_LEFT}, WIN_AT_PAR}},
    {"beacon", .goals = {BY_ROLL(GOAL_BEACON, TRANSLATABLE("Light the beacon")),
                         BY_KNOB(GOAL_MOVE_TWO, TRANSLATABLE("Move two knobs")), WIN}},
    {"budget", .goals = {BY_KNOB(GOAL_OVERSPEND, TRANSLATABLE("Spend more than you have")),
                         BY_ROLL(GOAL_COIN, TRANSLATABLE("Take a coin")), WIN}},
    {"popping", .goals = {BY_ROLL(GOAL_POP, TRANSLATABLE("Pop the grazer")), WIN}},
    {"shared", .goals = {BY_KNOB(GOAL_MOVE_SHARED, TRANSLATABLE("Move a blue square")), WIN}},
    {"glued", .goals = {BY_KNOB(GOAL_MOVE_GLUED, TRANSLATABLE("Move a red triangle")), WIN}},
    {"corner", .goals = {BY_KNOB(GOAL_MOVE_SHARED, TRANSLATABLE("Move the blue square")),
                         BY_KNOB(GOAL_MOVE_SHARED_GLUED, TRANSLATABLE("Try a yellow diamond")), WIN}},
    {"net", .goals = {BY_KNOB(GOAL_MOVE_SINGLE, TRANSLATABLE("Bend the net by a point")), WIN}, .shows_net = true},
    {"pads", .goals = {BY_ROLL(GOAL_BOOST, TRANSLATABLE("Roll over the boost")), WIN}},
    {"hunters", .goals = {BY_ROLL(GOAL_STOP_BLOB, TRANSLATABLE("Stop the hunter with a slope")), WIN}},
};
// clang-format on

const LessonPlan *lesson_plan(const char *name) {
    for (int i = 0; i < COUNT_OF(PLANS); i++)
        if (strcmp(PLANS[i].name, name) == 0)
            return &PLANS[i];
    return NULL;
}

int lesson_goal_count(const LessonPlan *plan) {
    int count = 0;
    while (plan && count < MAX_GOALS && plan->goals[count].text)
        count++;
    return count;
}

static unsigned goal_if(bool is_met, GoalKind kind) {
    return is_met ? 1U << kind : 0;
}

unsigned goals_met_by_edit(const Attempt *attempt) {
    static const GoalKind MOVING[] = {[POINT_SINGLE] = GOAL_MOVE_SINGLE,
                                      [POINT_SHARED] = GOAL_MOVE_SHARED,
                                      [POINT_GLUED] = GOAL_MOVE_GLUED,
                                      [POINT_SHARED_GLUED] = GOAL_MOVE_SHARED_GLUED};
    const Lattice *lattice = &attempt->ground.lattice;
    unsigned goals = 0;
    int moved = 0;
    for (int handle = 0; handle < lattice_count(lattice); handle++) {
        int32_t offset = attempt->ground.offsets[handle];
        if (abs(offset) < LEAST_MOVE)
            continue;
        moved++;
        goals |= 1U << MOVING[point_kind(lattice, lattice_point(lattice, handle))];
        goals |= 1U << (offset > 0 ? GOAL_RAISE : GOAL_LOWER);
    }
    return goals | goal_if(moved >= 2, GOAL_MOVE_TWO) |
           goal_if(attempt_result(attempt).spent > attempt->playfield->level->budget, GOAL_OVERSPEND);
}

unsigned goals_met_by_roll(const Attempt *attempt) {
    const AttemptState *state = &attempt->state;
    Result result = attempt_result(attempt);
    unsigned goals = goal_if(result.coins > 0, GOAL_COIN) | goal_if(result.popped > 0, GOAL_POP) |
                     goal_if(result.beacons > 0, GOAL_BEACON) | goal_if(result.won, GOAL_WIN) |
                     goal_if(result.stars == 3, GOAL_WIN_AT_PAR);
    for (int i = 0; i < state->ball_count; i++) {
        int pad = state->balls[i].pad;
        bool is_on_boost = pad >= 0 && attempt->playfield->level->pads[pad].kind == PAD_BOOST;
        goals |= goal_if(is_on_boost && vec3_length(state->balls[i].velocity) > BOOSTED_SPEED, GOAL_BOOST);
    }
    for (int i = 0; i < state->blob_count; i++) {
        BlobPhase phase = state->blobs[i].phase;
        goals |= goal_if(phase == PHASE_STALLED || phase == PHASE_SLIDING, GOAL_STOP_BLOB);
    }
    return goals;
}
