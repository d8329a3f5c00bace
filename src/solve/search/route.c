#include "solve/search/route.h"

#define METRES_A_SAMPLE (2.5 * SAMPLE_TIME) // at a usual speed
#define WAYPOINT_RADIUS 0.6
#define LEFT_FOR_LAST 1000.0 // metres

enum { STRIDE = 3 }; // samples

typedef struct Choice {
    Aim aim;
    double cost;
    int from;
} Choice;

void route_start(Route *route, const Targets *targets, Random *random) {
    route->count = 0;
    route->boldness = random_real(random, 1, 2.5);
    route->waypoints_left = random_int(random, 0, 3);
    bool trusts_blasts = random_chance(random, 0.75);
    double whim = 6 * square(random_real(random, 0, 1));
    for (int i = 0; i < targets->count; i++) {
        if (i < targets->first_helper)
            route->lure[i] = random_real(random, 0, whim);
        else if (random_chance(random, targets->items[i].chance))
            route->lure[i] = random_real(random, 0, 3 + whim);
        else
            route->lure[i] = -INFINITY;
        if (targets->items[i].fuses != 0 && trusts_blasts)
            route->lure[i] -= LEFT_FOR_LAST;
    }
}

// The samples from which each ball's next aim is looked for, and last that from which the cups are.
typedef struct Windows {
    int balls[MAX_TEES];
    int cups;
} Windows;

static int window_of(const Windows *windows, const Aim *aim) {
    return aim->target.kind == TARGET_CUP ? int_max(windows->balls[aim->ball], windows->cups)
                                          : windows->balls[aim->ball];
}

static Windows read_in_order(const Route *route, const Targets *targets, const Track *track, Reading *readings) {
    Windows windows = {.cups = int_max(track->open_sample - 1, 0)};
    for (int i = 0; i < route->count; i++) {
        const Aim *aim = &route->aims[i];
        readings[i] = aim_read(aim, track, window_of(&windows, aim));
        windows.balls[aim->ball] = readings[i].sample;
        if (track->open_sample < 0 && aim->number >= 0 && aim->number < targets->goal_count)
            windows.cups = int_max(windows.cups, readings[i].sample);
    }
    return windows;
}

void route_read(const Route *route, const Targets *targets, const Track *track, Reading *readings) {
    read_in_order(route, targets, track, readings);
}

// The life that a blob has left after the route's blows; for another target, 1 until the route has it.
// A helper may serve each ball in turn.
static int life_left(const Route *route, const Targets *targets, const Track *track, int number, int ball) {
    const Target *target = &targets->items[number];
    int life = target->kind == TARGET_BLOB ? 0 : 1;
    for (int sample = 0; sample < track->sample_count && life == 0; sample++) {
        const Mover *blob = track_blob(track, sample, target->index);
        if (blob->is_guard || number >= targets->first_helper)
            life = blob->life;
    }
    for (const Aim *aim = route->aims; aim < route->aims + route->count; aim++) {
        if (aim->ball == ball && aim->target.kind == TARGET_CUP)
            return 0;
        bool is_shared = target->kind == TARGET_PLACE || target->kind == TARGET_CUP;
        if (aim->number == number && (aim->ball == ball || !is_shared))
            life--;
    }
    return life;
}

// The length of the way to a target: along the track for a while, and then off it.
static double cost_of(const Route *route, const Targets *targets, const Track *track, const Aim *aim, int from) {
    double least = INFINITY;
    for (int sample = from; sample < track->sample_count; sample += STRIDE) {
        Vec2 at = vec3_on_map(track_ball(track, sample, aim->ball)->at);
        Vec3 target = aim->target.at;
        if (aim->target.kind == TARGET_BLOB && track_blob(track, sample, aim->target.index)->life > 0)
            target = track_blob(track, sample, aim->target.index)->at;
        double off = vec2_distance(at, vec3_on_map(target)) +
                     detours_extra(&targets->detours, aim->number, detours_cell_at(&targets->detours, at));
        least = lesser(least, sample * METRES_A_SAMPLE + route->boldness * off);
    }
    return least - route->lure[aim->number];
}

