#include "render/mesh/solids.h"

#include <stdlib.h>

#include "base/memory.h"

Placement placement_at(Vec3 at, double scale, double turn) {
    double c = scale * cos(turn);
    double s = scale * sin(turn);
    return (Placement){at, {c, 0, -s}, {0, scale, 0}, {s, 0, c}};
}

Placement placement_within(Placement model, Vec3 at, double scale, double turn) {
    Placement part = placement_at(at, scale, turn);
    Placement axes = {{0, 0, 0}, model.x, model.y, model.z};
    return (Placement){placed(model, at), placed(axes, part.x), placed(axes, part.y), placed(axes, part.z)};
}

Placement placement_scaled(Placement placement, double by) {
    return (Placement){placement.at, vec3_scale(placement.x, by), vec3_scale(placement.y, by),
                       vec3_scale(placement.z, by)};
}

Placement placement_on_side(Placement placement) {
    return (Placement){placement.at, placement.y, placement.z, placement.x};
}

Placement placement_tilted(Placement placement, double angle) {
    double c = cos(angle);
    double s = sin(angle);
    return (Placement){placement.at, vec3_add_scaled(vec3_scale(placement.x, c), placement.y, -s),
                       vec3_add_scaled(vec3_scale(placement.y, c), placement.x, s), placement.z};
}

void solids_triangle(Solids *solids, Vec3 a, Vec3 b, Vec3 c, Colour colour) {
    Vec3 n = vec3_unit(vec3_cross(vec3_sub(b, a), vec3_sub(c, a)));
    if (vec3_dot(n, n) == 0)
        return;
    const Vec3 corners[] = {a, b, c};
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

void solids_box(Solids *solids, Placement model, Vec3 low, Vec3 high, Colour colour) {
    // Bits 0, 1 and 2 of a corner's number say whether it is high in x, y and z.
    static const int FACES[6][4] = {{4, 5, 7, 6}, {1, 0, 2, 3}, {5, 1, 3, 7}, {0, 4, 6, 2}, {6, 7, 3, 2}, {0, 1, 5, 4}};
    Vec3 corners[8];
    for (int i = 0; i < 8; i++)
        corners[i] = placed(model, (Vec3){i & 1 ? high.x : low.x, i & 2 ? high.y : low.y, i & 4 ? high.z : low.z});
    for (int i = 0; i < COUNT_OF(FACES); i++)
        solids_quad(solids, corners[FACES[i][0]], corners[FACES[i][1]], corners[FACES[i][2]], corners[FACES[i][3]],
                    colour);
}

static Vec3 on_ring(Placement model, Vec3 outward, Ring ring) {
    return vec3_add_scaled(vec3_add_scaled(model.at, model.y, ring.height), outward, ring.radius);
}

void solids_lathe(Solids *solids, Placement model, const Ring *rings, int count, int sides) {
    Vec3 left = model.z;
    for (int side = 0; side < sides; side++) {
        double turn = 2 * PI * (side + 1) / sides;
        Vec3 right = vec3_add_scaled(vec3_scale(model.z, cos(turn)), model.x, sin(turn));
        for (int i = 1; i < count; i++)
            solids_quad(solids, on_ring(model, left, rings[i - 1]), on_ring(model, right, rings[i - 1]),
                        on_ring(model, right, rings[i]), on_ring(model, left, rings[i]),
                        rings[rings[i].striped && side % 2 ? 0 : i].colour);
        left = right;
    }
}

void solids_upload(const Solids *solids, Buffer *buffer) {
    buffer_fill(buffer, solids->vertices, solids->count, NULL, 0);
}

void solids_free(Solids *solids) {
    free(solids->vertices);
    *solids = (Solids){0};
}
