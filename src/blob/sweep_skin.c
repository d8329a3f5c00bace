// The skin's half of the sweep: a brick's 64 cubes are classified at once, and a row's vertices placed in vectors.
#include "blob/lanes.h"
#include "blob/sweep.h"

// How close to an end of its edge a vertex may come, so that no triangle collapses.
#define MARGIN 0.002F

typedef int32_t Four __attribute__((vector_size(16)));

// Gives each point of a brick the bit of the point one step back, taking the first layer from the brick before.
static uint64_t step_back(uint64_t brick, uint64_t before, int bits_a_step, uint64_t first_layer) {
    return (brick << bits_a_step & ~first_layer) | (before >> (BRICK - 1) * bits_a_step & first_layer);
}

// For each corner, which of the brick's cubes have it inside.
LANES_INLINE void find_corners(const Sweep *sweep, int brick, uint64_t corners[CUBE_CORNERS]) {
#pragma GCC unroll 8
    for (int corner = 0; corner < CUBE_CORNERS; corner++) {
        const uint8_t *place = CORNER_PLACES[corner];
        uint64_t slabs[2];
#pragma GCC unroll 2
        for (int z = 0; z < 2; z++) {
            const uint64_t *row = sweep->insides[1][z] + brick, *below = sweep->insides[0][z] + brick;
            uint64_t here = place[0] ? row[0] : step_back(row[0], row[-1], 16, 0xffff);
            uint64_t under = place[0] ? below[0] : step_back(below[0], below[-1], 16, 0xffff);
            slabs[z] = place[1] ? here : step_back(here, under, 1, 0x1111111111111111);
        }
        corners[corner] = place[2] ? slabs[1] : step_back(slabs[1], slabs[0], 4, 0x000f000f000f000f);
    }
}

// Transposes every 8 x 8 block of bits. The case of cube i is then byte i / 8 of word i % 8.
LANES_INLINE void corners_to_cases(uint64_t words[CUBE_CORNERS]) {
    static const uint64_t MASKS[] = {0x5555555555555555, 0x3333333333333333, 0x0f0f0f0f0f0f0f0f};
#pragma GCC unroll 3
    for (int round = 0; round < 3; round++) {
        int step = 1 << round;
#pragma GCC unroll 8
        for (int i = 0; i < CUBE_CORNERS; i++) {
            if (i & step)
                continue;
            uint64_t differ = (words[i] >> step ^ words[i + step]) & MASKS[round];
            words[i] ^= differ << step;
            words[i + step] ^= differ;
        }
    }
}

static void store_four(void *to, const int32_t from[4], int32_t plus) {
    Four four;
    memcpy(&four, from, sizeof four);
    four += plus;
    memcpy(to, &four, sizeof four);
}

LANES_INLINE void copy_corners(uint32_t *corners, const uint32_t *slot, const Recipe *recipe, int from, int to) {
#pragma GCC unroll 16
    for (int i = from; i < to; i++)
        corners[i] = slot[recipe->slots[i]];
}

// Numbers the brick's vertices, lists their edges from `edge_count` on, and adds its triangles. Returns the new count.
static int march_brick(Sweep *sweep, int brick, int edge_count) {
    uint64_t words[CUBE_CORNERS], any = 0, all = UINT64_MAX;
    find_corners(sweep, brick, words);
#pragma GCC unroll 8
    for (int corner = 0; corner < CUBE_CORNERS; corner++) {
        any |= words[corner];
        all &= words[corner];
    }
    if (any == all)
        return edge_count;
    corners_to_cases(words);

    uint32_t *slots = sweep->slots + brick * BRICK * SLOTS_X + sweep->y * SLOTS_Y + sweep->z * SLOTS_Z;
    uint32_t *corners = sweep->corners + sweep->corner_count;
    int first_vertex = sweep->vertex_count;
    for (uint64_t crossed = any & ~all; crossed; crossed &= crossed - 1) {
        int bit = __builtin_ctzll(crossed);
        const Recipe *recipe = &sweep->recipes[words[bit & 7] >> (bit & 56) & 255];
        uint32_t *slot = slots + sweep->point_slots[bit];
        store_four(slot, recipe->ranks, first_vertex + edge_count);
        store_four(&sweep->edges[edge_count], recipe->axes, (brick * BRICK_POINTS + bit) * 4);
        edge_count += recipe->vertex_count;
        // Writing too much, for the next cube to overwrite, costs less than a branch that is hard to predict.
        copy_corners(corners, slot, recipe, 0, 9);
        if (recipe->corner_count > 9)
            copy_corners(corners, slot, recipe, 9, 3 * MAX_CUBE_TRIANGLES);
        corners += recipe->corner_count;
    }
    sweep->corner_count = (int)(corners - sweep->corners);
    return edge_count;
}

