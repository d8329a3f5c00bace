#include "render/island/hull.h"

// Half a step off north, so that no side faces squarely along the tiles, where many places are equally far.
static Vec2 facing(int index) {
    double turn = 2 * PI * (index + 0.5) / HULL_SIDES;
    return (Vec2){sin(turn), -cos(turn)};
}

Hull hull_of(const Segments *rim) {
    Hull hull = {0};
    for (int side = 0; side < HULL_SIDES; side++) {
        Vec2 way = facing(side);
        for (int i = 0; i < rim->count; i++)
            if (i == 0 || vec2_dot(rim->items[i].from, way) > vec2_dot(hull.farthest[side], way))
                hull.farthest[side] = rim->items[i].from;
        hull.middle = vec2_add_scaled(hull.middle, hull.farthest[side], 1.0 / HULL_SIDES);
    }
    return hull;
}

Vec2 hull_place(const Hull *hull, int index, double margin) {
    return vec2_add_scaled(hull->farthest[index % HULL_SIDES], facing(index), margin);
}
