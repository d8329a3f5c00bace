#include "blob/shape.h"

static double falloff(const Metaball *ball, double distance_squared) {
    double left = greater(1 - distance_squared / square(ball->radius), 0);
    return ball->weight * left * left * left;
}

double shape_field(const Shape *shape, Vec3 place) {
    double field = 0;
    for (const Metaball *ball = shape->balls; ball < shape->balls + shape->count; ball++)
        field += falloff(ball, vec3_distance_squared(place, ball->at));
    return field;
}

Vec3 shape_gradient(const Shape *shape, Vec3 place) {
    Vec3 gradient = {0, 0, 0};
    for (const Metaball *ball = shape->balls; ball < shape->balls + shape->count; ball++) {
        double per_area = 1 / square(ball->radius), left = 1 - vec3_distance_squared(place, ball->at) * per_area;
        if (left > 0)
            gradient = vec3_add_scaled(gradient, vec3_sub(ball->at, place), 6 * ball->weight * left * left * per_area);
    }
    return gradient;
}

Box shape_bounds(const Shape *shape) {
    Box box = {{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}};
    for (const Metaball *ball = shape->balls; ball < shape->balls + shape->count; ball++) {
        if (ball->weight <= 0)
            continue;
        Vec3 at = ball->at;
        double r = ball->radius;
        box.low = (Vec3){lesser(box.low.x, at.x - r), lesser(box.low.y, at.y - r), lesser(box.low.z, at.z - r)};
        box.high = (Vec3){greater(box.high.x, at.x + r), greater(box.high.y, at.y + r), greater(box.high.z, at.z + r)};
    }
    return box.low.x <= box.high.x ? box : (Box){{0, 0, 0}, {0, 0, 0}};
}

// No point of the sphere has more field than this: every positive ball at its nearest.
static double field_ceiling(const Shape *shape, Vec3 centre, double radius) {
    double ceiling = 0;
    for (const Metaball *ball = shape->balls; ball < shape->balls + shape->count; ball++) {
        double distance_squared = vec3_distance_squared(centre, ball->at);
        if (ball->weight > 0 && distance_squared < square(ball->radius + radius))
            ceiling += falloff(ball, square(greater(sqrt(distance_squared) - radius, 0)));
    }
    return ceiling;
}

typedef struct Peak {
    Vec3 at;
    double field;
} Peak;

static void try_peak(const Shape *shape, Vec3 place, Peak *peak) {
    double field = shape_field(shape, place);
    if (field > peak->field)
        *peak = (Peak){place, field};
}

// Looks for the sphere's strongest field toward each ball in reach, then uphill from the best of those.
bool shape_touches(const Shape *shape, Vec3 centre, double radius, Vec3 *normal) {
    if (field_ceiling(shape, centre, radius) < shape->threshold)
        return false;
    Peak peak = {centre, shape_field(shape, centre)};
    for (const Metaball *ball = shape->balls; ball < shape->balls + shape->count; ball++) {
        double distance = vec3_distance(centre, ball->at);
        if (ball->weight > 0 && distance < ball->radius + radius)
            try_peak(shape, distance > radius ? vec3_lerp(centre, ball->at, radius / distance) : ball->at, &peak);
    }
    for (int round = 0; round < 3; round++)
        try_peak(shape, vec3_add_scaled(centre, vec3_unit(shape_gradient(shape, peak.at)), radius), &peak);
    if (peak.field < shape->threshold)
        return false;
    Vec3 inward = shape_gradient(shape, peak.at);
    if (vec3_dot(inward, inward) == 0) // the sphere holds the very top of the field
        inward = vec3_sub(peak.at, centre);
    *normal = vec3_dot(inward, inward) > 0 ? vec3_scale(vec3_unit(inward), -1) : (Vec3){0, 1, 0};
    return true;
}
