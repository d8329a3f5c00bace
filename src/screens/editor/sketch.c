#include "screens/editor/sketch.h"

#include "base/memory.h"
#include "screens/editor/marks.h"

#define STROKE_SPACING 55.0 // points of the picture, between the places of a stroke

static Vec2 last_of(const Sketch *sketch) {
    return sketch->places.items[sketch->places.count - 1];
}

static void add_place(Sketch *sketch, Vec2 place) {
    if (sketch->places.count == 0 || vec2_distance(place, last_of(sketch)) > 0)
        places_insert(&sketch->places, sketch->places.count, place);
}

// From the pointer, in spacings of a stroke's places.
static double spacings_to(const Pointing *pointing, const Level *level, Vec2 place) {
    Spot spot = pointing_locate(pointing, level, place);
    double pixels = hypot(spot.x - pointing->pixels.x, spot.y - pointing->pixels.y);
    return pixels / (STROKE_SPACING * pointing->camera->height / PICTURE_POINTS);
}

static bool press(Sketch *sketch, const Pointing *pointing, const Level *level, Vec2 place) {
    int count = sketch->places.count;
    sketch->is_closed = count > 2 && pointing_is_near(pointing, level, sketch->places.items[0]);
    if (sketch->is_closed || (count > 1 && pointing_is_near(pointing, level, last_of(sketch))))
        return true;
    sketch->is_one_stroke = count == 0;
    sketch->is_held = true;
    add_place(sketch, place);
    return false;
}

static bool end_stroke(Sketch *sketch, const Pointing *pointing, const Level *level, Vec2 place) {
    sketch->is_held = false;
    if (!sketch->is_one_stroke || sketch->places.count < 2)
        return false;
    sketch->is_closed = sketch->places.count > 3 && spacings_to(pointing, level, sketch->places.items[0]) < 0.6;
    if (spacings_to(pointing, level, last_of(sketch)) < 0.5 && sketch->places.count > 1)
        sketch->places.count--;
    if (!sketch->is_closed)
        add_place(sketch, place);
    return true;
}

bool sketch_follow(Sketch *sketch, const Pointing *pointing, const Level *level, double grid) {
    Vec2 place = place_snapped(pointing->place, grid);
    if (pointing->pressed && press(sketch, pointing, level, place))
        return true;
    if (!sketch->is_held)
        return false;
    if (spacings_to(pointing, level, last_of(sketch)) >= 1)
        add_place(sketch, place);
    return !pointing->held && end_stroke(sketch, pointing, level, place);
}

void sketch_clear(Sketch *sketch) {
    free(sketch->places.items);
    *sketch = (Sketch){0};
}

void sketch_mark(const Sketch *sketch, const Pointing *pointing, const Level *level, bool smooth, Markers *markers) {
    if (sketch->places.count == 0)
        return;
    Places places = places_copy(sketch->places);
    bool would_close = places.count > 2 && pointing_is_near(pointing, level, places.items[0]);
    if (pointing->at_scene && !would_close && !pointing_is_near(pointing, level, last_of(sketch)))
        places_insert(&places, places.count, pointing->place);
    Segments line = {0};
    segments_add_curve(&line, places, would_close, smooth);
    mark_segments(markers, &level->lattice, &line, (Stroke){.colour = UI_GOLD, .width = 3});
    segments_free(&line);
    free(places.items);
    for (int i = 0; i < sketch->places.count; i++)
        mark_place(markers, &level->lattice, sketch->places.items[i], SPRITE_CIRCLE, i == 0 ? 18 : 12, UI_GOLD);
}
