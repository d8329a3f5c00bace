// The field's half of the sweep. Bounds settle most bricks as wholly inside or outside; only the rest are sampled.
#include "blob/lanes.h"
#include "blob/sweep.h"

enum { VECTORS_ACROSS = BRICK * BRICK / LANES };

// Returns false if they cannot add up to a skin anywhere along the row.
static bool find_row_balls(Sweep *sweep) {
    NearBall *balls = sweep->balls;
    int count = 0;
    float most = 0;
    for (int i = 0; i < sweep->slab_ball_count; i++) {
        NearBall near = near_ball_narrow(sweep->slab_balls[i], 1, sweep->y);
        balls[count] = near;
        count += near.most_room > 0;
        most += lanes_positive(lanes_field(lanes_all(near.most_room), near.ball.weight))[0];
    }
    sweep->ball_count = count;
    return most > 1;
}

// Settles or opens a brick for each lane.
static void bound_bricks(Sweep *sweep, int first) {
    Lanes low_x = lanes_from_ints((lanes_counting() + first) * BRICK - 1), high_x = low_x + (float)BRICK;
    Lanes least = {0}, most = {0};
    for (int word = 0; word * BALLS_PER_WORD < sweep->ball_count; word++) {
        IntLanes reach = {0};
        for (int i = word * BALLS_PER_WORD; i < int_min(sweep->ball_count, (word + 1) * BALLS_PER_WORD); i++) {
            const NearBall *near = &sweep->balls[i];
            Lanes before = low_x - near->ball.at[0], beyond = near->ball.at[0] - high_x;
            Lanes gap = lanes_positive(lanes_max(before, beyond)), span = lanes_min(before, beyond);
            Lanes most_room = near->most_room - gap * gap * near->ball.falloff;
            Lanes nearest = lanes_field(most_room, near->ball.weight);
            Lanes farthest = lanes_field(near->least_room - span * span * near->ball.falloff, near->ball.weight);
            least += lanes_min(nearest, farthest);
            most += lanes_max(nearest, farthest);
            reach |= (most_room > 0) & (int32_t)(1U << i % BALLS_PER_WORD);
        }
        lanes_store(&sweep->reach[word][first], (Lanes)reach);
    }
    IntLanes full = least > 1;
    uint64_t *insides = sweep->insides[1][1] + first;
    for (int lane = 0; lane < LANES; lane++)
        insides[lane] = (uint64_t)(int64_t)full[lane];
    for (unsigned open = lanes_bits((most > 1) & ~full); open; open &= open - 1)
        sweep->open[sweep->open_count++] = first + __builtin_ctz(open);
}

static void find_rooms(Sweep *sweep) {
    for (int vector = 0; vector < VECTORS_ACROSS; vector++) {
        IntLanes line = lanes_counting() + vector * LANES;
        Lanes y = lanes_from_ints((line & 3) + sweep->y), z = lanes_from_ints((line >> 2) + sweep->z);
        for (int i = 0; i < sweep->ball_count; i++) {
            const GridBall *ball = &sweep->balls[i].ball;
            Lanes dy = y - ball->at[1], dz = z - ball->at[2];
            lanes_store(&sweep->rooms[i].at[vector * LANES], 1 - dz * dz * ball->falloff - dy * dy * ball->falloff);
        }
    }
}

static uint64_t sample_brick(const Sweep *sweep, int brick) {
    Lanes x = lanes_from_ints((lanes_counting() & 3) + brick * BRICK);
    Lanes field[BRICK * VECTORS_ACROSS] = {{0}};
    for (int word = 0; word * BALLS_PER_WORD < sweep->ball_count; word++) {
        for (uint32_t reach = sweep->reach[word][brick]; reach; reach &= reach - 1) {
            int i = word * BALLS_PER_WORD + __builtin_ctz(reach);
            const GridBall *ball = &sweep->balls[i].ball;
            Lanes dx = x - ball->at[0], taken = dx * dx * ball->falloff;
#pragma GCC unroll 16
            for (int vector = 0; vector < COUNT_OF(field); vector++) {
                Lanes room = lanes_load(&sweep->rooms[i].at[vector % VECTORS_ACROSS * LANES]);
                field[vector] += lanes_field(room - taken[vector / VECTORS_ACROSS], ball->weight);
            }
        }
    }
    uint64_t inside = 0;
#pragma GCC unroll 16
    for (int vector = 0; vector < COUNT_OF(field); vector++)
        inside |= (uint64_t)lanes_bits(field[vector] > 1) << vector * LANES;
    return inside;
}

void LANES_NAME(sweep_field)(Sweep *sweep) {
    uint64_t *insides = sweep->insides[1][1];
    sweep->open_count = 0;
    if (!find_row_balls(sweep)) {
        memset(insides, 0, (size_t)sweep->wide * sizeof *insides);
        return;
    }
    for (int first = 0; first < sweep->wide; first += LANES)
        bound_bricks(sweep, first);
    find_rooms(sweep);
    for (int i = 0; i < sweep->open_count; i++)
        insides[sweep->open[i]] = sample_brick(sweep, sweep->open[i]);
}
