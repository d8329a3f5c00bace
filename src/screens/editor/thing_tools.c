#include "screens/editor/thing_tools.h"

#include "base/memory.h"
#include "edit/curves.h"
#include "game/journal.h"
#include "level/level_fields.h"
#include "view/attempt/knobs.h"

#define CLICK_SLACK 4 // pixels that a click may stray

void thing_tools_start(ThingTools *tools, Game *game, OpenLevel *open) {
    *tools = (ThingTools){.game = game, .open = open, .last_part = NO_PART, .hovered = NO_PICK, .grid = FINEST_GRID};
    tools->inspector = (Inspector){game, open, &tools->selection};
}

void thing_tools_let_go(ThingTools *tools) {
    free(tools->drag.places.items);
    tools->drag = (ThingDrag){0};
    tools->sketch.is_held = false;
    tools->hovered = NO_PICK;
}

void thing_tools_free(ThingTools *tools) {
    thing_tools_let_go(tools);
    sketch_clear(&tools->sketch);
}

Thing thing_tools_sole(const ThingTools *tools) {
    const Level *level = &tools->open->level;
    return selection_count(&tools->selection, level) == 1 ? selection_first(&tools->selection, level) : NO_THING;
}

static void select_alone(ThingTools *tools, Thing thing) {
    selection_clear(&tools->selection);
    selection_set(&tools->selection, thing, true);
    tools->last_part = NO_PART;
}

static void refuse(const ThingTools *tools, const char *why) {
    ui_toast(tools->game->ui, ICON_WARNING, "%s", why);
    audio_cue(tools->game->audio, CUE_ERROR);
}

// Whether the tool draws a curve as things stand.
static bool thing_tools_draws(const ThingTools *tools, const Tool *tool) {
    return tool->gesture == GESTURE_DRAW ||
           (tool->gesture == GESTURE_PLACE && tools->draws_outlines && curve_is_outline(tool_subject(tool)));
}

// Whether it draws the path of a thing that is there already.
static bool draws_path(const Tool *tool) {
    return tool->gesture == GESTURE_DRAW && !tool->level_fields && !curve_is_alternative(tool_subject(tool));
}

static Thing add_thing(ThingTools *tools, const Tool *tool, Vec2 place) {
    Level *level = &tools->open->level;
    Thing thing = thing_add(level, tool->type, place);
    if (thing.type == THING_NONE) {
        refuse(tools, lattice_covers(&level->lattice, place) ? tr("The level can hold no more of these.")
                                                             : tr("There is no ground there."));
        return thing;
    }
    const Field *kind = thing_field_of_type(thing, FIELD_KIND);
    const Field *body = thing_field_of_type(thing, FIELD_SHAPE);
    const Field *name = thing_field_of_type(thing, FIELD_NAME);
    void *owner = thing_struct(level, thing);
    if (kind)
        *(int *)field_member(kind, owner) = tool->kind;
    if (body && tools->has_body)
        *(Shape **)field_member(body, owner) = memory_copy(&tools->body, 1, sizeof(Shape));
    if (name && field_is_required(name, owner) && !*(const char *)field_member(name, owner)) {
        thing_delete(level, thing);
        refuse(tools, tr("Draw a door first."));
        return NO_THING;
    }
    open_level_changed(tools->open, CHANGE_ANY);
    if (!open_level_keep_if_sound(tools->open))
        return NO_THING;
    select_alone(tools, thing);
    audio_cue(tools->game->audio, CUE_PLACE);
    return thing;
}

static void finish_thing(ThingTools *tools, const Tool *tool, Thing thing) {
    Level *level = &tools->open->level;
    if (tool->finish)
        tool->finish(level, thing_struct(level, thing));
    open_level_changed(tools->open, CHANGE_ANY);
    open_level_keep_if_sound(tools->open);
}

