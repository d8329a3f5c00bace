// A blob, in a file of its own or inside a level.
#include "level/bounds.h"
#include "level/read.h"
#include "level/read/fields.h"

#include <string.h>

static Metaball read_ball(Value entry) {
    value_keys(entry, "at radius weight");
    double at[3] = {0};
    value_numbers(value_need(entry, "at", "[0, 0.4, 0]"), "[x, y, z]", MAX_PLACE, 3, at);
    Value radius = value_need(entry, "radius", "0.7");
    if (value_real(radius, -HUGE_VAL, HUGE_VAL, 1) == 0)
        value_fail(radius, "a ball of zero radius has no skin; give it a radius above 0, or take it out");
    Metaball ball = {{at[0], at[1], at[2]}, value_real(radius, MIN_METABALL_RADIUS, MAX_PLACE, 1), 1};
    ball.weight = value_real(value_at(entry, "weight"), -MAX_METABALL_WEIGHT, MAX_METABALL_WEIGHT, ball.weight);
    return ball;
}

void value_shape(Value map, Shape *shape) {
    value_format(map, LEVEL_FORMAT);
    if (value_given(value_at(map, "tiles")) && !value_is_shape(map))
        value_fail(map, "this is a level, not a blob; give a file that has 'balls'");
    value_keys(map, "format name colour threshold balls");
    Value name = value_at(map, "name"), balls = value_need(map, "balls", "[{at: [0, 0.4, 0], radius: 0.7}]");
    if (strlen(value_text(name, "")) >= SHAPE_NAME_SIZE)
        value_fail(name, "the name is over the limit of %d bytes; shorten it", SHAPE_NAME_SIZE - 1);
    *shape = (Shape){0};
    snprintf(shape->name, sizeof shape->name, "%s", value_text(name, ""));
    shape->has_colour = value_given(value_at(map, "colour"));
    shape->colour = read_colour(value_at(map, "colour"));
    shape->threshold = value_real(value_at(map, "threshold"), MIN_THRESHOLD, MAX_THRESHOLD, DEFAULT_THRESHOLD);
    shape->count = value_count(balls, MAX_METABALLS);
    for (int i = 0; i < shape->count; i++)
        shape->balls[i] = read_ball(value_entry(balls, i));
}

bool value_is_shape(Value root) {
    return value_at(root, "balls").node;
}

bool shape_load(const char *path, Shape *shape, Error *error) {
    Value root = tree_load(path);
    value_shape(root, shape);
    return tree_close(root, error);
}

bool shape_parse(const char *name, const char *bytes, size_t size, Shape *shape, Error *error) {
    Value root = tree_parse(name, bytes, size);
    value_shape(root, shape);
    return tree_close(root, error);
}