// Which balls of one word reach any of these edges.
static uint32_t reach_of(const Sweep *sweep, int word, const int32_t *edges) {
    uint32_t reach = 0;
#pragma GCC unroll 8
    for (int lane = 0; lane < LANES; lane++)
        reach |= sweep->reach[word][edges[lane] >> 8];
    return reach;
}

LANES_INLINE Lanes offsets_from(const GridBall *ball, const Lanes at[3], Lanes offsets[3]) {
#pragma GCC unroll 3
    for (int axis = 0; axis < 3; axis++)
        offsets[axis] = at[axis] - ball->at[axis];
    return offsets[0] * offsets[0] + offsets[1] * offsets[1] + offsets[2] * offsets[2];
}

// A vertex for each lane: where the field's line between the edge's ends meets the skin, and the gradient there.
static void place_vertices(const Sweep *sweep, const int32_t *edges, SkinVertex *vertices) {
    IntLanes edge = (IntLanes)lanes_load(edges);
    Lanes at[3] = {lanes_from_ints(edge >> 6), lanes_from_ints((edge >> 2 & 3) + sweep->y),
                   lanes_from_ints((edge >> 4 & 3) + sweep->z)};
    IntLanes along[3] = {(edge & 3) == 0, (edge & 3) == 1, (edge & 3) == 2};

    Lanes at_end = {0}, at_start = {0}, offsets[3];
    for (int word = 0; word * BALLS_PER_WORD < sweep->ball_count; word++) {
        for (uint32_t reach = reach_of(sweep, word, edges); reach; reach &= reach - 1) {
            const GridBall *ball = &sweep->balls[word * BALLS_PER_WORD + __builtin_ctz(reach)].ball;
            Lanes room = 1 - offsets_from(ball, at, offsets) * ball->falloff;
            Lanes ahead = (Lanes)((along[0] & (IntLanes)offsets[0]) | (along[1] & (IntLanes)offsets[1]) |
                                  (along[2] & (IntLanes)offsets[2]));
            at_end += lanes_field(room, ball->weight);
            at_start += lanes_field(room + (ahead + ahead - 1) * ball->falloff, ball->weight);
        }
    }
    Lanes back = lanes_min(lanes_max((at_end - 1) / (at_end - at_start), lanes_all(MARGIN)), lanes_all(1 - MARGIN));

    // The edge itself is the normal where the gradient vanishes.
    Lanes normal[3], seed = lanes_all(1e-12F) - lanes_where(at_end > at_start, lanes_all(2e-12F));
#pragma GCC unroll 3
    for (int axis = 0; axis < 3; axis++) {
        at[axis] -= lanes_where(along[axis], back);
        normal[axis] = lanes_where(along[axis], seed);
    }
    for (int word = 0; word * BALLS_PER_WORD < sweep->ball_count; word++) {
        for (uint32_t reach = reach_of(sweep, word, edges); reach; reach &= reach - 1) {
            const GridBall *ball = &sweep->balls[word * BALLS_PER_WORD + __builtin_ctz(reach)].ball;
            Lanes room = lanes_positive(1 - offsets_from(ball, at, offsets) * ball->falloff);
            Lanes steepness = room * room * (ball->weight * ball->falloff);
#pragma GCC unroll 3
            for (int axis = 0; axis < 3; axis++)
                normal[axis] += offsets[axis] * steepness;
        }
    }
    Lanes scale = 1 / lanes_sqrt(normal[0] * normal[0] + normal[1] * normal[1] + normal[2] * normal[2]);
#pragma GCC unroll 3
    for (int axis = 0; axis < 3; axis++) {
        at[axis] = at[axis] * sweep->cell + sweep->origin[axis];
        normal[axis] *= scale;
    }
    lanes_store_vertices(vertices, at, normal);
}

void LANES_NAME(sweep_skin)(Sweep *sweep) {
    int edge_count = 0;
    for (int i = 0; i < sweep->open_count; i++)
        edge_count = march_brick(sweep, sweep->open[i], edge_count);
    if (edge_count == 0)
        return;
    lanes_store(&sweep->edges[edge_count], (Lanes)((IntLanes){0} + sweep->edges[edge_count - 1]));
    for (int i = 0; i < edge_count; i += LANES)
        place_vertices(sweep, &sweep->edges[i], &sweep->vertices[sweep->vertex_count + i]);
    sweep->vertex_count += edge_count;
}
