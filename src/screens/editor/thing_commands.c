#include "screens/editor/thing_commands.h"

#include "edit/clipping.h"
#include "edit/curves.h"
#include "edit/ponds.h"
#include "game/journal.h"
#include "platform/clipboard.h"
#include "screens/editor/inspector.h"
#include "screens/routes.h"

static const double GRIDS[] = {FINEST_GRID, 0.25, 0.5, 1};

static int count_selected(const ThingTools *tools) {
    return selection_count(&tools->selection, &tools->open->level);
}

static void conclude(ThingTools *tools, bool is_done) {
    audio_cue(tools->game->audio, is_done ? CUE_PLACE : CUE_ERROR);
    if (is_done)
        open_level_changed(tools->open, CHANGE_ANY);
    else
        ui_toast(tools->game->ui, ICON_WARNING, "%s", tr("Something would be off the ground."));
}

static bool copy(const ThingTools *tools) {
    Text text = {0};
    clipping_write(&tools->selection, &tools->open->level, &text);
    bool copied = text.length > 0 && clipboard_set(text_string(&text));
    text_free(&text);
    if (copied) {
        ui_toast(tools->game->ui, ICON_COPY, tr("Things copied: %d"), count_selected(tools));
        journal("copied %d", count_selected(tools));
    }
    return copied;
}

// Copies of ponds come without their beds.
static void dig_dry_ponds(ThingTools *tools) {
    Level *level = &tools->open->level;
    for (int i = 0; i < level->surface_count; i++)
        if (selection_has(&tools->selection, (Thing){THING_SURFACE, i}) && pond_is_dry(level, &level->surfaces[i]))
            pond_dig(level, &level->surfaces[i]);
}

static bool add_things(ThingTools *tools, const char *text, const Vec2 *middle) {
    Pasted pasted;
    Error error;
    if (!clipping_paste(text, &tools->open->level, middle, tools->grid, &tools->selection, &pasted, &error)) {
        ui_toast(tools->game->ui, ICON_WARNING, "%s", tr_error(error.text));
        audio_cue(tools->game->audio, CUE_ERROR);
        return false;
    }
    tools->last_part = NO_PART;
    dig_dry_ponds(tools);
    conclude(tools, true);
    if (pasted.left_out > 0)
        ui_toast(tools->game->ui, ICON_WARNING, tr("Left out for want of ground or room: %d"), pasted.left_out);
    journal("pasted %d", pasted.added);
    return true;
}

// Around `middle`, or for NULL where they were.
static void paste(ThingTools *tools, const Vec2 *middle) {
    Text text = {0};
    clipboard_get(&text);
    add_things(tools, text_string(&text), middle);
    text_free(&text);
}

static Vec2 island_middle(const Lattice *lattice) {
    return vec2_scale((Vec2){lattice->wide, lattice->deep}, lattice->tile_size / 2);
}

// A metre toward the middle of the island, where there is most room.
static void duplicate(ThingTools *tools) {
    const Level *level = &tools->open->level;
    Text text = {0};
    clipping_write(&tools->selection, level, &text);
    Vec2 middle = selection_middle(&tools->selection, level);
    Vec2 inward = vec2_sub(island_middle(&level->lattice), middle);
    middle = vec2_add(middle, (Vec2){copysign(1, inward.x), copysign(1, inward.z)});
    if (text.length > 0)
        add_things(tools, text_string(&text), &middle);
    text_free(&text);
}

static void mirror(ThingTools *tools, Mirror way) {
    Level *level = &tools->open->level;
    if (count_selected(tools) > 0)
        conclude(tools, selection_mirror(&tools->selection, level, way, selection_middle(&tools->selection, level)));
}

// The copies go to the other side of the island.
static void mirror_copies(ThingTools *tools, Mirror way) {
    Level *level = &tools->open->level;
    Text text = {0};
    clipping_write(&tools->selection, level, &text);
    if (text.length > 0 && add_things(tools, text_string(&text), NULL)) {
        bool fits = selection_mirror(&tools->selection, level, way, island_middle(&level->lattice));
        dig_dry_ponds(tools);
        conclude(tools, fits);
        if (!fits)
            open_level_revert(tools->open);
    }
    text_free(&text);
}

