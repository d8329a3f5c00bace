// The mesher's inside. It sweeps the grid once, in bricks of 4 x 4 x 4 points, a row of bricks along x at a time.
// Lengths are in cells from the grid's origin, and weights are over the threshold, so that the skin is at 1.
//
// The field is never stored. A brick keeps one bit a point, inside or outside, at bit 16 x + 4 z + y. A point owns
// the three edges and the cube that end at it, so a brick needs only bricks that the sweep has passed.
#pragma once

#include "blob/cubes.h"
#include "blob/mesher.h"

enum {
    BRICK = 4,
    BRICK_POINTS = BRICK * BRICK * BRICK,
    MAX_LANES = 8,
    // Along a side, with the grid's margins and room for the last vector.
    MAX_BRICKS = (MAX_MESH_CELLS / BRICK + 2 * MAX_LANES) / MAX_LANES * MAX_LANES,
    BALLS_PER_WORD = 32,
};

// A point's three vertices lie at x * SLOTS_X + y * SLOTS_Y + z * SLOTS_Z. Only the five layers of z about the
// sweep are alive, so the columns overlap, each sliding into what the next has left, and no index has to wrap.
enum { SLOTS_Z = 4, SLOTS_X = (BRICK + 1) * SLOTS_Z, SLOTS_Y = MAX_BRICKS * BRICK * SLOTS_X };

typedef struct GridBall {
    float at[3];
    float falloff; // 1 / radius^2
    float weight;
} GridBall;

// A ball as a slab or a row of bricks sees it. Its "room" is 1 - d^2 / radius^2, over the axes passed so far.
typedef struct NearBall {
    GridBall ball;
    float most_room, least_room;
} NearBall;

// A ball's room at the 16 lines of points that run along a row.
typedef struct RowRooms {
    float at[BRICK * BRICK];
} RowRooms;

// A case of the cube in the form that the sweep writes out.
typedef struct Recipe {
    int32_t ranks[4];                      // by axis: its own edge's place among its new vertices
    int32_t axes[4];                       // of its new vertices
    int16_t slots[3 * MAX_CUBE_TRIANGLES]; // of the triangles' corners, from the slot of the cube's own point
    uint8_t vertex_count, corner_count;
} Recipe;

typedef struct Sweep {
    float origin[3], cell; // in metres
    int wide;              // bricks in a row
    Recipe recipes[CUBE_CASES];
    int point_slots[BRICK_POINTS]; // by bit, from the slot of a brick's first point

    NearBall slab_balls[MAX_METABALLS];
    int slab_ball_count;

    // The present row.
    int y, z; // of its first point
    NearBall balls[MAX_METABALLS];
    RowRooms rooms[MAX_METABALLS];
    int ball_count;
    uint32_t reach[MAX_METABALLS / BALLS_PER_WORD]
                  [MAX_BRICKS]; // a bit for each of the row's balls that reaches the brick
    int open[MAX_BRICKS];       // the bricks that the skin may cross
    int open_count;
    uint64_t *insides[2][2]; // [y][z], 1 for this row and 0 for the one before, by brick from -1
    // The edges that want a vertex: (brick * 64 + bit) * 4 + axis.
    int32_t edges[MAX_BRICKS * BRICK_POINTS * 3 + MAX_LANES];

    uint32_t *slots;
    SkinVertex *vertices;
    uint32_t *corners;
    int vertex_count, corner_count;
} Sweep;

// Finds the row's balls, its open bricks and which of its points are inside.
void sweep_field_portable(Sweep *sweep);
void sweep_field_avx2(Sweep *sweep);
// Adds the open bricks' vertices and triangles. There must be space for the most that they could hold, and for
// MAX_LANES vertices more.
void sweep_skin_portable(Sweep *sweep);
void sweep_skin_avx2(Sweep *sweep);

// Takes one more axis from a ball's room, over a brick that starts at `first` and the layer of points before it.
// Rounding keeps order, so with the same sums as a point's, these bound every point's room exactly.
static inline NearBall near_ball_narrow(NearBall near, int axis, int first) {
    float before = (float)(first - 1) - near.ball.at[axis], beyond = near.ball.at[axis] - (float)(first + BRICK - 1);
    float gap = before > beyond ? before : beyond, span = before < beyond ? before : beyond;
    gap = gap > 0 ? gap : 0;
    near.most_room -= gap * gap * near.ball.falloff;
    near.least_room -= span * span * near.ball.falloff;
    return near;
}
