#include "screens/editor/toolbox.h"

#include <assert.h>

#include "edit/parts.h"
#include "edit/ponds.h"
#include "level/level_fields.h"

enum { TOOL_WIDTH = 84, TOOL_HEIGHT = 56, TOOL_GAP = 4, NAME_LINE = 18, NAME_TWO_LINES = 29 };

static void roll_like_the_first(Level *level, void *thing) {
    ((Tee *)thing)->velocity = level->tees[0].velocity;
}

static void make_guard(Level *level, void *thing) {
    (void)level;
    ((Spawn *)thing)->guard = true;
}

static void make_boss(Level *level, void *thing) {
    make_guard(level, thing);
    ((Spawn *)thing)->hits = 3;
    ((Spawn *)thing)->size = 1.3;
}

static void slide_by_its_length(Level *level, void *thing) {
    (void)level;
    Wall *wall = thing;
    wall->slide = place_snapped(vec2_sub(wall->to, wall->from), FINEST_GRID);
}

static bool has_switch(const Level *level, const char *door) {
    for (int i = 0; i < level->switch_count; i++)
        if (door_names_match(level->switches[i].door, door))
            return true;
    return false;
}

// The first name that no switch opens yet, so that doors drawn together open together.
static void make_door(Level *level, void *thing) {
    static const char *const NAMES[] = {"red", "blue", "yellow", "green", "purple", "orange"};
    int name = 0;
    while (name < COUNT_OF(NAMES) - 1 && has_switch(level, NAMES[name]))
        name++;
    utf8_copy(((Wall *)thing)->door, DOOR_NAME_SIZE, NAMES[name]);
}

static void dig_if_water(Level *level, void *thing) {
    if (SURFACE_KINDS[((Area *)thing)->kind].is_water)
        pond_dig(level, thing);
}

// A Rush course keeps them, to steer by at its edge.
static void fix_knobs_left_outside(Level *level, void *thing) {
    (void)thing;
    if (!level->has_rush)
        heights_fix_corners_off_ground(level);
}

#define TOOL(its_group, its_gesture, its_icon, its_name, its_help)                                                     \
    .group = TOOLS_##its_group, .gesture = GESTURE_##its_gesture, .icon = ICON_##its_icon, .name = (its_name),         \
    .help = (its_help)
#define CLICK_TO_PLACE TRANSLATABLE("Click to place one.")

