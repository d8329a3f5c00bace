#include "screens/puzzle/preview/fault.h"

#include <stdlib.h>

#define NEAR_MISS 4.0  // metres: a goal that is passed by more was not being aimed at
#define NEAR_BLAST 1.5 // metres beyond its edge

enum {
    MAX_MISSES = MAX_BEACONS + MAX_BLOBS + MAX_SWITCHES + MAX_PIPES + 3 * MAX_TEES,
    MOMENT_TICKS = TICKS_PER_SECOND / 4,
};

typedef struct Search {
    const Trail *trail;
    const Playfield *playfield;
    Miss misses[MAX_MISSES];
    int count;
} Search;

// Whether a wall, or a gap in the ground, lies between the ball and the thing.
static bool is_cut_off(const Playfield *playfield, const Approach *approach) {
    Vec2 from = vec3_on_map(approach->from);
    Vec2 to = vec3_on_map(approach->to);
    const WallPieces *walls = &playfield->walls;
    double share;
    for (int i = 0; i < walls->count; i++) {
        const WallPiece *piece = &walls->items[i];
        if (segment_is_crossed(piece->line.from, piece->line.to, from, to, &share))
            return true;
    }
    return !lattice_covers(&playfield->level->lattice, vec2_scale(vec2_add(from, to), 0.5));
}

static void add(Search *search, MissKind kind, Approach approach) {
    if (isfinite(approach.gap))
        search->misses[search->count++] =
            (Miss){.kind = kind, .approach = approach, .drop_speed = search->playfield->rules.cup_speed};
}

static const Mark *find_mark(const Trail *trail, EventType type, int ball) {
    for (const Mark *mark = trail->marks; mark < trail->marks + trail->mark_count; mark++)
        if (mark->event.type == type && mark->event.ball == ball)
            return mark;
    return NULL;
}

static Approach approach_at(const Mark *mark, double speed) {
    return (Approach){
        .ball = mark->event.ball, .tick = mark->tick, .from = mark->event.at, .to = mark->event.at, .speed = speed};
}

// Of a ball's cups, the nearest that it had a clear way to, or else the nearest.
static Approach nearest_cup(const Search *search, int ball) {
    Approach best = {.gap = INFINITY};
    bool best_is_clear = false;
    for (int i = 0; i < search->playfield->level->cup_count; i++) {
        const Approach *cup = &search->trail->cups[ball][i];
        bool is_clear = cup->gap < NEAR_MISS && !is_cut_off(search->playfield, cup);
        if (is_clear == best_is_clear ? cup->gap < best.gap : is_clear) {
            best = *cup;
            best_is_clear = is_clear;
        }
    }
    return best;
}

static void add_cup(Search *search, int ball) {
    const Trail *trail = search->trail;
    const Mark *skip = find_mark(trail, EVENT_SKIP, ball);
    Approach cup = nearest_cup(search, ball);
    if (skip)
        add(search, MISS_CUP_TOO_FAST, approach_at(skip, skip->event.speed));
    else if (cup.gap > 0 && trail->shut_cups[ball].gap <= 0)
        add(search, MISS_CUP_SHUT, trail->shut_cups[ball]);
    else if (cup.gap <= 0 && cup.flying)
        add(search, MISS_CUP_FLOWN, cup);
    else
        add(search, MISS_CUP, cup);
}

// A blast that nearly reaches a guard says more than the ball's own distance, unless the ball came nearer afterwards.
static void add_guard(Search *search, const Encounter *guard) {
    const Approach *ball = &guard->nearest;
    bool ball_did_better =
        ball->tick > guard->blast.tick && ball->gap < guard->blast.gap && !is_cut_off(search->playfield, ball);
    if (guard->blast.gap < NEAR_BLAST && !ball_did_better)
        add(search, MISS_BLAST, guard->blast);
    else
        add(search, MISS_GUARD, *ball);
}

static void add_goals(Search *search) {
    const Trail *trail = search->trail;
    for (int i = 0; i < search->playfield->level->beacon_count; i++)
        if (!(trail->beacons_lit >> i & 1))
            add(search, MISS_BEACON, trail->beacons[i]);
    for (int i = 0; i < trail->blob_count; i++)
        if (trail->encounters[i].keeps_shut)
            add_guard(search, &trail->encounters[i]);
    for (int ball = 0; ball < trail->ball_count && trail->open_tick >= 0; ball++)
        if (trail->paths[ball].outcome != OUTCOME_HOLED)
            add_cup(search, ball);
}

// A pipe may as well be a trap. It is worth taking if it leads toward a goal that the balls cannot get near.
static bool leads_to_goal(const Search *search, int goal_count, const Pipe *pipe) {
    for (const Miss *goal = search->misses; goal < search->misses + goal_count; goal++) {
        Approach onward = {.from = vec2_at_height(pipe->to, 0), .to = goal->approach.to};
        if (vec2_distance(pipe->to, vec3_on_map(goal->approach.to)) < goal->approach.gap ||
            (is_cut_off(search->playfield, &goal->approach) && !is_cut_off(search->playfield, &onward)))
            return true;
    }
    return false;
}

