#include "render/blobs/pose.h"

typedef struct Gait {
    double step, hop, sway, wobble; // metres at size 1
    double lean;                    // forward, per metre of height
} Gait;

// A kind without a row walks as a grazer does.
static const Gait GAITS[BLOB_KIND_COUNT] = {
    [BLOB_GRAZER] = {.step = 0.1, .hop = 0.025, .sway = 0.03, .wobble = 0.012},
    [BLOB_HUNTER] = {.step = 0.13, .hop = 0.07, .sway = 0.01, .wobble = 0.01, .lean = 0.2},
    [BLOB_SPLITTER] = {.step = 0.08, .hop = 0.02, .sway = 0.06, .wobble = 0.035},
    [BLOB_BOMBER] = {.step = 0.07, .hop = 0.015, .sway = 0.12, .wobble = 0.006},
    [BLOB_JELLY] = {.hop = 0.1, .wobble = 0.03},
    [BLOB_MOLE] = {.step = 0.14, .hop = 0.01, .sway = 0.08, .wobble = 0.008, .lean = 0.1},
};

#define KNEE_HEIGHT 0.17 // a ball below this, and off the middle, is a leg

Colour figure_colour(const Figure *figure) {
    if (figure->colour.a > 0)
        return colour_mix(figure->colour, WHITE, 0.8 * figure->hurt);
    return colour_hex(figure->shape->has_colour ? figure->shape->colour : BLOB_KINDS[figure->kind].kind.colour);
}

static Vec3 to_world(const Figure *figure, Vec3 local) {
    Vec2 ahead = figure->facing,
         offset = vec2_scale((Vec2){local.x * ahead.z + local.z * ahead.x, local.z * ahead.z - local.x * ahead.x},
                             figure->size);
    return vec3_add(figure->at, vec2_at_height(offset, local.y * figure->size + vec2_dot(figure->slope, offset)));
}

// Where a place of the rest pose has gone, still in the body's own frame.
static Vec3 moved(const Figure *figure, Vec3 at) {
    if (figure->at_rest)
        return at;
    const Gait *gait = &GAITS[GAITS[figure->kind].wobble > 0 ? figure->kind : BLOB_GRAZER];
    double stride = figure->stride, effort = figure->effort, time = figure->time;
    double squash = figure->squash + 0.025 * sin(2.2 * time) + 0.06 * effort * cos(2 * stride);
    Vec3 to = {at.x * (1 + squash / 2), at.y * (1 - squash), at.z * (1 + squash / 2)};
    if (at.y < KNEE_HEIGHT && fabs(at.x) > 0.08 && gait->step > 0) {
        double phase = (at.x > 0) == (at.z < 0) ? stride : stride + PI; // diagonal legs step together
        // Drawn in under the body, and lifted by its hop, or a long step would part the foot from it.
        to.x *= 1 - 0.15 * effort;
        to.z += effort * (gait->step * sin(phase) - 0.3 * to.z);
        to.y += effort * (gait->step * greater(cos(phase), 0) + 0.7 * gait->hop * fabs(sin(stride)));
        return to;
    }
    to.x += effort * gait->sway * at.y * sin(stride) + gait->wobble * sin(3.1 * time + 5 * at.y + 4 * at.x);
    to.y += effort * gait->hop * fabs(sin(stride)) + gait->wobble * sin(2.7 * time + 9 * at.x);
    to.z += effort * gait->lean * (at.y - KNEE_HEIGHT) + gait->wobble * sin(2.3 * time + 6 * at.y);
    return to;
}

void pose_figure(const Figure *figure, Vec3 origin, Shape *posed) {
    const Shape *shape = figure->shape;
    for (const Metaball *ball = shape->balls; ball < shape->balls + shape->count; ball++) {
        // A swallowed ball is a bulge that travels from the front to the back.
        double bulge = figure->gulp > 0
                           ? 0.35 * sin(PI * figure->gulp) * exp(-12 * square(ball->at.z - 0.45 + 0.9 * figure->gulp))
                           : 0;
        posed->balls[posed->count++] =
            (Metaball){vec3_sub(to_world(figure, moved(figure, ball->at)), origin),
                       ball->radius * figure->size * (1 + bulge), ball->weight * posed->threshold / shape->threshold};
    }
}

Placement pose_stiffly(const Figure *figure) {
    Vec3 middle = to_world(figure, moved(figure, (Vec3){0, 0.5, 0}));
    return (Placement){figure->at, vec3_sub(to_world(figure, (Vec3){1, 0, 0}), figure->at),
                       vec3_scale(vec3_sub(middle, figure->at), 2),
                       vec3_sub(to_world(figure, (Vec3){0, 0, 1}), figure->at)};
}

// A head is high, forward and large.
static const Metaball *head_of(const Shape *shape) {
    const Metaball *head = shape->balls;
    for (const Metaball *ball = shape->balls; ball < shape->balls + shape->count; ball++)
        if (ball->weight > 0 && (head->weight <= 0 || ball->at.y + ball->at.z + 1.6 * ball->radius >
                                                          head->at.y + head->at.z + 1.6 * head->radius))
            head = ball;
    return head;
}

Vec3 pose_top(const Figure *figure) {
    const Metaball *head = head_of(figure->shape);
    Vec3 at = {0, head->at.y, head->at.z - 0.15 * head->radius};
    for (int step = 0; step < 24 && shape_field(figure->shape, at) > figure->shape->threshold; step++)
        at.y += head->radius / 12;
    return to_world(figure, moved(figure, at));
}

double pose_eyes(const Figure *figure, Vec3 eyes[2]) {
    const Metaball *head = head_of(figure->shape);
    bool twins = fabs(head->at.x) > 0.3 * head->radius;
    for (int i = 0; i < 2; i++) {
        double side = i ? 1 : -1;
        Vec3 at = {twins ? side * fabs(head->at.x) : head->at.x, head->at.y, head->at.z},
             way = vec3_unit((Vec3){twins ? 0 : 0.42 * side, 0.5, 0.8});
        for (int step = 0; step < 12 && shape_field(figure->shape, at) > figure->shape->threshold; step++)
            at = vec3_add_scaled(at, way, head->radius / 12);
        eyes[i] = to_world(figure, moved(figure, at));
    }
    return figure->size * (0.075 + 0.085 * head->radius);
}
