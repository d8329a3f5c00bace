#include "edit/metaballs.h"

#include <string.h>

#include "level/level.h"

#define NEW_RADIUS 0.3
#define LEAST_SIDE 0.02 // twins stay this far from the middle, so that they never become one place

static double tidy(double metres) {
    return round_to_int(100 * clamp(metres, -MAX_PLACE, MAX_PLACE)) / 100.0;
}

static Metaball mirrored(Metaball ball) {
    ball.at.x = -ball.at.x;
    return ball;
}

int metaballs_twin(const Shape *shape, int ball) {
    Metaball image = mirrored(shape->balls[ball]);
    for (int i = 0; i < shape->count && image.at.x != 0; i++)
        if (i != ball && vec3_distance(shape->balls[i].at, image.at) < 1e-3 && shape->balls[i].radius == image.radius)
            return i;
    return -1;
}

void metaballs_set(Shape *shape, int ball, Metaball to, bool mirror) {
    int twin = mirror ? metaballs_twin(shape, ball) : -1;
    to.at = (Vec3){tidy(to.at.x), tidy(to.at.y), tidy(to.at.z)};
    if (twin >= 0) {
        to.at.x = copysign(greater(fabs(to.at.x), LEAST_SIDE), to.at.x);
        shape->balls[twin] = mirrored(to);
    } else if (mirror) {
        to.at.x = shape->balls[ball].at.x;
    }
    shape->balls[ball] = to;
}

int metaballs_add(Shape *shape, Metaball ball, bool mirror) {
    bool paired = mirror && fabs(ball.at.x) >= LEAST_SIDE;
    if (shape->count + (paired ? 1 : 0) >= MAX_METABALLS)
        return -1;
    int index = shape->count++;
    metaballs_set(shape, index, ball, false);
    if (paired)
        shape->balls[shape->count++] = mirrored(shape->balls[index]);
    return index;
}

// Where a ray from inside leaves the skin for the last time.
static Vec3 skin_along(const Shape *shape, Vec3 from, Vec3 way, double reach) {
    enum { STEPS = 40 };
    int step = STEPS;
    while (step > 1 && shape_field(shape, vec3_add_scaled(from, way, reach * step / STEPS)) <= shape->threshold)
        step--;
    return vec3_add_scaled(from, way, reach * step / STEPS);
}

static double room_at(const Shape *shape, Vec3 place) {
    double room = INFINITY;
    for (int i = 0; i < shape->count; i++)
        if (shape->balls[i].radius <= NEW_RADIUS)
            room = lesser(room, vec3_distance(shape->balls[i].at, place));
    return room;
}

int metaballs_grow(Shape *shape, Growth growth, bool mirror) {
    static const Vec3 WAYS[][6] = {
        [GROWTH_LIMB] = {{1, 0, 0.2}, {1, -0.7, 0.9}, {1, -0.7, -0.9}, {0.6, 1, 0}, {0.7, 0.3, -1}, {0.6, 0.4, 1}},
        [GROWTH_LUMP] = {{0, 1, 0}, {0, 0, -1}, {0, -0.1, 1}, {0, 1, -1}, {0, 1, 1}, {0, -0.6, -1}},
        [GROWTH_HOLLOW] = {{0, 0, 1}, {0, 1, 0}, {0, 0, -1}, {0, 1, -1}, {0, 1, 1}, {0, -0.6, 1}}};
    Box bounds = shape_bounds(shape);
    Vec3 middle = vec3_lerp(bounds.low, bounds.high, 0.5);
    middle.x = 0;
    double reach = vec3_distance(bounds.low, bounds.high);
    Vec3 best = middle;
    double most_room = -1;
    for (int i = 0; i < COUNT_OF(WAYS[0]) && most_room < NEW_RADIUS; i++) {
        Vec3 way = vec3_unit(WAYS[growth][i]);
        Vec3 place = vec3_add_scaled(skin_along(shape, middle, way, reach), way, growth == GROWTH_HOLLOW ? 0 : 0.08);
        place.y = greater(place.y, 0.1);
        if (room_at(shape, place) > most_room) {
            most_room = room_at(shape, place);
            best = place;
        }
    }
    return metaballs_add(shape, (Metaball){best, NEW_RADIUS, growth == GROWTH_HOLLOW ? -1 : 1}, mirror);
}

static void remove_ball(Shape *shape, int ball) {
    memmove(shape->balls + ball, shape->balls + ball + 1, (size_t)(--shape->count - ball) * sizeof(Metaball));
}

bool metaballs_delete(Shape *shape, int ball, bool mirror) {
    int twin = mirror ? metaballs_twin(shape, ball) : -1;
    if (shape->count <= (twin >= 0 ? 2 : 1))
        return false;
    remove_ball(shape, int_max(ball, twin));
    if (twin >= 0)
        remove_ball(shape, int_min(ball, twin));
    return true;
}
