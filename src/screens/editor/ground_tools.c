#include "screens/editor/ground_tools.h"

#include "edit/tiles.h"
#include "ground/surface.h"
#include "screens/editor/marks.h"

#define BRUSH_STEP (1.0 / 30) // seconds

GroundTools ground_tools_make(Game *game, OpenLevel *open) {
    return (GroundTools){.game = game,
                         .open = open,
                         .radius = 2.5 * lattice_spacing(&open->level.lattice),
                         .strength = 1,
                         .low = -1.5,
                         .high = 1.5};
}

static KnobSource knob_source(const GroundTools *tools) {
    const Level *level = &tools->open->level;
    return (KnobSource){.lattice = &level->lattice, .ranges = level->ranges, .with_fixed = true};
}

// It may be off the map.
static Tile tile_under(const GroundTools *tools, const Pointing *pointing) {
    Vec2 tiles = vec2_scale(pointing->place, 1 / tools->open->level.lattice.tile_size);
    return (Tile){(int)floor(clamp(tiles.x, -MAX_PLACE, MAX_PLACE)), (int)floor(clamp(tiles.z, -MAX_PLACE, MAX_PLACE))};
}

static void aim(GroundTools *tools, const Tool *tool, const Pointing *pointing) {
    Knobs *knobs = &tools->knobs;
    KnobSource source = knob_source(tools);
    bool takes_knobs = tool->gesture == GESTURE_POINT || tool->gesture == GESTURE_RANGE;
    knobs->near_only ^= input_pressed(&tools->game->input, ACTION_NEAR_POINTS);
    knobs->shown = takes_knobs ||
                   (tool->gesture == GESTURE_PLACE && thing_field_of_type((Thing){(int)tool->type, 0}, FIELD_POINT));
    knobs->focus = pointing->place;
    knobs->has_chosen = pointing->at_scene && takes_knobs &&
                        knobs_pick(knobs, &source, pointing->camera, pointing->pixels, KNOB_REACH, &knobs->chosen);
}

static Vec2 toggle_tile(GroundTools *tools, Tile tile) {
    bool solid = !lattice_is_solid(&tools->open->level.lattice, tile);
    Vec2 shift = {0, 0};
    if (!tiles_set(&tools->open->level, tile, solid, &shift)) {
        audio_cue(tools->game->audio, CUE_ERROR);
        return shift;
    }
    audio_cue(tools->game->audio, solid ? CUE_PLACE : CUE_DELETE);
    open_level_changed(tools->open, CHANGE_ANY);
    return shift;
}

static void begin_stroke(GroundTools *tools, const Tool *tool, const Pointing *pointing) {
    const Lattice *lattice = &tools->open->level.lattice;
    tools->is_stroking = tool->gesture != GESTURE_POINT || tools->knobs.has_chosen;
    tools->pulled = 0;
    tools->strayed = 0;
    tools->owed = 0;
    tools->stroke_height = surface_height(lattice, pointing->place);
    if (tools->knobs.has_chosen)
        tools->drag = knob_drag_start(pointing->camera, knob_place(lattice, tools->knobs.chosen), pointing->pixels);
}

static void pull_point(GroundTools *tools, const Pointing *pointing, double seconds) {
    Level *level = &tools->open->level;
    double metres = round_to_int(100 * knob_drag_move(&tools->drag, pointing->pixels)) / 100.0;
    if (metres == tools->pulled)
        return;
    heights_move_point(level, tools->knobs.chosen, metres - tools->pulled);
    audio_creak(tools->game->audio, knob_place(&level->lattice, tools->knobs.chosen),
                (metres - tools->pulled) / greater(seconds, 0.001));
    tools->pulled = metres;
    open_level_changed(tools->open, CHANGE_HEIGHTS);
}

static void brush(GroundTools *tools, const Tool *tool, Vec2 place, double seconds) {
    tools->owed += seconds;
    if (tools->owed < BRUSH_STEP)
        return;
    double amount = tools->strength * tools->owed;
    if (tool->brush != BRUSH_RAISE)
        amount = lesser(5 * amount, 0.8);
    heights_brush(&tools->open->level,
                  (Brush){tool->brush, place, tools->radius, tool->inverts ? -amount : amount, tools->stroke_height});
    audio_creak(tools->game->audio, vec2_at_height(place, tools->stroke_height), tools->strength);
    tools->owed = 0;
    open_level_changed(tools->open, CHANGE_HEIGHTS);
}

