#include "blob/skin.h"

static Vec3 in_cells(const Skin *skin, uint32_t vertex) {
    const float *at = skin->vertices[vertex].at;
    return vec3_scale(vec3_sub((Vec3){at[0], at[1], at[2]}, skin->grid.origin), 1 / skin->grid.cell);
}

static Vec3 in_metres(const Skin *skin, Vec3 cells) {
    return vec3_add_scaled(skin->grid.origin, cells, skin->grid.cell);
}

// A vertex has whole coordinates but along its edge.
static Vec3 edge_middle(const Skin *skin, uint32_t vertex) {
    Vec3 at = in_cells(skin, vertex), middle = {round(at.x), round(at.y), round(at.z)};
    Vec3 off = {fabs(at.x - middle.x), fabs(at.y - middle.y), fabs(at.z - middle.z)};
    if (off.x > off.y && off.x > off.z)
        middle.x = floor(at.x) + 0.5;
    else if (off.y > off.z)
        middle.y = floor(at.y) + 0.5;
    else
        middle.z = floor(at.z) + 0.5;
    return middle;
}

Vec3 skin_cube_of(const Skin *skin, int triangle) {
    Vec3 middle = {0};
    for (int corner = 0; corner < 3; corner++)
        middle = vec3_add_scaled(middle, edge_middle(skin, skin->corners[3 * triangle + corner]), 1.0 / 3);
    return in_metres(skin, (Vec3){floor(middle.x), floor(middle.y), floor(middle.z)});
}

Vec3 skin_midpoint_of(const Skin *skin, int vertex) {
    return in_metres(skin, edge_middle(skin, (uint32_t)vertex));
}