static Thing owner_of_sketch(ThingTools *tools, const Tool *tool, Places *places) {
    Level *level = &tools->open->level;
    if (tool->level_fields) {
        if (tool->level_fields == &RUSH_FIELDS)
            open_level_make_rush(tools->open);
        return tool_subject(tool);
    }
    if (!draws_path(tool))
        return add_thing(tools, tool, level->tees[0].at); // any ground will do, as the curve replaces its place
    places_remove(places, 0);                             // where the walker stands
    Thing walker = thing_tools_sole(tools);
    return walker.type == (int)tool->type ? walker : NO_THING;
}

bool thing_tools_finish_sketch(ThingTools *tools) {
    Sketch *sketch = &tools->sketch;
    const Tool *tool = tools->tool;
    int count = sketch->places.count;
    Thing thing = NO_THING;
    if (count > 0 && count >= (curve_is_outline(tool_subject(tool)) ? 3 : 2))
        thing = owner_of_sketch(tools, tool, &sketch->places);
    if (thing.type != THING_NONE && curve_set(&tools->open->level, thing, sketch->places, sketch->is_closed)) {
        select_alone(tools, thing);
        finish_thing(tools, tool, thing);
    } else if (thing.type != THING_NONE) {
        open_level_revert(tools->open);
        refuse(tools, tr("That curve has too many places, or holds no ground."));
    }
    sketch_clear(sketch);
    return count > 0;
}

void thing_tools_delete(ThingTools *tools) {
    Level *level = &tools->open->level;
    if (tools->sketch.places.count > 0) {
        tools->sketch.places.count--;
        return;
    }
    bool has_part = things_are_same(tools->last_part.thing, thing_tools_sole(tools));
    bool has_any = selection_count(&tools->selection, level) > 0;
    if ((has_part && curve_remove_place(level, tools->last_part)) || selection_delete(&tools->selection, level)) {
        audio_cue(tools->game->audio, CUE_DELETE);
        open_level_changed(tools->open, CHANGE_ANY);
    } else if (has_any) {
        refuse(tools, tr("A hole needs a tee and a cup."));
    }
    tools->last_part = NO_PART;
    tools->hovered = NO_PICK;
}

static void begin_drag(ThingTools *tools, DragKind kind, Part part, const Pointing *pointing) {
    const Level *level = &tools->open->level;
    ThingDrag *drag = &tools->drag;
    *drag = (ThingDrag){.kind = kind, .start = pointing->pixels, .part = part};
    if (kind == DRAG_BOX)
        return;
    drag->part_start = part.field ? part_place(level, part) : place_snapped(pointing->place, tools->grid);
    if (kind == DRAG_SELECTION)
        drag->places = selection_places(&tools->selection, level);
    Spot spot = pointing_locate(pointing, level, drag->part_start);
    drag->to_part = (Spot){spot.x - pointing->pixels.x, spot.y - pointing->pixels.y};
}

// The one place at which a thing stands, which a path may start from; NO_PART for a line or an outline.
static Part anchor_of(const Level *level, Thing thing) {
    Part first = part_whole(thing);
    if (!part_next_place(level, &first) || first.field->type == FIELD_PLACES)
        return NO_PART;
    Part second = first;
    return part_next_place(level, &second) && second.field->type != FIELD_PLACES ? NO_PART : first;
}

static void take(ThingTools *tools, Pick pick, const Pointing *pointing) {
    Level *level = &tools->open->level;
    Part part = pick.part;
    if (!selection_has(&tools->selection, part.thing))
        select_alone(tools, part.thing);
    if (pick.middle >= 0) {
        part = curve_bend(level, part.thing, pick.middle);
        if (!part.field)
            return;
        open_level_changed(tools->open, CHANGE_ANY);
    }
    tools->last_part = part;
    Part anchor = anchor_of(level, part.thing);
    bool is_alone = thing_tools_sole(tools).type != THING_NONE;
    if (part.field && part.field != anchor.field && (is_alone || !part_is_place(part)))
        begin_drag(tools, DRAG_PART, part, pointing);
    else
        begin_drag(tools, DRAG_SELECTION, !part.field && anchor.field ? anchor : part, pointing);
}