static Range range_of(const GroundTools *tools, const Tool *tool) {
    if (tool->inverts)
        return (Range){0, 0};
    return (Range){round_to_int(100 * tools->low) * OFFSET_PER_CENTIMETRE,
                   round_to_int(100 * tools->high) * OFFSET_PER_CENTIMETRE};
}

// A click on a knob paints it alone; elsewhere, and in a drag, the brush paints all that it covers.
static void paint_range(GroundTools *tools, const Tool *tool, const Pointing *pointing) {
    Spot motion = tools->game->input.motion;
    if (!pointing->pressed)
        tools->strayed += fabs(motion.x) + fabs(motion.y);
    if (tools->knobs.has_chosen && tools->strayed < KNOB_REACH)
        heights_set_range(&tools->open->level, tools->knobs.chosen, range_of(tools, tool));
    else
        heights_paint_range(&tools->open->level, pointing->place, tools->radius, range_of(tools, tool));
    open_level_changed(tools->open, CHANGE_HEIGHTS);
}

Vec2 ground_tools_use(GroundTools *tools, const Tool *tool, const Pointing *pointing, double seconds) {
    if (!tools->is_stroking)
        aim(tools, tool, pointing);
    if (pointing->pressed && tool->gesture == GESTURE_TILES)
        return toggle_tile(tools, tile_under(tools, pointing));
    if (pointing->pressed && !tool_is_for_things(tool))
        begin_stroke(tools, tool, pointing);
    if (tools->is_stroking && tool->gesture == GESTURE_POINT)
        pull_point(tools, pointing, seconds);
    else if (tools->is_stroking && tool->gesture == GESTURE_RANGE)
        paint_range(tools, tool, pointing);
    else if (tools->is_stroking && tool->gesture == GESTURE_BRUSH)
        brush(tools, tool, pointing->place, seconds);
    tools->is_stroking &= pointing->held;
    return (Vec2){0, 0};
}

void ground_tools_ease(GroundTools *tools, double seconds) {
    KnobSource source = knob_source(tools);
    knobs_update(&tools->knobs, &source, seconds);
}

void ground_tools_let_go(GroundTools *tools) {
    tools->is_stroking = false;
    tools->knobs.has_chosen = false;
}

static void mark_tile(const Lattice *lattice, Markers *markers, Tile tile, Stroke stroke) {
    const Vec2 corners[] = {{0.02, 0.02}, {0.98, 0.02}, {0.98, 0.98}, {0.02, 0.98}, {0.02, 0.02}};
    Vec2 origin = {tile.x * lattice->tile_size, tile.z * lattice->tile_size};
    for (int i = 0; i < 4; i++)
        markers_ground_line(markers, lattice, vec2_add_scaled(origin, corners[i], lattice->tile_size),
                            vec2_add_scaled(origin, corners[i + 1], lattice->tile_size), stroke);
}

static void mark_tiles(const GroundTools *tools, const Pointing *pointing, Markers *markers) {
    const Lattice *lattice = &tools->open->level.lattice;
    Tile under = tile_under(tools, pointing);
    for (Tile tile = {0, int_max(under.z - 4, -1)}; tile.z <= int_min(under.z + 4, lattice->deep); tile.z++) {
        for (tile.x = int_max(under.x - 4, -1); tile.x <= int_min(under.x + 4, lattice->wide); tile.x++) {
            bool solid = lattice_is_solid(lattice, tile);
            Stroke stroke = {.colour = colour_fade(UI_INK, solid ? 0.5 : 0.2), .width = 1.5};
            if (pointing->at_scene && tile.x == under.x && tile.z == under.z)
                stroke = (Stroke){.colour = solid ? UI_RED : UI_GREEN, .width = 4, .dash = solid ? 0.5 : 0};
            mark_tile(lattice, markers, tile, stroke);
        }
    }
}