static const Tool TOOLS[] = {
    {TOOL(ALWAYS, SELECT, POINTER, TRANSLATABLE("Select"),
          TRANSLATABLE("Drag a thing to move it. Drag a box, or click with Shift, to select several."))},
    {TOOL(ALWAYS, ERASE, ERASE, TRANSLATABLE("Erase"), TRANSLATABLE("Click a thing to delete it."))},

    {TOOL(GROUND, TILES, GRID, TRANSLATABLE("Tiles"),
          TRANSLATABLE("Click a square to add a tile or take it away. The map grows on any side."))},
    {TOOL(GROUND, DRAW, OUTLINE, TRANSLATABLE("Outline"),
          TRANSLATABLE("Click places round the island, and the first again, to trim it to a smooth curve.")),
     .level_fields = &EDGE_FIELDS, .finish = fix_knobs_left_outside},
    {TOOL(GROUND, POINT, CIRCLE, TRANSLATABLE("Point"),
          TRANSLATABLE("Drag a point to shape the ground that the hole starts with."))},
    {TOOL(GROUND, BRUSH, HILL, TRANSLATABLE("Raise"), TRANSLATABLE("Hold the button to raise the ground.")),
     .brush = BRUSH_RAISE},
    {TOOL(GROUND, BRUSH, DOWN, TRANSLATABLE("Lower"), TRANSLATABLE("Hold the button to lower the ground.")),
     .brush = BRUSH_RAISE, .inverts = true},
    {TOOL(GROUND, BRUSH, WAVE, TRANSLATABLE("Smooth"), TRANSLATABLE("Hold the button to even out bumps.")),
     .brush = BRUSH_SMOOTH},
    {TOOL(GROUND, BRUSH, FLAT, TRANSLATABLE("Flatten"),
          TRANSLATABLE("Brings the ground to the height at which you began.")),
     .brush = BRUSH_FLATTEN},

    {TOOL(KNOBS, RANGE, RANGE, TRANSLATABLE("Free points"),
          TRANSLATABLE("Click a point, or brush over many, to let the player move it so far."))},
    {TOOL(KNOBS, RANGE, LOCK, TRANSLATABLE("Fix points"),
          TRANSLATABLE("The player cannot move a fixed point. Leave 8 to 30 free.")),
     .inverts = true},

    {TOOL(GOALS, PLACE, BEACON, TRANSLATABLE("Beacon"),
          TRANSLATABLE("The cup stays shut until a ball has passed through every one.")),
     .type = THING_BEACON},
    {TOOL(GOALS, PLACE, GUARD, TRANSLATABLE("Guard"),
          TRANSLATABLE("A blob that keeps the cup shut until it is popped.")),
     .type = THING_BLOB, .finish = make_guard},
    {TOOL(GOALS, PLACE, BOSS, TRANSLATABLE("Boss"), TRANSLATABLE("A guard that takes several blows.")),
     .type = THING_BLOB, .kind = BLOB_HUNTER, .finish = make_boss},
    {TOOL(GOALS, PLACE, TEE, TRANSLATABLE("Tee"), TRANSLATABLE("Click to add another ball. Drag a tee to move it.")),
     .type = THING_TEE, .finish = roll_like_the_first},
    {TOOL(GOALS, PLACE, FLAG, TRANSLATABLE("Cup"), TRANSLATABLE("Click to add another cup. Drag one to move it.")),
     .type = THING_CUP},
    {TOOL(GOALS, PLACE, COIN, TRANSLATABLE("Coin"), CLICK_TO_PLACE), .type = THING_COIN},
    {TOOL(GOALS, DRAW, CLOCK, TRANSLATABLE("Rush route"),
          TRANSLATABLE("Makes it a Rush course. Click the way that the bot is to take to the cup.")),
     .level_fields = &RUSH_FIELDS},
    {TOOL(GOALS, DRAW, PATH, TRANSLATABLE("Safe route"),
          TRANSLATABLE("Click a slower and surer way to the cup of a Rush course, for the clumsy bot.")),
     .level_fields = &RUSH_FIELDS, .is_second_curve = true},

    {TOOL(WALLS, PLACE, WALL, TRANSLATABLE("Wall"),
          TRANSLATABLE("Drag from one end to the other. Then drag its middle to bend it.")),
     .type = THING_WALL},
    {TOOL(WALLS, DRAW, CURVE, TRANSLATABLE("Curved wall"),
          TRANSLATABLE("Draw it in one stroke, or click each place and the last one twice.")),
     .type = THING_WALL},
    {TOOL(WALLS, PLACE, SLIDE, TRANSLATABLE("Sliding wall"),
          TRANSLATABLE("Drag from one end to the other. Its arrow says how far it slides.")),
     .type = THING_WALL, .finish = slide_by_its_length},
    {TOOL(WALLS, PLACE, DOOR, TRANSLATABLE("Door"),
          TRANSLATABLE("Drag from one end to the other. Then give it a switch.")),
     .type = THING_WALL, .finish = make_door},
    {TOOL(WALLS, PLACE, SWITCH, TRANSLATABLE("Switch"),
          TRANSLATABLE("A ball that passes it opens the door that was drawn last.")),
     .type = THING_SWITCH},
    {TOOL(WALLS, PLACE, SPINNER, TRANSLATABLE("Spinner"),
          TRANSLATABLE("A windmill: arms of wall that turn. A negative period turns them the other way.")),
     .type = THING_SPINNER},

    {TOOL(THINGS, PLACE, SURFACE, TRANSLATABLE("Surface"),
          TRANSLATABLE("Sand, ice or a pond. Drag from its middle to its edge.")),
     .type = THING_SURFACE, .finish = dig_if_water},
    {TOOL(THINGS, PLACE, PIPE, TRANSLATABLE("Pipe"), TRANSLATABLE("Drag from its mouth to where the ball comes out.")),
     .type = THING_PIPE},
    {TOOL(THINGS, PLACE, BOLT, TRANSLATABLE("Pad"), CLICK_TO_PLACE), .type = THING_PAD},
    {TOOL(THINGS, PLACE, SWELL, TRANSLATABLE("Swell"),
          TRANSLATABLE("Click a point to make it rise and fall by itself. A corner of tiles moves most ground.")),
     .type = THING_SWELL},
    {TOOL(THINGS, PLACE, BLOB, TRANSLATABLE("Blob"), CLICK_TO_PLACE), .type = THING_BLOB},
    {TOOL(THINGS, DRAW, PATH, TRANSLATABLE("Path"),
          TRANSLATABLE("Click a blob, then each place that it walks to. End on the blob for a loop.")),
     .type = THING_BLOB},
    {TOOL(THINGS, PLACE, TREE, TRANSLATABLE("Scenery"), TRANSLATABLE("It is only for looks: the ball passes through.")),
     .type = THING_SCENERY},
};
static_assert(COUNT_OF(TOOLS) + THING_TYPE_COUNT <= MAX_TOOLS, "the toolbox has room for every tool");

Thing tool_subject(const Tool *tool) {
    if (!tool->level_fields)
        return (Thing){(int)tool->type, 0};
    return tool->is_second_curve ? thing_of_second_curve(tool->level_fields) : thing_of_level(tool->level_fields);
}

