// Writes the table of marching cubes: 23 base cases, each turned by the cube's 24 rotations.
#include "base/vec.h"
#include "blob/cubes.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum { ROTATIONS = 24, MAX_LOOPS = 4, MAX_LOOP_EDGES = 7 };

// A rim of skin through these edges, counter-clockwise from outside. It is filled by a fan from its first edge,
// which is chosen so that no diagonal lies in a face of the cube.
typedef struct Loop {
    int count;
    int edges[MAX_LOOP_EDGES];
} Loop;

typedef struct BaseCase {
    int inside;
    Loop loops[MAX_LOOPS];
} BaseCase;

// A case and its complement are listed apart: sharing their triangles would open holes on ambiguous faces.
static const BaseCase BASE_CASES[] = {
    {0, {{0}}},
    {1, {{3, {0, 4, 3}}}},
    {3, {{4, {1, 5, 4, 3}}}},
    {5, {{3, {0, 4, 3}}, {3, {1, 2, 6}}}},
    {7, {{5, {5, 4, 3, 2, 6}}}},
    {15, {{4, {4, 7, 6, 5}}}},
    {20, {{3, {1, 2, 6}}, {3, {4, 8, 11}}}},
    {21, {{4, {0, 8, 11, 3}}, {3, {1, 2, 6}}}},
    {23, {{6, {3, 2, 6, 5, 8, 11}}}},
    {26, {{3, {0, 1, 5}}, {3, {2, 3, 7}}, {3, {4, 8, 11}}}},
    {27, {{6, {1, 5, 8, 11, 7, 2}}}},
    {29, {{6, {0, 8, 11, 7, 6, 1}}}},
    {30, {{5, {6, 5, 0, 3, 7}}, {3, {4, 8, 11}}}},
    {31, {{5, {6, 5, 8, 11, 7}}}},
    {60, {{4, {1, 3, 7, 6}}, {4, {4, 5, 9, 11}}}},
    {61, {{7, {0, 5, 9, 11, 7, 6, 1}}}},
    {63, {{4, {6, 9, 11, 7}}}},
    {90, {{3, {0, 1, 5}}, {3, {2, 3, 7}}, {3, {4, 8, 11}}, {3, {6, 10, 9}}}},
    {91, {{6, {1, 5, 8, 11, 7, 2}}, {3, {6, 10, 9}}}},
    {95, {{6, {5, 8, 11, 7, 10, 9}}}},
    {125, {{3, {0, 5, 1}}, {3, {7, 10, 11}}}},
    {127, {{3, {7, 10, 11}}}},
    {255, {{0}}},
};

typedef struct Quaternion {
    double real;
    Vec3 vector;
} Quaternion;

static Quaternion turn_about(Vec3 axis, double share_of_turn) {
    return (Quaternion){cos(PI * share_of_turn), vec3_scale(vec3_unit(axis), sin(PI * share_of_turn))};
}

static Vec3 rotate(Quaternion rotation, Vec3 place) {
    Vec3 twice = vec3_scale(vec3_cross(rotation.vector, place), 2);
    return vec3_add(vec3_add_scaled(place, twice, rotation.real), vec3_cross(rotation.vector, twice));
}

// The identity, then every turn about the 3 axes through faces, the 6 through edges and the 4 through corners.
static void list_rotations(Quaternion rotations[ROTATIONS]) {
    static const int TURNS_BY_AXIS[] = {[1] = 4, [2] = 2, [3] = 3}; // by how many coordinates are not 0
    int count = 0;
    rotations[count++] = (Quaternion){.real = 1};
    // Of the 27 vectors of -1, 0 and 1, those after the middle one are an axis each.
    for (int i = 14; i < 27; i++) {
        int x = i / 9 - 1, y = i / 3 % 3 - 1, z = i % 3 - 1;
        int turns = TURNS_BY_AXIS[abs(x) + abs(y) + abs(z)];
        for (int turn = 1; turn < turns; turn++)
            rotations[count++] = turn_about((Vec3){x, y, z}, (double)turn / turns);
    }
}

static Vec3 corner_place(int corner) {
    const uint8_t *place = CORNER_PLACES[corner];
    return (Vec3){place[0] - 0.5, place[1] - 0.5, place[2] - 0.5};
}

static Vec3 edge_middle(int edge) {
    return vec3_lerp(corner_place(EDGE_CORNERS[edge][0]), corner_place(EDGE_CORNERS[edge][1]), 0.5);
}

// The corner or edge that a rotation takes this one to.
static int turn_part(Quaternion rotation, Vec3 (*place_of)(int), int part) {
    Vec3 place = rotate(rotation, place_of(part));
    int turned = 0;
    while (vec3_distance(place_of(turned), place) > 0.1)
        turned++;
    return turned;
}

static int turn_inside(Quaternion rotation, int inside) {
    int turned = 0;
    for (int corner = 0; corner < CUBE_CORNERS; corner++)
        turned |= (inside >> corner & 1) << turn_part(rotation, corner_place, corner);
    return turned;
}

static CubeCase turn_case(Quaternion rotation, const BaseCase *base) {
    CubeCase turned = {.base = (uint8_t)base->inside};
    for (const Loop *loop = base->loops; loop < base->loops + MAX_LOOPS; loop++) {
        for (int i = 2; i < loop->count; i++) {
            int triangle[3] = {loop->edges[0], loop->edges[i - 1], loop->edges[i]};
            for (int corner = 0; corner < 3; corner++) {
                int edge = turn_part(rotation, edge_middle, triangle[corner]);
                turned.edges[3 * turned.triangle_count + corner] = (uint8_t)edge;
                turned.crossed |= 1 << edge;
            }
            turned.triangle_count++;
        }
    }
    return turned;
}

static void print_case(FILE *out, int inside, const CubeCase *cube) {
    fprintf(out, "[%d] = {%d, 0x%03x, %d, {%d", inside, cube->base, cube->crossed, cube->triangle_count,
            cube->edges[0]);
    for (int i = 1; i < 3 * cube->triangle_count; i++)
        fprintf(out, ", %d", cube->edges[i]);
    fputs("}},\n", out);
}

static void print_table(FILE *out) {
    Quaternion rotations[ROTATIONS];
    list_rotations(rotations);
    bool printed[CUBE_CASES] = {false};
    for (int base = 0; base < COUNT_OF(BASE_CASES); base++) {
        for (int i = 0; i < ROTATIONS; i++) {
            int inside = turn_inside(rotations[i], BASE_CASES[base].inside);
            if (printed[inside])
                continue;
            printed[inside] = true;
            CubeCase turned = turn_case(rotations[i], &BASE_CASES[base]);
            print_case(out, inside, &turned);
        }
    }
}

int main(int count, char **words) {
    if (count != 2) {
        fputs("Usage: make_cube_tables OUT\n", stderr);
        return 2;
    }
    FILE *out = fopen(words[1], "w");
    if (out)
        print_table(out);
    if (out && fclose(out) == 0)
        return 0;
    perror(words[1]);
    return 1;
}