static bool has_goals_left(const Route *route, const Targets *targets, const Track *track) {
    for (int number = 0; number < targets->goal_count; number++)
        for (int ball = 0; ball < track->ball_count; ball++)
            if (goal_serves(targets->items[number].ball, ball) && life_left(route, targets, track, number, ball) > 0)
                return true;
    return false;
}

// With `only_met`, the first that the track meets; else the one that seems nearest. Its cost is INFINITY if there is
// none.
static Choice choose(const Route *route, const Targets *targets, const Track *track, bool only_met) {
    Reading readings[MAX_AIMS];
    Windows windows = read_in_order(route, targets, track, readings);
    bool takes_cups = !has_goals_left(route, targets, track);
    Choice best = {.cost = INFINITY};
    for (int number = 0; number < targets->count; number++) {
        const Target *target = &targets->items[number];
        if (route->lure[number] == -INFINITY || (target->kind == TARGET_CUP && !takes_cups))
            continue;
        for (int ball = 0; ball < track->ball_count; ball++) {
            Choice choice = {.aim = {*target, number, ball, life_left(route, targets, track, number, ball)}};
            if (choice.aim.life <= 0 || !goal_serves(target->ball, ball))
                continue;
            choice.from = window_of(&windows, &choice.aim);
            if (only_met) {
                Reading reading = aim_read(&choice.aim, track, choice.from);
                bool is_met = aim_miss(&choice.aim, &reading) < (number < targets->first_helper ? 0.15 : 0.02);
                choice.cost = is_met ? (double)reading.sample : INFINITY;
            } else {
                choice.cost = cost_of(route, targets, track, &choice.aim, choice.from);
            }
            if (choice.cost < best.cost)
                best = choice;
        }
    }
    return best;
}

// Where the last stretch to the target begins: a waypoint is of no use before a pipe, which forgets it.
static Vec2 start_of_stretch(const Track *track, const Choice *choice, int end) {
    int sample = end;
    while (sample > choice->from && track_ball(track, sample - 1, choice->aim.ball)->life > 0)
        sample--;
    return vec3_on_map(track_ball(track, sample, choice->aim.ball)->at);
}

// Round the corner of a detour, or else somewhere aside, for the sake of trying another way.
static bool pick_waypoint(const Targets *targets, const Choice *choice, Vec2 from, Random *random, Vec2 *place) {
    const Detours *detours = &targets->detours;
    Vec2 to = vec3_on_map(choice->aim.target.at);
    double detour = detours_extra(detours, choice->aim.number, detours_cell_at(detours, from));
    double spread = 0.4;
    if (fabs(detour) > 0.5 && random_chance(random, 0.6)) {
        *place = detours_corner(detours, choice->aim.number, from);
    } else if (random_chance(random, 0.15)) {
        *place = vec2_add_scaled(from, vec2_sub(to, from), random_real(random, 0.3, 0.8));
        spread = 0.25 * vec2_distance(from, to);
    } else {
        return false;
    }
    place->x += spread * random_bell(random);
    place->z += spread * random_bell(random);
    return true;
}

bool route_extend(Route *route, const Targets *targets, const Track *track, Random *random) {
    Choice choice = choose(route, targets, track, false);
    if (choice.cost == INFINITY || route->count == MAX_AIMS)
        return false;
    Reading reading = aim_read(&choice.aim, track, choice.from);
    Vec2 place;
    if (route->waypoints_left > 0 && aim_miss(&choice.aim, &reading) > 0 &&
        pick_waypoint(targets, &choice, start_of_stretch(track, &choice, reading.sample), random, &place)) {
        route->waypoints_left--;
        choice.aim.number = -1;
        choice.aim.target = (Target){.kind = TARGET_PLACE, .at = vec2_at_height(place, 0), .radius = WAYPOINT_RADIUS};
    }
    route->aims[route->count++] = choice.aim;
    return true;
}

void route_of_win(Route *route, const Targets *targets, const Track *track) {
    route->count = 0;
    while (route->count < MAX_AIMS) {
        Choice choice = choose(route, targets, track, true);
        if (choice.cost == INFINITY)
            return;
        route->aims[route->count++] = choice.aim;
    }
}
