#include "edit/curves.h"

#include "base/memory.h"
#include "base/turn.h"

enum { CIRCLE_PLACES = 8 };

static const Field *list_field(Thing thing) {
    return thing_field_of_type(thing, FIELD_PLACES);
}

static Places *list_of(const Level *level, Thing thing) {
    return field_member(list_field(thing), thing_struct(level, thing));
}

bool curve_is_outline(Thing thing) {
    return list_field(thing) && list_field(thing)->low >= 3;
}

bool curve_is_alternative(Thing thing) {
    return thing.type != THING_LEVEL && list_field(thing) && list_field(thing)->low > 0;
}

static bool is_closed(const Level *level, Thing thing) {
    return curve_is_outline(thing) || thing_flag(level, thing, "loop");
}

static bool is_smooth(const Level *level, Thing thing) {
    return thing_field(thing, "smooth") ? thing_flag(level, thing, "smooth") : curve_is_outline(thing);
}

// Those of its list, after any others. The caller frees them.
static Places all_places(const Level *level, Thing thing) {
    int count = 0;
    for (Part part = part_whole(thing); part_next_place(level, &part);)
        count++;
    Places places = {NEW(Vec2, count), 0};
    for (Part part = part_whole(thing); part_next_place(level, &part);)
        places.items[places.count++] = part_place(level, part);
    return places;
}

void curve_add_segments(const Level *level, Thing thing, Segments *segments) {
    Places places = all_places(level, thing);
    if (places.count > 1)
        segments_add_curve(segments, places, is_closed(level, thing), is_smooth(level, thing));
    free(places.items);
}

static Vec2 halfway(Vec2 from, Vec2 to) {
    return vec2_scale(vec2_add(from, to), 0.5);
}

static Places middles_of(Places places, bool closed, bool smooth) {
    Segments line = {0};
    segments_add_curve(&line, places, closed, smooth);
    Places middles = {NEW(Vec2, places.count), closed ? places.count : places.count - 1};
    for (int span = 0, first = 0; span < middles.count; span++) {
        Vec2 from = places.items[span];
        Vec2 to = places.items[(span + 1) % places.count];
        int last = first;
        while (last < line.count && vec2_distance(line.items[last].to, to) > 1e-6)
            last++;
        if (last == line.count || vec2_distance(from, to) <= 1e-6) { // a repeated place has no segment
            middles.items[span] = from;
            continue;
        }
        middles.items[span] = halfway(line.items[(first + last + 1) / 2].from, line.items[(first + last) / 2].to);
        first = last + 1;
    }
    segments_free(&line);
    return middles;
}

Places curve_middles(const Level *level, Thing thing) {
    Places middles = {0};
    Places places = all_places(level, thing);
    if (list_field(thing) && places.count > 1)
        middles = middles_of(places, is_closed(level, thing), is_smooth(level, thing));
    free(places.items);
    return middles;
}

// Takes the places over, either way.
static bool replace_list(Level *level, Thing thing, Places places) {
    const Field *field = list_field(thing);
    Places *list = list_of(level, thing);
    Places unused = places;
    bool fits = places.count >= field->low && places.count <= field->high;
    if (fits) {
        for (int i = 0; i < places.count; i++)
            places.items[i] = place_snapped(places.items[i], 0.001);
        unused = *list;
        *list = places;
        level_apply_outline(level);
    }
    if (fits && !things_are_sound(level, NULL)) {
        *list = unused;
        level_apply_outline(level);
        unused = places;
        fits = false;
    }
    free(unused.items);
    return fits;
}

static void set_flag(Level *level, Thing thing, const char *key, bool value) {
    const Field *field = thing_field(thing, key);
    if (field)
        *(bool *)field_member(field, thing_struct(level, thing)) = value;
}

static bool set_island_outline(Level *level, Places places) {
    if (places.count < 3 || places.count > MAX_CURVE_PLACES)
        return false;
    Level trimmed = level_copy(level);
    free(trimmed.outline.items);
    trimmed.outline = places_copy(places);
    level_apply_outline(&trimmed);
    things_settle(&trimmed);
    bool holds_ground = trimmed.outline.count > 0;
    level_free(holds_ground ? level : &trimmed);
    if (holds_ground)
        *level = trimmed;
    return holds_ground;
}

bool curve_set(Level *level, Thing thing, Places places, bool closed) {
    if (list_of(level, thing) == &level->outline)
        return set_island_outline(level, places);
    Places copy = places_copy(places);
    if (closed && copy.count > 2 && !curve_is_outline(thing) && !thing_field(thing, "loop"))
        places_insert(&copy, copy.count, copy.items[0]);
    if (!replace_list(level, thing, copy))
        return false;
    set_flag(level, thing, "loop", closed);
    set_flag(level, thing, "smooth", true);
    return true;
}

bool curve_convert(Level *level, Thing thing) {
    if (!curve_is_alternative(thing) || list_of(level, thing)->count > 0)
        return false;
    Places places = all_places(level, thing);
    const Field *radius = thing_field(thing, "radius");
    if (radius) {
        Vec2 middle = places.items[0];
        double reach = *(const double *)field_member(radius, thing_struct(level, thing));
        places.count = 0;
        for (int i = 0; i < CIRCLE_PLACES; i++)
            places_insert(
                &places, i,
                place_snapped(vec2_add_scaled(middle, turn_direction((double)i / CIRCLE_PLACES), reach), 0.01));
    }
    bool converted = curve_set(level, thing, places, false);
    free(places.items);
    return converted;
}

// How many of all its places come before those of its list.
static int count_leading(const Level *level, Thing thing) {
    int count = 0;
    for (Part part = part_whole(thing); part_next_place(level, &part) && part.field->type != FIELD_PLACES;)
        count++;
    return count;
}

Part curve_bend(Level *level, Thing thing, int middle) {
    Places middles = curve_middles(level, thing);
    Part added = NO_PART;
    if (middle >= 0 && middle < middles.count && (list_of(level, thing)->count > 0 || curve_convert(level, thing))) {
        Part part = {thing, list_field(thing), middle + 1 - count_leading(level, thing)};
        Places places = places_copy(*list_of(level, thing));
        places_insert(&places, part.index, place_snapped(middles.items[middle], FINEST_GRID));
        if (replace_list(level, thing, places))
            added = part;
    }
    free(middles.items);
    return added;
}

bool curve_round_off(Level *level, Thing thing) {
    Places places = all_places(level, thing);
    if (!list_field(thing) || places.count < 3) {
        free(places.items);
        return false;
    }
    Places middles = middles_of(places, is_closed(level, thing), true);
    for (int i = middles.count - 1; i >= 0; i--)
        places_insert(&places, i + 1, place_snapped(middles.items[i], FINEST_GRID));
    free(middles.items);
    for (int i = count_leading(level, thing); i > 0; i--)
        places_remove(&places, 0);
    return replace_list(level, thing, places);
}

bool curve_remove_place(Level *level, Part part) {
    if (!part.field || part.field->type != FIELD_PLACES || !part_exists(level, part))
        return false;
    Places places = places_copy(*list_of(level, part.thing));
    bool is_loop = places_form_loop(places);
    if (is_loop)
        places.count--;
    places_remove(&places, part.index % places.count);
    if (is_loop && places.count > 2)
        places_insert(&places, places.count, places.items[0]);
    return replace_list(level, part.thing, places);
}
