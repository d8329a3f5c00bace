#include "edit/metaballs.h"

#include <string.h>

#include "level/level.h"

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
    if (shape->count + paired >= MAX_METABALLS)
        return -1;
    int index = shape->count++;
    metaballs_set(shape, index, ball, false);
    if (paired)
        shape->balls[shape->count++] = mirrored(shape->balls[index]);
    return index;
}

static void remove_ball(Shape *shape, int ball) {
    memmove(shape->balls + ball, shape->balls + ball + 1, (size_t)(--shape->count - ball) * sizeof(Metaball));
}

bool metaballs_delete(Shape *shape, int ball, bool mirror) {
    int twin = mirror ? metaballs_twin(shape, ball) : -1;
    if (shape->count <= 1 + (twin >= 0))
        return false;
    remove_ball(shape, int_max(ball, twin));
    if (twin >= 0)
        remove_ball(shape, int_min(ball, twin));
    return true;
}