void thing_commands_follow_keys(ThingTools *tools, const Pointing *pointing) {
    const Input *input = &tools->game->input;
    if (input_pressed(input, ACTION_RESET_POINT))
        thing_tools_delete(tools);
    if (tools->sketch.places.count > 0)
        return;
    if (input_pressed(input, ACTION_SELECT_ALL))
        selection_add_all(&tools->selection, &tools->open->level);
    if (input_pressed(input, ACTION_COPY_THINGS))
        copy(tools);
    if (input_pressed(input, ACTION_CUT_THINGS) && copy(tools)) {
        tools->last_part = NO_PART;
        thing_tools_delete(tools);
    }
    bool is_over_ground = pointing->at_scene && lattice_covers(&tools->open->level.lattice, pointing->place);
    if (input_pressed(input, ACTION_PASTE_THINGS))
        paste(tools, is_over_ground ? &pointing->place : NULL);
    if (input_pressed(input, ACTION_DUPLICATE))
        duplicate(tools);
    if (input_pressed(input, ACTION_MIRROR))
        mirror(tools, input->shift_held ? MIRROR_NORTH_SOUTH : MIRROR_EAST_WEST);
}

static bool draw_kinds(Ui *ui, Rect *body, const KindTable *kinds, int *chosen) {
    enum { IN_ROW = 3 };
    int before = *chosen;
    Rect row = {0};
    for (int i = 0; i < kinds->count; i++) {
        if (i % IN_ROW == 0)
            row = rect_cut_top(body, ui_finger_size(ui, 32, 3), i + IN_ROW < kinds->count ? 3 : UI_SMALL_GAP);
        Button button = {.label = tr(kind_at(kinds, i)->title), .look = BUTTON_QUIET, .selected = i == *chosen};
        if (ui_button_with(ui, rect_column(row, i % IN_ROW, IN_ROW, 3), button))
            *chosen = i;
    }
    return *chosen != before;
}

static void take_body(void *owner, const Shape *shape) {
    ThingTools *tools = owner;
    tools->has_body = true;
    tools->body = *shape;
}

static void draw_body_choice(ThingTools *tools, Rect row) {
    Game *game = tools->game;
    if (tools->has_body &&
        ui_button_with(game->ui, rect_cut_right(&row, row.h, 5), (Button){.icon = ICON_ERASE, .tip = tr("Usual body")}))
        tools->has_body = false;
    const char *label = tools->has_body && *tools->body.name ? tools->body.name : tr("Use a saved body");
    if (ui_button_with(game->ui, row, (Button){.label = label, .icon = ICON_FOLDER, .selected = tools->has_body}))
        game->routes->saved_bodies(game, (BodyTaker){take_body, tools});
}

static void draw_choices(ThingTools *tools, Tool *tool, Rect *body) {
    Ui *ui = tools->game->ui;
    Thing any = {(int)tool->type, 0};
    const Field *kind = thing_field_of_type(any, FIELD_KIND);
    if (kind && draw_kinds(ui, body, kind->kinds, &tool->kind))
        selection_clear(&tools->selection);
    if (thing_field_of_type(any, FIELD_SHAPE))
        draw_body_choice(tools, ui_small_row(ui, body));
    if (curve_is_outline(any))
        ui_toggle(ui, ui_small_row(ui, body), tr("Draw its outline"), &tools->draws_outlines);
}

static void draw_grid(ThingTools *tools, Rect *body) {
    static const char *const NAMES[COUNT_OF(GRIDS)] = {TRANSLATABLE("Off"), TRANSLATABLE("25 cm"),
                                                       TRANSLATABLE("50 cm"), TRANSLATABLE("1 m")};
    int chosen = 0;
    while (GRIDS[chosen] != tools->grid)
        chosen++;
    if (ui_choice(tools->game->ui, ui_small_row(tools->game->ui, body), tr("Snap"), NAMES, COUNT_OF(NAMES), &chosen))
        tools->grid = GRIDS[chosen];
}

static bool command_button(const ThingTools *tools, Rect rect, Icon icon, const char *tip, Action shortcut) {
    bool is_possible = shortcut == ACTION_PASTE_THINGS || count_selected(tools) > 0;
    return ui_button_with(tools->game->ui, rect,
                          (Button){.icon = icon, .tip = tip, .shortcut = shortcut, .disabled = !is_possible});
}

