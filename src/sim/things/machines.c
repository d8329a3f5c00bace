// Sliding walls and spinners, as they meet balls and blobs.
#include "sim/things/motion.h"
#include "sim/tick.h"

// A sliding wall's piece or a spinner's arm, as it stands at one time.
typedef struct MovingWall {
    int id; // a wall's index in the level, or past those an arm's number
    Segment line;
    Vec2 velocity; // at its place nearest to whatever it meets
} MovingWall;

typedef struct Search {
    Attempt *attempt;
    int cell;
    double seconds;
    Vec2 place;
    double reach;
} Search;

typedef void Meet(Attempt *attempt, const MovingWall *wall, void *subject);

static void find_sliders(Search search, Meet *meet, void *subject) {
    const Playfield *playfield = search.attempt->playfield;
    const Nearby *near = &playfield->sliders.near;
    int shifted = -1;
    Vec2 shift = {0, 0};
    search.attempt->work += (int64_t)(near->starts[search.cell + 1] - near->starts[search.cell]) * 2 * WORK_NEAR_THING;
    for (int i = near->starts[search.cell]; i < near->starts[search.cell + 1]; i++) {
        const WallPiece *piece = &playfield->sliders.items[near->items[i]];
        const Wall *wall = &playfield->level->walls[piece->wall];
        if (shifted != piece->wall)
            shift = wall_shift(wall, search.seconds);
        shifted = piece->wall;
        MovingWall moving = {.id = piece->wall, .line = piece->line};
        moving.line.from = vec2_add(piece->line.from, shift);
        moving.line.to = vec2_add(piece->line.to, shift);
        if (!map_box_holds(map_box_around(moving.line.from, moving.line.to, search.reach), search.place) ||
            attempt_has_opened(search.attempt, piece))
            continue;
        moving.velocity = vec2_scale(wall->slide, swing_rate(wall->cycle, search.seconds));
        meet(search.attempt, &moving, subject);
    }
}

static void find_arms(Search search, Meet *meet, void *subject) {
    const Playfield *playfield = search.attempt->playfield;
    const Nearby *near = &playfield->near_spinners;
    for (int i = near->starts[search.cell]; i < near->starts[search.cell + 1]; i++) {
        const Spinner *spinner = &playfield->level->spinners[near->items[i]];
        Vec2 out = vec2_sub(search.place, spinner->at);
        search.attempt->work += WORK_NEAR_THING;
        if (vec2_dot(out, out) > square(spinner->length + search.reach))
            continue;
        search.attempt->work += (int64_t)spinner->arms * WORK_TOUCH;
        for (int arm = 0; arm < spinner->arms; arm++) {
            Vec2 way = spinner_arm(spinner, arm, search.seconds);
            double speed = clamp(vec2_dot(out, way), 0, spinner->length) * 2 * PI / spinner->cycle.period;
            MovingWall moving = {
                .id = MAX_LIST + near->items[i] * MAX_ARMS + arm,
                .line = {.from = spinner->at, .to = vec2_add_scaled(spinner->at, way, spinner->length)},
                .velocity = {-way.z * speed, way.x * speed}};
            meet(search.attempt, &moving, subject);
        }
    }
}

static void find_all(Search search, Meet *meet, void *subject) {
    find_sliders(search, meet, subject);
    find_arms(search, meet, subject);
}

static Search search_at_ball(Attempt *attempt, const Ball *ball, const Step *step) {
    const Rules *rules = &attempt->playfield->rules;
    return (Search){attempt, step->cell, step->seconds, vec3_on_map(ball->at),
                    rules->ball_radius + rules->wall_half_width};
}

static void strike_ball(Attempt *attempt, const MovingWall *wall, void *subject) {
    Ball *ball = subject;
    Barrier barrier;
    if (wall->id == ball->under || !wall_barrier(attempt, ball, &wall->line, &barrier))
        return;
    barrier.velocity = vec2_at_height(wall->velocity, 0);
    barrier_report(attempt, ball, barrier_deflect(attempt, ball, barrier));
}

void machines_meet(Attempt *attempt, Ball *ball, const Step *step) {
    find_all(search_at_ball(attempt, ball, step), strike_ball, ball);
}

typedef struct Pinning {
    const Ball *ball;
    int id; // of the wall that is to pass over it, or -1
} Pinning;

// One that is already passing goes on until it is clear.
static void find_pin(Attempt *attempt, const MovingWall *wall, void *subject) {
    Pinning *pinning = subject;
    Barrier barrier;
    if (wall_barrier(attempt, pinning->ball, &wall->line, &barrier) &&
        (wall->id == pinning->ball->under || (pinning->id < 0 && barrier.depth > attempt->playfield->rules.pin_depth)))
        pinning->id = wall->id;
}

void machines_release(Attempt *attempt, Ball *ball, const Step *step) {
    if (ball->under < 0 && ball->contacts.tick != attempt->state.tick)
        return;
    Pinning pinning = {ball, -1};
    find_all(search_at_ball(attempt, ball, step), find_pin, &pinning);
    ball->under = pinning.id;
}

typedef struct Walker {
    Vec2 place, velocity;
    double room;
} Walker;

static void push_walker(Attempt *attempt, const MovingWall *wall, void *subject) {
    (void)attempt;
    Walker *walker = subject;
    Vec2 away = vec2_sub(walker->place, vec2_nearest_on_segment(walker->place, wall->line.from, wall->line.to));
    if (vec2_dot(away, away) >= square(walker->room))
        return;
    away = vec2_unit(away);
    double closing = vec2_dot(vec2_sub(wall->velocity, walker->velocity), away);
    walker->velocity = vec2_add_scaled(walker->velocity, away, greater(closing, 0));
}

Vec2 machines_push(Attempt *attempt, Vec2 place, Vec2 velocity, double room) {
    Walker walker = {place, velocity, room};
    find_all((Search){attempt, playfield_cell(attempt->playfield, place), attempt->state.tick * TICK, place, room},
             push_walker, &walker);
    return walker.velocity;
}

static bool is_within(Vec2 place, Vec2 from, Vec2 to, double reach) {
    return vec2_distance_squared(place, vec2_nearest_on_segment(place, from, to)) < square(reach);
}

// As the wall sees it, the place slides the other way.
static bool sweeps(const Segment *line, Vec2 slide, Vec2 place, double reach) {
    Vec2 end = vec2_sub(place, slide);
    double share;
    return is_within(place, line->from, line->to, reach) || is_within(end, line->from, line->to, reach) ||
           is_within(line->from, place, end, reach) || is_within(line->to, place, end, reach) ||
           segment_is_crossed(line->from, line->to, place, end, &share);
}

bool machines_reach(const Playfield *playfield, Vec2 place) {
    const Level *level = playfield->level;
    double reach = playfield->rules.ball_radius + playfield->rules.wall_half_width;
    for (int i = 0; i < playfield->sliders.count; i++) {
        const WallPiece *piece = &playfield->sliders.items[i];
        if (sweeps(&piece->line, level->walls[piece->wall].slide, place, reach))
            return true;
    }
    for (int i = 0; i < level->spinner_count; i++)
        if (vec2_distance(place, level->spinners[i].at) < level->spinners[i].length + reach)
            return true;
    return false;
}