// Small dots under the other tools, so that things can be set out between the player's knobs.
static void mark_free_points(const Level *level, Markers *markers) {
    enum { MOST_DOTS = 60 };
    const Lattice *lattice = &level->lattice;
    int free_points[MOST_DOTS];
    int count = 0;
    for (int i = 0; i < lattice_count(lattice); i++) {
        if (!handle_exists(lattice, i) || range_is_fixed(level->ranges[i]))
            continue;
        if (count == MOST_DOTS)
            return;
        free_points[count++] = i;
    }
    for (int i = 0; i < count; i++) {
        Vec2 place = lattice_place(lattice, lattice_point(lattice, free_points[i]));
        if (handle_is_solid(lattice, free_points[i]))
            mark_place(markers, lattice, place, SPRITE_SQUARE, 8, UI_BLUE);
    }
}

void ground_tools_mark(const GroundTools *tools, const Tool *tool, const Pointing *pointing, Markers *markers) {
    KnobSource source = knob_source(tools);
    if (tool->gesture == GESTURE_TILES)
        mark_tiles(tools, pointing, markers);
    else if ((tool->gesture == GESTURE_BRUSH || tool->gesture == GESTURE_RANGE) && pointing->at_scene)
        markers_ground_ring(markers, source.lattice, pointing->place, tools->radius,
                            (Stroke){.colour = UI_GOLD, .width = 3});
    if (!tools->knobs.shown)
        mark_free_points(&tools->open->level, markers);
    knobs_draw(&tools->knobs, &source, markers);
}

static void draw_tile_rows(GroundTools *tools, Rect *body) {
    Ui *ui = tools->game->ui;
    Level *level = &tools->open->level;
    double degree = level->lattice.degree;
    double size = level->lattice.tile_size;
    if (ui_number(ui, ui_small_row(ui, body), tr("Degree"), (Scale){MIN_DEGREE, MAX_DEGREE, 1, NULL}, &degree) &&
        tiles_set_degree(level, round_to_int(degree)))
        open_level_changed(tools->open, CHANGE_ANY);
    if (ui_number(ui, ui_small_row(ui, body), tr("Tile size"), (Scale){MIN_TILE_SIZE, MAX_TILE_SIZE, 0.25, "%g m"},
                  &size) &&
        tiles_set_size(level, size))
        open_level_changed(tools->open, CHANGE_ANY);
}

static void draw_range_rows(GroundTools *tools, const Tool *tool, Rect *body) {
    Ui *ui = tools->game->ui;
    if (!tool->inverts) {
        ui_number(ui, ui_small_row(ui, body), tr("Down to"), (Scale){-MAX_PLACE, 0, 0.1, "%g m"}, &tools->low);
        ui_number(ui, ui_small_row(ui, body), tr("Up to"), (Scale){0, MAX_PLACE, 0.1, "%g m"}, &tools->high);
    }
    if (!tool->inverts && ui_button(ui, ui_small_row(ui, body), tr("Free only the corners"))) {
        heights_free_corners(&tools->open->level, range_of(tools, tool));
        open_level_changed(tools->open, CHANGE_ANY);
    }
    if (ui_button(ui, ui_small_row(ui, body), tool->inverts ? tr("Fix all") : tr("Free all"))) {
        heights_set_all_ranges(&tools->open->level, range_of(tools, tool));
        open_level_changed(tools->open, CHANGE_ANY);
    }
}

void ground_tools_draw_rows(GroundTools *tools, const Tool *tool, Rect *body) {
    Ui *ui = tools->game->ui;
    double spacing = lattice_spacing(&tools->open->level.lattice);
    if (tool->gesture == GESTURE_TILES)
        draw_tile_rows(tools, body);
    if (tool->gesture == GESTURE_BRUSH || tool->gesture == GESTURE_RANGE)
        ui_slider(ui, ui_small_row(ui, body), tr("Radius"),
                  (Scale){0.5 * spacing, 8 * spacing, 0.25 * spacing, "%.1f m"}, &tools->radius);
    if (tool->gesture == GESTURE_BRUSH)
        ui_slider(ui, ui_small_row(ui, body), tr("Strength"), (Scale){0.1, 3, 0.1, "%.1f"}, &tools->strength);
    if (tool->gesture == GESTURE_RANGE)
        draw_range_rows(tools, tool, body);
}