static void draw_commands(ThingTools *tools, Rect *body) {
    enum { IN_ROW = 4, GAP = 5 };
    Rect row = ui_small_row(tools->game->ui, body);
    if (command_button(tools, rect_column(row, 0, IN_ROW, GAP), ICON_COPY, tr("Copy"), ACTION_COPY_THINGS))
        copy(tools);
    if (command_button(tools, rect_column(row, 1, IN_ROW, GAP), ICON_PASTE, tr("Paste"), ACTION_PASTE_THINGS))
        paste(tools, NULL);
    if (command_button(tools, rect_column(row, 2, IN_ROW, GAP), ICON_DUPLICATE, tr("Duplicate"), ACTION_DUPLICATE))
        duplicate(tools);
    if (command_button(tools, rect_column(row, 3, IN_ROW, GAP), ICON_GRID, tr("Snap to the grid"), ACTION_NONE))
        conclude(tools, selection_snap(&tools->selection, &tools->open->level, greater(tools->grid, GRIDS[1])));
    if (count_selected(tools) == 0)
        return;
    row = ui_small_row(tools->game->ui, body);
    if (command_button(tools, rect_column(row, 0, IN_ROW, GAP), ICON_MIRROR_X, tr("Mirror east to west"),
                       ACTION_MIRROR))
        mirror(tools, MIRROR_EAST_WEST);
    if (command_button(tools, rect_column(row, 1, IN_ROW, GAP), ICON_MIRROR_Z, tr("Mirror north to south"),
                       ACTION_NONE))
        mirror(tools, MIRROR_NORTH_SOUTH);
    if (command_button(tools, rect_column(row, 2, IN_ROW, GAP), ICON_RIGHT, tr("Copy across, east to west"),
                       ACTION_NONE))
        mirror_copies(tools, MIRROR_EAST_WEST);
    if (command_button(tools, rect_column(row, 3, IN_ROW, GAP), ICON_DOWN, tr("Copy across, north to south"),
                       ACTION_NONE))
        mirror_copies(tools, MIRROR_NORTH_SOUTH);
}

static bool is_of_one_type(const ThingTools *tools, Thing first) {
    for (Thing thing = first; selection_next(&tools->selection, &tools->open->level, &thing);)
        if (thing.type != first.type || thing.type == THING_LEVEL)
            return false;
    return true;
}

static void draw_selected(ThingTools *tools, Rect *body) {
    Ui *ui = tools->game->ui;
    Thing first = selection_first(&tools->selection, &tools->open->level);
    if (first.type == THING_NONE)
        return;
    rect_cut_top(body, 4, 0);
    Rect heading = ui_small_row(ui, body);
    Button bin = {.icon = ICON_TRASH, .tip = tr("Delete"), .look = BUTTON_DANGER, .shortcut = ACTION_RESET_POINT};
    if (ui_button_with(ui, rect_cut_right(&heading, 48, UI_GAP), bin)) {
        tools->last_part = NO_PART;
        thing_tools_delete(tools);
        return;
    }
    if (count_selected(tools) > 1)
        ui_textf(ui, heading, TEXT_LABEL, tr("Selected: %d"), count_selected(tools));
    else if (first.type == THING_LEVEL)
        ui_text(ui, heading, TEXT_LABEL, tr(thing_field_of_type(first, FIELD_PLACES)->label));
    else
        ui_text(ui, heading, TEXT_LABEL, tr(THING_TYPES[first.type].title));
    if (is_of_one_type(tools, first))
        inspector_draw_selection(&tools->inspector, body);
}

void thing_commands_draw_rows(ThingTools *tools, Tool *tool, Rect *body) {
    if (tool->gesture == GESTURE_ERASE)
        return;
    if (tool->gesture == GESTURE_PLACE)
        draw_choices(tools, tool, body);
    if (count_selected(tools) == 0 || tool->gesture == GESTURE_SELECT)
        draw_grid(tools, body);
    if (tools->sketch.places.count > 0) {
        Button finish = {.label = tr("Finish the curve"), .icon = ICON_CHECK, .look = BUTTON_PRIMARY};
        if (ui_button_with(tools->game->ui, ui_small_row(tools->game->ui, body), finish))
            thing_tools_finish_sketch(tools);
        return;
    }
    if (tool->gesture == GESTURE_SELECT)
        draw_commands(tools, body);
    draw_selected(tools, body);
}