static bool has_tool_for(ThingType type) {
    for (int i = 0; i < COUNT_OF(TOOLS); i++)
        if (TOOLS[i].gesture == GESTURE_PLACE && TOOLS[i].type == type)
            return true;
    return false;
}

void toolbox_fill(Toolbox *toolbox) {
    *toolbox = (Toolbox){.group = TOOLS_GOALS};
    for (int i = 0; i < COUNT_OF(TOOLS); i++)
        toolbox->tools[toolbox->count++] = TOOLS[i];
    for (ThingType type = 0; type < THING_TYPE_COUNT; type++)
        if (!has_tool_for(type))
            toolbox->tools[toolbox->count++] =
                (Tool){TOOL(THINGS, PLACE, PLUS, THING_TYPES[type].title, CLICK_TO_PLACE), .type = type};
}

void toolbox_turn(Toolbox *toolbox, int step) {
    toolbox->chosen = (toolbox->chosen + step + toolbox->count) % toolbox->count;
    if (toolbox_tool(toolbox)->group != TOOLS_ALWAYS)
        toolbox->group = (int)toolbox_tool(toolbox)->group;
}

static bool is_on_show(const Toolbox *toolbox, const Tool *tool) {
    return tool->group == TOOLS_ALWAYS || (int)tool->group == toolbox->group;
}

static int count_on_show(const Toolbox *toolbox) {
    int count = 0;
    for (int i = 0; i < toolbox->count; i++)
        if (is_on_show(toolbox, &toolbox->tools[i]))
            count++;
    return count;
}

static int first_of_group(const Toolbox *toolbox) {
    int first = 0;
    while ((int)toolbox->tools[first].group != toolbox->group)
        first++;
    return first;
}

static bool draw_tool(Ui *ui, Canvas *canvas, Rect rect, const Tool *tool, bool is_chosen) {
    Touch touch = ui_touch(ui, rect, tr(tool->name), false);
    Colour fill = tool->group == TOOLS_ALWAYS ? UI_PANEL : UI_RAISED;
    Colour ink = is_chosen ? UI_NIGHT : UI_INK;
    canvas_box(canvas, rect, 12, colour_mix(is_chosen ? UI_GOLD : fill, UI_INK, 0.14 * touch.glow));
    ui_focus_ring(ui, rect, 12, touch);
    Rect inside = rect_inset(rect, 3, 3);
    TextStyle style = text_centred(text_coloured(text_sized(TEXT_LABEL, 14), ink));
    bool is_short = canvas_text_fits(canvas, (Rect){0, 0, inside.w, NAME_LINE}, style, tr(tool->name));
    ui_text(ui, rect_cut_bottom(&inside, is_short ? NAME_LINE : NAME_TWO_LINES, 0), style, tr(tool->name));
    canvas_icon(canvas, tool->icon, rect_middle(inside), lesser(26, inside.h), ink);
    return touch.pressed;
}

bool toolbox_draw(Toolbox *toolbox, Ui *ui, Canvas *canvas, Rect groups, Rect tools) {
    static const char *const GROUPS[] = {[TOOLS_GROUND] = TRANSLATABLE("Ground"),
                                         [TOOLS_KNOBS] = TRANSLATABLE("Knobs"),
                                         [TOOLS_GOALS] = TRANSLATABLE("Goals"),
                                         [TOOLS_WALLS] = TRANSLATABLE("Walls"),
                                         [TOOLS_THINGS] = TRANSLATABLE("Things")};
    static_assert(COUNT_OF(GROUPS) == TOOLS_ALWAYS, "every other group has a tab");
    ui_panel(ui, groups);
    bool chose = ui_tabs(ui, rect_inset(groups, 5, 5), GROUPS, COUNT_OF(GROUPS), &toolbox->group);
    if (chose)
        toolbox->chosen = first_of_group(toolbox);

    int columns = int_max((int)(tools.w / TOOL_WIDTH), 1);
    int rows = (count_on_show(toolbox) + columns - 1) / columns;
    double height = lesser(TOOL_HEIGHT, (tools.h + TOOL_GAP) / rows - TOOL_GAP);
    Rect row = {0};
    for (int i = 0, shown = 0; i < toolbox->count; i++) {
        if (!is_on_show(toolbox, &toolbox->tools[i]))
            continue;
        if (shown % columns == 0)
            row = rect_cut_top(&tools, height, TOOL_GAP);
        Rect cell = rect_column(row, shown++ % columns, columns, TOOL_GAP);
        if (draw_tool(ui, canvas, cell, &toolbox->tools[i], i == toolbox->chosen)) {
            toolbox->chosen = i;
            chose = true;
        }
    }
    return chose;
}