// Seconds from the door's nearest opening or shutting to the tick; 0 if it has none.
static double lateness(const Trail *trail, int door, int tick) {
    int nearest = 0;
    for (const Mark *mark = trail->marks; mark < trail->marks + trail->mark_count; mark++)
        if (mark->event.type == EVENT_DOOR && mark->event.index == door &&
            (nearest == 0 || abs(tick - mark->tick) < abs(nearest)))
            nearest = tick - mark->tick;
    return nearest * TICK;
}

static void add_shut_door(Search *search, int ball) {
    const Trail *trail = search->trail;
    for (const Mark *mark = trail->marks; mark < trail->marks + trail->mark_count; mark++) {
        if (mark->door >= 0 && mark->event.ball == ball) {
            search->misses[search->count++] = (Miss){MISS_DOOR, approach_at(mark, mark->event.speed),
                                                     .late = lateness(trail, mark->door, mark->tick)};
            return;
        }
    }
}

// Of a door's switches only the nearest was missed, and none if a ball pressed one.
static bool has_nearer_switch(const Search *search, int index) {
    const int *doors = search->playfield->switch_doors;
    const Approach *switches = search->trail->switches;
    for (int i = 0; i < search->playfield->level->switch_count; i++)
        if (doors[i] == doors[index] && switches[i].gap < switches[index].gap)
            return true;
    return false;
}

// What is no goal, but may be the way to one.
static void add_means(Search *search) {
    enum { MOST_GOALS_WEIGHED = 8 };
    const Trail *trail = search->trail;
    const Level *level = search->playfield->level;
    int goal_count = int_min(search->count, MOST_GOALS_WEIGHED);
    for (int i = 0; i < level->switch_count; i++)
        if (!has_nearer_switch(search, i))
            add(search, MISS_SWITCH, trail->switches[i]);
    for (int i = 0; i < level->pipe_count; i++)
        if (trail->pipes[i].gap < NEAR_MISS && leads_to_goal(search, goal_count, &level->pipes[i]))
            add(search, MISS_PIPE, trail->pipes[i]);
    for (int ball = 0; ball < trail->ball_count; ball++)
        if (trail->paths[ball].outcome != OUTCOME_HOLED)
            add_shut_door(search, ball);
}

// Whether the ball had its chance: it neither set off away from the thing, nor was lost on its way to it.
static bool goes_past(const Search *search, const Miss *miss) {
    const Approach *approach = &miss->approach;
    const BallPath *path = &search->trail->paths[approach->ball];
    if (miss->kind == MISS_DOOR || miss->kind == MISS_BLAST || miss->kind == MISS_CUP_TOO_FAST)
        return true;
    int start = ticks_in(search->playfield->level->tees[approach->ball].delay);
    bool cut_short = path->outcome != OUTCOME_NONE && path->outcome != OUTCOME_STOPPED &&
                     approach->tick > int_min(path->end_tick, path->last_over_land * TRAIL_TICKS) - MOMENT_TICKS;
    return approach->gap < NEAR_MISS && approach->tick > start + TRAIL_TICKS && !cut_short &&
           !is_cut_off(search->playfield, approach);
}

static void choose_miss(const Search *search, int goal_count, Fault *fault) {
    for (const Miss *miss = search->misses; miss < search->misses + search->count; miss++) {
        if (miss->approach.tick <= fault_tick(fault) && goes_past(search, miss)) {
            fault->miss = *miss;
            fault->miss_first = true;
        }
    }
    if (fault->miss_first || fault->outcome == OUTCOME_EATEN)
        return;
    for (const Miss *miss = search->misses; miss < search->misses + goal_count; miss++)
        if (miss->approach.ball == fault->ball && miss->approach.gap > 0 &&
            (fault->miss.kind == MISS_NONE || miss->approach.gap < fault->miss.approach.gap))
            fault->miss = *miss;
}

Fault fault_find(const Trail *trail, const Playfield *playfield) {
    Fault fault = {.outcome = trail->outcome};
    if (trail->outcome == OUTCOME_HOLED)
        return fault;
    const BallPath *path = &trail->paths[trail->last_ball];
    const Mark *bite = find_mark(trail, EVENT_EAT, trail->last_ball);
    fault.ball = trail->last_ball;
    fault.tick = ticks_in(trail->result.time);
    fault.at = path->places[path->last_over_land];
    fault.time_limit = playfield->level->time_limit;
    fault.water_is_lava = playfield->level->world == WORLD_EMBER;
    fault.debt = -trail->result.balance;
    if (bite)
        fault.bite = bite->event;
    if (trail->outcome == OUTCOME_OVERDRAWN)
        return fault;
    Search search = {.trail = trail, .playfield = playfield};
    add_goals(&search);
    int goal_count = search.count;
    add_means(&search);
    choose_miss(&search, goal_count, &fault);
    if (trail->outcome == OUTCOME_FELL)
        fault.tick = path->last_over_land * TRAIL_TICKS;
    return fault;
}
