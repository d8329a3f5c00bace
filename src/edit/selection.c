#include "edit/selection.h"

#include <assert.h>
#include <string.h>

#include "base/memory.h"

static_assert((int)MAX_LEVEL_BLOBS <= (int)MAX_LIST, "a selection has room for the longest list");

void selection_clear(Selection *selection) {
    memset(selection, 0, sizeof *selection);
}

void selection_set(Selection *selection, Thing thing, bool selected) {
    if (thing.type != THING_NONE)
        selection->has[thing.type][thing.index] = selected;
}

bool selection_has(const Selection *selection, Thing thing) {
    return thing.type != THING_NONE && selection->has[thing.type][thing.index];
}

void selection_add_all(Selection *selection, const Level *level) {
    for (Thing thing = NO_THING; thing_next(level, &thing) && thing.type != THING_LEVEL;)
        selection_set(selection, thing, true);
}

bool selection_next(const Selection *selection, const Level *level, Thing *thing) {
    while (thing_next(level, thing))
        if (selection_has(selection, *thing))
            return true;
    return false;
}

int selection_count(const Selection *selection, const Level *level) {
    int count = 0;
    for (Thing thing = NO_THING; selection_next(selection, level, &thing);)
        count++;
    return count;
}

Thing selection_first(const Selection *selection, const Level *level) {
    Thing thing = NO_THING;
    return selection_next(selection, level, &thing) ? thing : NO_THING;
}

// Start from NO_PART.
static bool next_place(const Selection *selection, const Level *level, Part *part) {
    while (part->thing.type == THING_NONE || !part_next_place(level, part)) {
        if (!selection_next(selection, level, &part->thing))
            return false;
        part->field = NULL;
    }
    return true;
}

Places selection_places(const Selection *selection, const Level *level) {
    Places places = {0};
    int capacity = 0;
    for (Part part = NO_PART; next_place(selection, level, &part);) {
        places.items = memory_reserve(places.items, &capacity, places.count + 1, sizeof(Vec2));
        places.items[places.count++] = part_place(level, part);
    }
    return places;
}

Vec2 selection_middle(const Selection *selection, const Level *level) {
    Vec2 low = {MAX_PLACE, MAX_PLACE};
    Vec2 high = {-MAX_PLACE, -MAX_PLACE};
    for (Part part = NO_PART; next_place(selection, level, &part);) {
        Vec2 place = part_place(level, part);
        low = (Vec2){lesser(low.x, place.x), lesser(low.z, place.z)};
        high = (Vec2){greater(high.x, place.x), greater(high.z, place.z)};
    }
    return vec2_scale(vec2_add(low, high), 0.5);
}

void selection_put(const Selection *selection, Level *level, Places places, double scale, Vec2 shift) {
    bool moves_outline = false;
    Part part = NO_PART;
    for (int i = 0; i < places.count && next_place(selection, level, &part); i++) {
        part_put(level, part, vec2_add_scaled(shift, places.items[i], scale));
        moves_outline |= part.thing.type == THING_LEVEL;
    }
    if (moves_outline)
        level_apply_outline(level);
}

bool selection_move(const Selection *selection, Level *level, Places start, Vec2 shift) {
    Places old = selection_places(selection, level);
    selection_put(selection, level, start, 1, shift);
    bool is_sound = things_are_sound(level, NULL);
    if (!is_sound)
        selection_put(selection, level, old, 1, (Vec2){0, 0});
    free(old.items);
    return is_sound;
}

bool selection_snap(const Selection *selection, Level *level, double grid) {
    Places places = selection_places(selection, level);
    for (int i = 0; i < places.count; i++)
        places.items[i] = place_snapped(places.items[i], grid);
    bool moved = selection_move(selection, level, places, (Vec2){0, 0});
    free(places.items);
    return moved;
}

// Adding 0 leaves no -0 for a file to show.
static Vec2 mirrored(Vec2 place, Mirror mirror, Vec2 middle) {
    if (mirror == MIRROR_EAST_WEST)
        return (Vec2){2 * middle.x - place.x + 0.0, place.z};
    return (Vec2){place.x, 2 * middle.z - place.z + 0.0};
}

// An angle from east toward south, in a unit of which `full` make a turn.
static void mirror_angle(double *angle, Mirror mirror, double full) {
    double turned = (mirror == MIRROR_EAST_WEST ? full / 2 : 0) - *angle;
    *angle = round_to_int(1000 * (turned - full * floor(turned / full))) / 1000.0;
}

static void mirror_directions(Level *level, Thing thing, Mirror mirror) {
    void *owner = thing_struct(level, thing);
    for (Part part = part_whole(thing); part_next(level, &part);) {
        Vec2 *vector = part.field->type == FIELD_VECTOR ? field_member(part.field, owner) : NULL;
        if (vector)
            *vector = mirrored(*vector, mirror, (Vec2){0, 0});
    }
    const Field *turn = thing_field(thing, "turn");
    if (turn)
        mirror_angle(field_member(turn, owner), mirror, 360);
    const Field *period = thing_field(thing, "period");
    if (period && period->low < 0) { // it goes round, rather than to and fro
        *(double *)field_member(period, owner) *= -1;
        mirror_angle(field_member(thing_field(thing, "phase"), owner), mirror, 1);
    }
}

bool selection_mirror(const Selection *selection, Level *level, Mirror mirror, Vec2 middle) {
    Places places = selection_places(selection, level);
    for (int i = 0; i < places.count; i++)
        places.items[i] = mirrored(places.items[i], mirror, middle);
    bool moved = selection_move(selection, level, places, (Vec2){0, 0});
    free(places.items);
    for (Thing thing = NO_THING; moved && selection_next(selection, level, &thing);)
        mirror_directions(level, thing, mirror);
    return moved;
}

bool selection_delete(Selection *selection, Level *level) {
    bool deleted = false;
    for (int type = 0; type <= THING_LEVEL; type++)
        for (Thing thing = {type, MAX_LIST - 1}; thing.index >= 0; thing.index--)
            if (selection_has(selection, thing) && thing_delete(level, thing))
                deleted = true;
    things_settle(level);
    selection_clear(selection);
    return deleted;
}
