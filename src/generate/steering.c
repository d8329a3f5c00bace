#include "generate/steering.h"

#include "base/memory.h"
#include "solve/proof.h"

enum { TRIES_A_LEG = 90, MOST_MOVE = 110, LOOK_TICKS = 4 }; // the move is in centimetres
#define USUAL_SPEED 3.3
#define CUP_SPEED 2.8
#define MOST_MISS 1.1 // metres
#define LEG_REACH 3.2 // a knob so near a leg may steer it

// What the ball did with one edit.
typedef struct Passage {
    Lane lane;
    double cost;
    double worst_miss; // INFINITY if it did not come to every stop
} Passage;

struct Steering {
    const Level *level;
    Attempt *attempt; // has the best edit between tries
    Random *random;
    Lane wish;
    int last_stop; // to which the ball is steered so far
    int tries;     // at that
    Passage best;
};

Steering *steering_create(const Playfield *playfield, const Lane *lane, Random *random) {
    Steering *steering = NEW(Steering, 1);
    *steering = (Steering){.level = playfield->level, .random = random, .wish = *lane, .tries = TRIES_A_LEG};
    steering->attempt = attempt_create(playfield);
    return steering;
}

void steering_destroy(Steering *steering) {
    if (!steering)
        return;
    attempt_destroy(steering->attempt);
    free(steering);
}

// Rolls on until the ball is level with the stop. False if it ends first.
static bool roll_to(Steering *steering, int stop, Passage *passage) {
    Attempt *attempt = steering->attempt;
    const Ball *ball = &attempt->state.balls[0];
    Vec2 place = steering->wish.stops[stop];
    while (vec2_dot(vec2_sub(vec3_on_map(ball->at), place), steering->wish.headings[stop]) < 0) {
        if (attempt->state.outcome != OUTCOME_NONE || vec3_length(ball->velocity) < 0.8)
            return false;
        for (int i = 0; i < LOOK_TICKS; i++)
            attempt_tick(attempt);
        if (!ball->grounded)
            passage->cost += 0.03;
    }
    return true;
}

static Passage try_edit(Steering *steering) {
    Attempt *attempt = steering->attempt;
    const Ball *ball = &attempt->state.balls[0];
    const Lane *wish = &steering->wish;
    Passage passage = {.lane = *wish, .cost = 0.015 * ground_spent(&attempt->ground)};
    attempt_restart(attempt);
    attempt->state.cups_locked = true;
    for (int stop = 1; stop <= steering->last_stop; stop++) {
        bool arrives = roll_to(steering, stop, &passage);
        double miss = vec2_distance(vec3_on_map(ball->at), wish->stops[stop]);
        if (!arrives) {
            passage.cost += 30 * (steering->last_stop - stop + 1) + miss;
            passage.worst_miss = INFINITY;
            break;
        }
        passage.lane.stops[stop] = place_rounded(vec3_on_map(ball->at));
        passage.lane.headings[stop] = vec2_unit(vec3_on_map(ball->velocity));
        passage.worst_miss = greater(passage.worst_miss, miss);
        double speed = stop == wish->count - 1 ? CUP_SPEED : USUAL_SPEED;
        passage.cost += square(miss) + 0.4 * square(vec3_length(ball->velocity) - speed) +
                        2 * vec2_distance_squared(passage.lane.headings[stop], wish->headings[stop]);
        if (attempt->state.guards_left > 0 && vec2_distance(steering->level->blobs[0].at, wish->stops[stop]) < 1) {
            passage.cost += 3 + 3 * miss;
            passage.worst_miss = INFINITY;
        }
    }
    return passage;
}

// A free one, most often by the newest leg. -1 if there is none.
static int pick_handle(const Steering *steering) {
    const Level *level = steering->level;
    int stop = random_chance(steering->random, 0.7) ? steering->last_stop
                                                    : random_int(steering->random, 1, steering->last_stop);
    int picked = -1;
    int seen = 0;
    for (int handle = 0; handle < lattice_count(&level->lattice); handle++) {
        if (range_is_fixed(level->ranges[handle]))
            continue;
        Vec2 knob = lattice_place(&level->lattice, lattice_point(&level->lattice, handle));
        Vec2 nearest = vec2_nearest_on_segment(knob, steering->wish.stops[stop - 1], steering->wish.stops[stop]);
        if (vec2_distance(knob, nearest) < LEG_REACH && random_int(steering->random, 0, seen++) == 0)
            picked = handle;
    }
    return picked;
}

static void try_a_change(Steering *steering) {
    Ground *ground = &steering->attempt->ground;
    int handles[2];
    int32_t before[2];
    int count = 0;
    for (int left = random_int(steering->random, 1, 2); left > 0; left--) {
        int handle = pick_handle(steering);
        if (handle < 0)
            continue;
        handles[count] = handle;
        before[count++] = ground->offsets[handle];
        double stride = random_chance(steering->random, 0.5) ? 35 : 10;
        int centimetres =
            ground->offsets[handle] / OFFSET_PER_CENTIMETRE + round_to_int(stride * random_bell(steering->random));
        ground_set_offset(ground, handle, int_clamp(centimetres, -MOST_MOVE, MOST_MOVE) * OFFSET_PER_CENTIMETRE);
    }
    Passage passage = try_edit(steering);
    if (passage.cost < steering->best.cost) {
        steering->best = passage;
        return;
    }
    while (count-- > 0)
        ground_set_offset(ground, handles[count], before[count]);
}

static bool is_finished(const Steering *steering) {
    bool has_strayed = steering->best.worst_miss > 2 * MOST_MISS;
    return steering->tries == TRIES_A_LEG && (has_strayed || steering->last_stop == steering->wish.count - 1);
}

bool steering_step(Steering *steering) {
    int64_t end = steering->attempt->work + STEP_WORK;
    while (!is_finished(steering) && steering->attempt->work < end) {
        if (steering->tries == TRIES_A_LEG) {
            steering->last_stop++;
            steering->tries = 0;
            steering->best = try_edit(steering);
        }
        try_a_change(steering);
        steering->tries++;
    }
    return is_finished(steering);
}

const int32_t *steering_result(const Steering *steering, Lane *taken) {
    if (steering->best.worst_miss > MOST_MISS)
        return NULL;
    *taken = steering->best.lane;
    return steering->attempt->ground.offsets;
}
