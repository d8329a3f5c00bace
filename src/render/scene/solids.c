#include "render/scene/solids.h"

#include <stdlib.h>

#include "base/memory.h"

Stand stand_at(Vec3 at, double scale, double turn) {
    double c = scale * cos(turn), s = scale * sin(turn);
    return (Stand){at, {c, 0, -s}, {0, scale, 0}, {s, 0, c}};
}

void solids_triangle(Solids *solids, Vec3 a, Vec3 b, Vec3 c, Colour colour) {
    Vec3 n = vec3_unit(vec3_cross(vec3_sub(b, a), vec3_sub(c, a))), corners[] = {a, b, c};
    if (vec3_dot(n, n) == 0)
        return;
    Rgba packed = colour_pack(colour);
    solids->vertices = memory_reserve(solids->vertices, &solids->capacity, solids->count + 3, sizeof(SolidVertex));
    for (int i = 0; i < 3; i++)
        solids->vertices[solids->count++] =
            (SolidVertex){{corners[i].x, corners[i].y, corners[i].z}, {n.x, n.y, n.z}, packed};
}

void solids_quad(Solids *solids, Vec3 a, Vec3 b, Vec3 c, Vec3 d, Colour colour) {
    solids_triangle(solids, a, b, c, colour);
    solids_triangle(solids, a, c, d, colour);
}

static Vec3 on_ring(Stand stand, Vec3 outward, Ring ring) {
    return vec3_add_scaled(vec3_add_scaled(stand.at, stand.y, ring.height), outward, ring.radius);
}

void solids_lathe(Solids *solids, Stand stand, const Ring *rings, int count, int sides, bool round) {
    int first = solids->count;
    Vec3 left = stand.z;
    for (int side = 0; side < sides; side++) {
        double turn = 2 * PI * (side + 1) / sides;
        Vec3 right = vec3_add_scaled(vec3_scale(stand.z, cos(turn)), stand.x, sin(turn));
        for (int i = 1; i < count; i++)
            solids_quad(solids, on_ring(stand, left, rings[i - 1]), on_ring(stand, right, rings[i - 1]),
                        on_ring(stand, right, rings[i]), on_ring(stand, left, rings[i]),
                        rings[rings[i].broken && 4 * side / sides % 2 ? 0 : i].colour);
        left = right;
    }
    for (int i = first; round && i < solids->count; i++) {
        SolidVertex *vertex = &solids->vertices[i];
        Vec3 n = vec3_unit(vec3_sub((Vec3){vertex->at[0], vertex->at[1], vertex->at[2]}, stand.at));
        *vertex = (SolidVertex){{vertex->at[0], vertex->at[1], vertex->at[2]}, {n.x, n.y, n.z}, vertex->colour};
    }
}

void solids_upload(const Solids *solids, Buffer *buffer) {
    buffer_fill(buffer, solids->vertices, solids->count, NULL, 0);
}

void solids_free(Solids *solids) {
    free(solids->vertices);
    *solids = (Solids){0};
}
