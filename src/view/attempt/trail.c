#include "view/attempt/trail.h"

#include "base/memory.h"
#include "view/attempt/crawl.h"
#include "view/attempt/trail_approaches.h"

#define STRIDE 0.35     // metres between a blob's footprints
#define HARD_BOUNCE 0.6 // m/s into a wall: anything less is only a brush

enum {
    BOUNCE_TICKS = TICKS_PER_SECOND / 3, // at least, between the marks of one ball's bounces
    BLOW_TICKS = TICKS_PER_SECOND,       // after a blow, the ball is still leaving the boss
    MAX_LESSER_MARKS = MAX_TRAIL_MARKS / 2,
    KEPT_FOR_ENDS = 2 * MAX_TEES, // a bite and an end for each ball
};

Trail *trail_create(const Level *level) {
    Trail *trail = NEW(Trail, 1);
    trail->capacity = (int)(level->time_limit * TICKS_PER_SECOND) / TRAIL_TICKS + 3;
    trail->ball_count = level->tee_count;
    trail->watched = NEW(double, trail->capacity);
    for (int i = 0; i < trail->ball_count; i++) {
        trail->paths[i].places = NEW(Vec3, trail->capacity);
        trail->paths[i].travels = NEW(Travel, trail->capacity);
    }
    return trail;
}

void trail_destroy(Trail *trail) {
    if (!trail)
        return;
    for (int i = 0; i < trail->ball_count; i++) {
        free(trail->paths[i].places);
        free(trail->paths[i].travels);
    }
    free(trail->watched);
    free(trail);
}

static void follow_blobs(Trail *trail, const Attempt *attempt) {
    const AttemptState *state = &attempt->state;
    for (; trail->blob_count < state->blob_count; trail->blob_count++) {
        trail->encounters[trail->blob_count] = (Encounter){.nearest.gap = INFINITY, .blast.gap = INFINITY};
        trail->last_prints[trail->blob_count] = state->blobs[trail->blob_count].at;
    }
    for (int i = 0; i < state->blob_count; i++) {
        const Blob *blob = &state->blobs[i];
        trail->encounters[i].keeps_shut = blob->is_guard && blob_has_body(blob);
        if (!blob_kind(blob)->chases || vec3_distance_squared(blob->at, trail->last_prints[i]) < STRIDE * STRIDE)
            continue;
        trail->last_prints[i] = blob->at;
        if (trail->footprint_count < MAX_FOOTPRINTS)
            trail->footprints[trail->footprint_count++] = (Footprint){blob->kind, blob->at};
    }
}

static Travel travel_of(const Ball *ball) {
    if (ball->phase == BALL_WAITING || ball->phase == BALL_IN_PIPE)
        return TRAVEL_ABSENT;
    return ball->grounded ? TRAVEL_ROLLING : TRAVEL_FLYING;
}

static void sample_ball(Trail *trail, const Attempt *attempt, const Ball *ball) {
    BallPath *path = &trail->paths[ball->index];
    if (path->length == trail->capacity)
        return;
    Travel travel = travel_of(ball);
    if (travel != TRAVEL_ABSENT) {
        bool goes_on = path->length > 0 && path->travels[path->length - 1] != TRAVEL_ABSENT;
        approaches_follow(trail, attempt, ball, goes_on ? path->places[path->length - 1] : ball->at);
    }
    path->places[path->length] = ball->at;
    path->travels[path->length] = travel;
    path->last_over_land = path->length++;
}

static void end_path(Trail *trail, const Attempt *attempt, const Ball *ball) {
    BallPath *path = &trail->paths[ball->index];
    follow_blobs(trail, attempt);
    sample_ball(trail, attempt, ball);
    path->outcome = ball->outcome;
    path->end_tick = attempt->state.tick;
    while (ball->outcome == OUTCOME_FELL && path->last_over_land > 0 &&
           !lattice_covers(&attempt->ground.lattice, vec3_on_map(path->places[path->last_over_land])))
        path->last_over_land--;
}

static void sample(Trail *trail, const Attempt *attempt) {
    int index = attempt->state.tick / TRAIL_TICKS;
    if (index + 1 < trail->capacity)
        trail->watched[index + 1] = trail->watched[index] + TRAIL_TICKS * TICK / crawl_speed_up(attempt);
    follow_blobs(trail, attempt);
    for (int i = 0; i < trail->ball_count; i++)
        if (trail->paths[i].outcome == OUTCOME_NONE)
            sample_ball(trail, attempt, &attempt->state.balls[i]);
}

void trail_start(Trail *trail, const Attempt *attempt) {
    for (int i = 0; i < trail->ball_count; i++) {
        trail->paths[i] = (BallPath){.places = trail->paths[i].places, .travels = trail->paths[i].travels};
        trail->last_bounce[i] = -BOUNCE_TICKS;
    }
    trail->ticks = trail->goal_count = trail->mark_count = trail->footprint_count = trail->blob_count = 0;
    trail->beacons_lit = 0;
    trail->outcome = OUTCOME_NONE;
    trail->result = attempt_result(attempt);
    trail->open_tick = attempt_cups_are_open(attempt) ? 0 : -1;
    approaches_start(trail, attempt->playfield->level);
    sample(trail, attempt);
}

static int shut_door_among(const Attempt *attempt, const WallPieces *pieces, Vec2 place) {
    double touch = attempt->playfield->rules.ball_radius + 2 * attempt->playfield->rules.wall_half_width;
    int cell = playfield_cell(attempt->playfield, place);
    for (int i = pieces->near.starts[cell]; i < pieces->near.starts[cell + 1]; i++) {
        const WallPiece *piece = &pieces->items[pieces->near.items[i]];
        if (piece->door >= 0 && !attempt_has_opened(attempt, piece) &&
            vec2_distance(place, vec2_nearest_on_segment(place, piece->line.from, piece->line.to)) < touch)
            return piece->door;
    }
    return -1;
}

