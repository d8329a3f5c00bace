#include "screens/editor/thing_marks.h"

#include <stdlib.h>

#include "edit/curves.h"
#include "level/level_fields.h"
#include "screens/editor/marks.h"

enum { MOST_THINGS = 400, MOST_LINES = 40 }; // past these, only the selected are marked, and without their lines

static void mark_line(const Level *level, Thing thing, Stroke stroke, Markers *markers) {
    Segments line = {0};
    curve_add_segments(level, thing, &line);
    mark_segments(markers, &level->lattice, &line, stroke);
    segments_free(&line);
}

static void mark_arrows(const Level *level, Thing thing, Markers *markers) {
    for (Part part = part_whole(thing); part_next(level, &part);)
        if (part.field->type == FIELD_VECTOR)
            markers_ground_line(markers, &level->lattice, part_origin(level, part), part_place(level, part),
                                (Stroke){.colour = UI_GOLD, .width = 4, .arrow = true});
}

static void mark_parts(const Level *level, Thing thing, Thing sole, bool is_selected, Markers *markers) {
    const Lattice *ground = &level->lattice;
    for (Part part = part_whole(thing); part_next(level, &part);) {
        Vec2 place = part_place(level, part);
        if (part_is_shown(part, sole))
            mark_place(markers, ground, place, part_is_place(part) ? SPRITE_CIRCLE : SPRITE_DIAMOND,
                       is_selected ? 15 : 10, is_selected ? UI_GOLD : UI_INK);
        if (part_is_shown(part, sole) && part.field->type == FIELD_NUMBER)
            markers_ground_ring(markers, ground, part_origin(level, part),
                                vec2_distance(place, part_origin(level, part)),
                                (Stroke){.colour = UI_GOLD, .width = 2});
    }
}

static void mark_middles(const ThingTools *tools, Thing sole, Markers *markers) {
    const Level *level = &tools->open->level;
    Places middles = curve_middles(level, sole);
    for (int i = 0; i < middles.count; i++)
        mark_place(markers, &level->lattice, middles.items[i], SPRITE_RING, i == tools->hovered.middle ? 24 : 14,
                   UI_INK);
    free(middles.items);
}

static void mark_hovered(const ThingTools *tools, const Tool *tool, Markers *markers) {
    const Level *level = &tools->open->level;
    Part part = tools->hovered.part;
    Colour colour = tool->gesture == GESTURE_ERASE ? UI_RED : UI_INK;
    if (!part_exists(level, part) || tools->hovered.middle >= 0 || tools->drag.kind != DRAG_NONE)
        return;
    mark_place(markers, &level->lattice, part_place(level, part), SPRITE_RING, 28, colour);
    if (!selection_has(&tools->selection, part.thing))
        mark_line(level, part.thing, (Stroke){.colour = colour, .width = 2.5}, markers);
}

// Where a click would put a thing, or start a curve.
static void mark_aim(const ThingTools *tools, const Tool *tool, const Pointing *pointing, Markers *markers) {
    const Lattice *ground = &tools->open->level.lattice;
    Vec2 place = place_snapped(pointing->place, tools->grid);
    bool makes = tool->gesture == GESTURE_PLACE || tool->gesture == GESTURE_DRAW;
    bool is_free = tools->drag.kind == DRAG_NONE && tools->hovered.part.thing.type == THING_NONE;
    if (makes && is_free && pointing->at_scene && lattice_covers(ground, place))
        markers_ground_ring(markers, ground, place, 0.25, (Stroke){.colour = UI_GOLD, .width = 2.5});
}

void thing_marks_add(const ThingTools *tools, const Tool *tool, const Pointing *pointing, Markers *markers) {
    const Level *level = &tools->open->level;
    for (int i = 0; i < level->tee_count; i++)
        mark_arrows(level, (Thing){THING_TEE, i}, markers);
    mark_line(level, thing_of_level(&RUSH_FIELDS), (Stroke){.colour = UI_BLUE, .width = 3}, markers);
    mark_line(level, thing_of_second_curve(&RUSH_FIELDS), (Stroke){.colour = UI_GREEN, .width = 3, .dash = 0.3},
              markers);
    if (!tool_is_for_things(tool))
        return;
    Thing sole = thing_tools_sole(tools);
    bool has_lines = selection_count(&tools->selection, level) <= MOST_LINES;
    int count = 0;
    for (Thing thing = NO_THING; thing_next(level, &thing); count++) {
        bool is_selected = selection_has(&tools->selection, thing);
        if (is_selected && has_lines)
            mark_line(level, thing, (Stroke){.colour = UI_GOLD, .width = 2.5}, markers);
        if (count < MOST_THINGS && thing.type != THING_TEE)
            mark_arrows(level, thing, markers);
        if (is_selected || count < MOST_THINGS)
            mark_parts(level, thing, sole, is_selected, markers);
    }
    if (sole.type != THING_NONE && tools->drag.kind == DRAG_NONE && tools->sketch.places.count == 0)
        mark_middles(tools, sole, markers);
    mark_hovered(tools, tool, markers);
    mark_aim(tools, tool, pointing, markers);
    Thing drawn = tool_subject(tool);
    sketch_mark(&tools->sketch, pointing, level, curve_is_alternative(drawn) || curve_is_outline(drawn), markers);
}

void thing_marks_draw_box(const ThingTools *tools, const Pointing *pointing) {
    if (tools->drag.kind != DRAG_BOX || !tools->drag.has_moved)
        return;
    Canvas *canvas = tools->game->canvas;
    Spot from = canvas_from_pixels(canvas, tools->drag.start);
    Spot to = canvas_from_pixels(canvas, pointing->pixels);
    Rect box = {lesser(from.x, to.x), lesser(from.y, to.y), fabs(from.x - to.x), fabs(from.y - to.y)};
    canvas_box(canvas, box, 0, colour_fade(UI_GOLD, 0.15));
    canvas_outline(canvas, box, 0, 2, UI_GOLD);
}