// What a drag gives a new thing: its far end, or a radius that it cannot do without.
static Part part_to_draw(const Level *level, Thing thing) {
    Part last = part_whole(thing);
    for (Part part = last; part_next(level, &part);)
        if (part.field->example)
            last = part;
    return last;
}

static void place(ThingTools *tools, const Tool *tool, const Pointing *pointing) {
    Level *level = &tools->open->level;
    Vec2 at = place_snapped(pointing->place, tools->grid);
    Thing thing = add_thing(tools, tool, at);
    if (thing.type == THING_NONE)
        return;
    Part part = part_to_draw(level, thing);
    begin_drag(tools, DRAG_PART, part, pointing);
    tools->drag.to_part = (Spot){0, 0};
    tools->drag.placing = tool;
    bool has_far_end = part_is_place(part) && !anchor_of(level, thing).field;
    if (has_far_end && !part_move(level, part, vec2_add(at, (Vec2){0, 2})))
        part_move(level, part, vec2_add(at, (Vec2){0, -2}));
}

static void press_to_select(ThingTools *tools, const Pointing *pointing) {
    Thing thing = tools->hovered.part.thing;
    bool adds = tools->game->input.shift_held;
    if (thing.type == THING_NONE) {
        if (!adds)
            select_alone(tools, NO_THING);
        begin_drag(tools, DRAG_BOX, NO_PART, pointing);
    } else if (adds) {
        selection_set(&tools->selection, thing, !selection_has(&tools->selection, thing));
    } else {
        take(tools, tools->hovered, pointing);
    }
}

static void select_in_box(ThingTools *tools, const Pointing *pointing) {
    const Level *level = &tools->open->level;
    Spot from = tools->drag.start;
    Spot to = pointing->pixels;
    Rect box = {lesser(from.x, to.x), lesser(from.y, to.y), fabs(from.x - to.x), fabs(from.y - to.y)};
    for (Thing thing = NO_THING; thing_next(level, &thing) && thing.type != THING_LEVEL;)
        for (Part part = part_whole(thing); part_next_place(level, &part);)
            if (rect_holds(box, pointing_locate(pointing, level, part_place(level, part))))
                selection_set(&tools->selection, thing, true);
    journal("selected %d", selection_count(&tools->selection, level));
}

static void follow_drag(ThingTools *tools, const Pointing *pointing) {
    Level *level = &tools->open->level;
    ThingDrag *drag = &tools->drag;
    Spot pointer = pointing->pixels;
    drag->has_moved |= hypot(pointer.x - drag->start.x, pointer.y - drag->start.y) > CLICK_SLACK;
    if (!drag->has_moved || drag->kind == DRAG_BOX)
        return;
    Spot spot = {pointer.x + drag->to_part.x, pointer.y + drag->to_part.y};
    Vec2 goal = place_snapped(knobs_focus_at(&level->lattice, pointing->camera, spot), tools->grid);
    Vec2 shift = vec2_sub(goal, drag->part_start);
    bool moved;
    if (drag->kind == DRAG_PART)
        moved = part_move(level, drag->part, goal);
    else
        moved = vec2_distance(shift, drag->shift) > 0 && selection_move(&tools->selection, level, drag->places, shift);
    drag->shift = shift;
    if (moved)
        open_level_changed(tools->open, CHANGE_ANY);
}

static void end_drag(ThingTools *tools, const Pointing *pointing) {
    const ThingDrag *drag = &tools->drag;
    if (drag->kind == DRAG_BOX)
        select_in_box(tools, pointing);
    else if (drag->placing)
        finish_thing(tools, drag->placing, drag->part.thing);
    else if (drag->kind == DRAG_SELECTION && !drag->has_moved)
        select_alone(tools, drag->part.thing);
    thing_tools_let_go(tools);
}

