#include "edit/parts.h"

#include <string.h>

#define VELOCITY_ARROW 0.6 // it is as long as a ball would roll in so many seconds

static bool has_key(const Field *field, const char *key) {
    return strcmp(field->key, key) == 0;
}

static bool is_rim(const Field *field) {
    return field->type == FIELD_NUMBER && (has_key(field, "radius") || has_key(field, "length"));
}

static void *member_of(const Level *level, Part part) {
    return field_member(part.field, thing_struct(level, part.thing));
}

static int count_parts(const Field *field, const void *owner) {
    if (!field_applies(field, owner))
        return 0;
    if (field->type == FIELD_PLACES)
        return ((const Places *)field_member(field, owner))->count;
    if (field->type == FIELD_VECTOR)
        return field_is_set(field, owner) ? 1 : 0;
    return field->type == FIELD_PLACE || field->type == FIELD_POINT || is_rim(field) ? 1 : 0;
}

bool part_exists(const Level *level, Part part) {
    return thing_exists(level, part.thing) &&
           (!part.field || part.index < count_parts(part.field, thing_struct(level, part.thing)));
}

bool part_is_place(Part part) {
    return part.field && part.field->type != FIELD_VECTOR && part.field->type != FIELD_NUMBER;
}

bool part_next(const Level *level, Part *part) {
    Fields fields = thing_fields(part->thing);
    const void *owner = thing_struct(level, part->thing);
    Part next = part->field ? (Part){part->thing, part->field, part->index + 1} : (Part){part->thing, fields.items, 0};
    for (; next.field < fields.items + fields.count; next = (Part){next.thing, next.field + 1, 0}) {
        if (next.index < count_parts(next.field, owner)) {
            *part = next;
            return true;
        }
    }
    return false;
}

bool part_next_place(const Level *level, Part *part) {
    while (part_next(level, part))
        if (part_is_place(*part))
            return true;
    return false;
}

static Vec2 stored_place(const Level *level, Part part) {
    const void *member = member_of(level, part);
    if (part.field->type == FIELD_PLACES)
        return ((const Places *)member)->items[part.index];
    if (part.field->type == FIELD_POINT)
        return lattice_place(&level->lattice, *(const Point *)member);
    return *(const Vec2 *)member;
}

// The last place on the ground, as a pipe's far end, or else the middle of all, as for a wall.
Vec2 part_origin(const Level *level, Part part) {
    Vec2 sum = {0, 0};
    int count = 0;
    Part grounded = NO_PART;
    for (Part other = part_whole(part.thing); part_next_place(level, &other); count++) {
        sum = vec2_add(sum, stored_place(level, other));
        if (other.field->on_ground)
            grounded = other;
    }
    return grounded.field ? stored_place(level, grounded) : vec2_scale(sum, 1.0 / int_max(count, 1));
}

static double arrow_scale(const Field *field) {
    return has_key(field, "velocity") ? VELOCITY_ARROW : 1;
}

Vec2 part_place(const Level *level, Part part) {
    if (!part.field && !part_next_place(level, &part))
        return (Vec2){0, 0};
    if (part_is_place(part))
        return stored_place(level, part);
    if (part.field->type == FIELD_VECTOR)
        return vec2_add_scaled(part_origin(level, part), *(const Vec2 *)member_of(level, part),
                               arrow_scale(part.field));
    return vec2_add(part_origin(level, part), (Vec2){*(const double *)member_of(level, part), 0});
}

static double snapped(double metres, double grid) {
    return round_to_int(1000 * clamp(round(metres / grid) * grid, -MAX_PLACE, MAX_PLACE)) / 1000.0;
}

Vec2 place_snapped(Vec2 place, double grid) {
    return (Vec2){snapped(place.x, grid), snapped(place.z, grid)};
}

static Point nearest_point(const Lattice *lattice, Vec2 place) {
    Vec2 steps = vec2_scale(place, 1 / lattice_spacing(lattice));
    return (Point){round_to_int(clamp(steps.x, 0, lattice->columns - 1)),
                   round_to_int(clamp(steps.z, 0, lattice->rows - 1))};
}

static Vec2 arrow_to(const Level *level, Part part, Vec2 tip) {
    Vec2 vector = vec2_scale(vec2_sub(tip, part_origin(level, part)), 1 / arrow_scale(part.field));
    return place_snapped(vec2_scale(vec2_unit(vector), lesser(vec2_length(vector), TOP_SPEED)), FINEST_GRID);
}

void part_put(Level *level, Part part, Vec2 place) {
    const Field *field = part.field;
    void *member = member_of(level, part);
    place = place_snapped(place, 0.001);
    if (field->type == FIELD_PLACE)
        *(Vec2 *)member = place;
    else if (field->type == FIELD_PLACES)
        ((Places *)member)->items[part.index] = place;
    else if (field->type == FIELD_POINT)
        *(Point *)member = nearest_point(&level->lattice, place);
    else if (field->type == FIELD_VECTOR)
        *(Vec2 *)member = arrow_to(level, part, place);
    else
        *(double *)member =
            clamp(snapped(vec2_distance(place, part_origin(level, part)), FINEST_GRID), field->low, field->high);
}

// The other end of a path that ends where it starts, or else the part itself.
static Part twin_of(const Level *level, Part part) {
    if (part.field->type != FIELD_PLACES)
        return part;
    const Places *places = member_of(level, part);
    if (places_form_loop(*places) && (part.index == 0 || part.index == places->count - 1))
        part.index = places->count - 1 - part.index;
    return part;
}

static void put_with_twin(Level *level, Part part, Part twin, Vec2 place) {
    part_put(level, part, place);
    part_put(level, twin, place);
    if (part.thing.type == THING_LEVEL)
        level_apply_outline(level);
}

bool part_move(Level *level, Part part, Vec2 place) {
    if (!part.field || !part_exists(level, part))
        return false;
    Vec2 old = part_place(level, part);
    Part twin = twin_of(level, part);
    put_with_twin(level, part, twin, place);
    if (things_are_sound(level, NULL))
        return vec2_distance(old, part_place(level, part)) > 0;
    put_with_twin(level, part, twin, old);
    return false;
}