static bool meets_goal(const Attempt *attempt, const Event *event) {
    if (event->type == EVENT_POP || event->type == EVENT_BLOW)
        return attempt->state.blobs[event->index].is_guard;
    return event->type == EVENT_BEACON || (event->type == EVENT_BALL_END && event->outcome == OUTCOME_HOLED);
}

// How many marks there may already be for one of this event to be added. What explains a roll is never crowded out.
static int room_for(Trail *trail, const Attempt *attempt, const Event *event) {
    switch (event->type) {
    case EVENT_EAT:
    case EVENT_BALL_END:
        return MAX_TRAIL_MARKS;
    case EVENT_WALL:
    case EVENT_JELLY:
    case EVENT_BALLS:
        if (event->speed < HARD_BOUNCE || attempt->state.tick - trail->last_bounce[event->ball] < BOUNCE_TICKS)
            return 0;
        trail->last_bounce[event->ball] = attempt->state.tick;
        return MAX_LESSER_MARKS;
    case EVENT_SKIP:
    case EVENT_BEACON:
    case EVENT_BLOW:
        return MAX_TRAIL_MARKS - KEPT_FOR_ENDS;
    case EVENT_POP:
        return meets_goal(attempt, event) ? MAX_TRAIL_MARKS - KEPT_FOR_ENDS : MAX_LESSER_MARKS;
    case EVENT_COIN:
    case EVENT_SHOVE:
    case EVENT_SWITCH:
    case EVENT_DOOR:
    case EVENT_PIPE_IN:
    case EVENT_PIPE_OUT:
        return MAX_LESSER_MARKS;
    default:
        return 0;
    }
}

static void add_mark(Trail *trail, const Attempt *attempt, const Event *event) {
    if (trail->mark_count >= room_for(trail, attempt, event))
        return;
    Mark mark = {.event = *event, .tick = attempt->state.tick, .door = -1};
    if (meets_goal(attempt, event))
        mark.goal = ++trail->goal_count;
    if (event->type == EVENT_WALL && attempt->playfield->door_count > 0)
        mark.door = shut_door_among(attempt, &attempt->playfield->walls, vec3_on_map(event->at));
    trail->marks[trail->mark_count++] = mark;
}

static void notice(Trail *trail, const Attempt *attempt, const Event *event) {
    add_mark(trail, attempt, event);
    if (event->type == EVENT_BALL_END) {
        end_path(trail, attempt, &attempt->state.balls[event->ball]);
    } else if (event->type == EVENT_CUPS_OPEN) {
        trail->open_tick = attempt->state.tick;
        approaches_open_cups(trail);
    } else if (event->type == EVENT_BLOW && event->index < trail->blob_count) {
        trail->encounters[event->index].nearest.gap = INFINITY;
        trail->encounters[event->index].resumes = attempt->state.tick + BLOW_TICKS;
    } else if (event->type == EVENT_POP && BLOB_KINDS[event->kind].explodes) {
        approaches_note_blast(trail, attempt, event);
    } else if (event->type == EVENT_PIPE_IN) {
        trail->pipes[event->index].gap = -INFINITY;
    } else if (event->type == EVENT_SWITCH) {
        trail->switches[event->index].gap = -INFINITY;
    }
}

void trail_follow(Trail *trail, const Attempt *attempt) {
    const AttemptState *state = &attempt->state;
    if (state->tick == trail->ticks)
        return;
    trail->ticks = state->tick;
    trail->beacons_lit = state->beacons_lit;
    for (const Event *event = attempt->events; event < attempt->events + attempt->event_count; event++)
        notice(trail, attempt, event);
    if (state->tick % TRAIL_TICKS == 0)
        sample(trail, attempt);
    if (trail->outcome == OUTCOME_NONE && state->outcome != OUTCOME_NONE) {
        trail->result = attempt_result(attempt);
        trail->outcome = state->outcome;
        trail->last_ball = state->last_ball;
    }
}

int trail_work(const Attempt *attempt) {
    const Level *level = attempt->playfield->level;
    int things = attempt->state.blob_count + level->beacon_count + level->pipe_count + level->switch_count;
    return 10 + level->tee_count * (things + level->cup_count);
}

bool trail_place_at(const Trail *trail, int ball, double tick, Vec3 *place) {
    const BallPath *path = &trail->paths[ball];
    int index = (int)(tick / TRAIL_TICKS);
    if (tick < 0 || index + 1 >= path->length || path->travels[index] == TRAVEL_ABSENT)
        return false;
    *place = vec3_lerp(path->places[index], path->places[index + 1], tick / TRAIL_TICKS - index);
    return true;
}

double trail_seconds_at(const Trail *trail, double tick) {
    double sample = clamp(tick, 0, trail->ticks) / TRAIL_TICKS;
    int index = (int)sample;
    return lerp(trail->watched[index], trail->watched[index + 1], sample - index);
}

double trail_tick_at(const Trail *trail, double seconds) {
    int low = 0;
    int high = trail->ticks / TRAIL_TICKS + 1;
    while (high - low > 1) {
        int middle = (low + high) / 2;
        if (trail->watched[middle] <= seconds)
            low = middle;
        else
            high = middle;
    }
    double share = (seconds - trail->watched[low]) / greater(trail->watched[high] - trail->watched[low], 1e-9);
    return clamp((low + share) * TRAIL_TICKS, 0, trail->ticks);
}