// A tool that adds things takes only the parts of its own type, and leaves a wall's ends for the next to start from.
static Pick pick_with(const ThingTools *tools, const Tool *tool, const Pointing *pointing) {
    const Level *level = &tools->open->level;
    Thing sole = thing_tools_sole(tools);
    if (tool->gesture == GESTURE_SELECT || tool->gesture == GESTURE_ERASE)
        return pointing_pick(pointing, level, THING_NONE, tool->gesture == GESTURE_SELECT ? sole : NO_THING);
    Pick pick = pointing_pick(pointing, level, tool_subject(tool).type, sole);
    const Field *field = pick.part.field;
    bool is_on_line = pick.middle < 0 && !field && pick.part.thing.type != THING_NONE &&
                      (pick.part.thing.type == THING_LEVEL || curve_is_alternative(pick.part.thing));
    bool is_loose_end = field && field->type == FIELD_PLACE && !field->on_ground;
    return is_on_line || is_loose_end ? NO_PICK : pick;
}

// A path starts where its walker stands.
static void begin_path(ThingTools *tools, const Tool *tool, const Pointing *pointing) {
    const Level *level = &tools->open->level;
    bool is_on_walker = tools->hovered.part.thing.type != THING_NONE;
    if (is_on_walker)
        select_alone(tools, tools->hovered.part.thing);
    Thing walker = thing_tools_sole(tools);
    if (walker.type != (int)tool->type) {
        refuse(tools, tr("Click a blob first."));
        return;
    }
    places_insert(&tools->sketch.places, 0, part_place(level, part_whole(walker)));
    tools->sketch.is_held = is_on_walker;
    tools->sketch.is_one_stroke = is_on_walker;
    if (!is_on_walker)
        sketch_follow(&tools->sketch, pointing, level, tools->grid);
}

static void press(ThingTools *tools, const Tool *tool, const Pointing *pointing) {
    Pick pick = tools->hovered;
    bool is_on_path = pick.middle >= 0 || (pick.part.field && pick.part.field->type == FIELD_PLACES);
    if (tool->gesture == GESTURE_SELECT) {
        press_to_select(tools, pointing);
    } else if (tool->gesture == GESTURE_ERASE) {
        select_alone(tools, pick.part.thing);
        tools->last_part = pick.part;
        thing_tools_delete(tools);
    } else if (draws_path(tool) && !is_on_path) {
        begin_path(tools, tool, pointing);
    } else if (pick.part.thing.type != THING_NONE) {
        take(tools, pick, pointing);
    } else if (thing_tools_draws(tools, tool)) {
        sketch_follow(&tools->sketch, pointing, &tools->open->level, tools->grid);
    } else {
        place(tools, tool, pointing);
    }
}

// A tool that makes new things starts with none selected, so that the panel is about it alone.
static void change_tool(ThingTools *tools, const Tool *tool) {
    thing_tools_finish_sketch(tools);
    Part curve = part_whole(tool_subject(tool));
    bool has_curve = tool->level_fields && part_next_place(&tools->open->level, &curve);
    if (tool->gesture != GESTURE_SELECT && !draws_path(tool))
        select_alone(tools, has_curve ? curve.thing : NO_THING);
    tools->tool = tool;
}

void thing_tools_use(ThingTools *tools, const Tool *tool, const Pointing *pointing) {
    if (tool != tools->tool)
        change_tool(tools, tool);
    if (tools->sketch.places.count > 0) {
        if (sketch_follow(&tools->sketch, pointing, &tools->open->level, tools->grid))
            thing_tools_finish_sketch(tools);
        tools->hovered = NO_PICK;
        return;
    }
    if (tools->drag.kind == DRAG_NONE) {
        bool picks = pointing->at_scene && tool_is_for_things(tool);
        tools->hovered = picks ? pick_with(tools, tool, pointing) : NO_PICK;
        if (picks && pointing->pressed)
            press(tools, tool, pointing);
    }
    if (tools->drag.kind == DRAG_NONE)
        return;
    follow_drag(tools, pointing);
    if (!pointing->held)
        end_drag(tools, pointing);
}
