#include "screens/editor/layout.h"

#include "view/attempt/orbit_camera.h"

enum { GROUPS_HEIGHT = 46, TOOL_WIDTH = 84, TOOL_ROW = 56, PANEL_WIDTH = 290, BUTTON = 48, VERDICT_HEIGHT = 44 };

#define SLANT 0.95 // radians: steeper than in play, so that places are easy to point at
#define FROM_ABOVE 1.45

static EditorLayout narrow_layout(Rect room) {
    EditorLayout layout = {.is_narrow = true};
    double panel_height = 0.3 * room.h;
    layout.buttons = rect_cut_bottom(&room, BUTTON, UI_GAP);
    layout.groups = rect_cut_top(&room, GROUPS_HEIGHT, UI_GAP);
    layout.tools = rect_cut_top(&room, 2 * TOOL_ROW, UI_GAP);
    layout.panel = rect_cut_bottom(&room, panel_height, UI_GAP);
    layout.verdict = rect_cut_bottom(&room, VERDICT_HEIGHT, UI_GAP);
    layout.level = room;
    return layout;
}

static EditorLayout wide_layout(Rect room, bool is_low) {
    EditorLayout layout = {0};
    double tools_width = is_low ? 2 * TOOL_WIDTH : TOOL_WIDTH;
    layout.buttons = rect_cut_bottom(&room, BUTTON, UI_GAP);
    layout.panel = rect_cut_right(&room, PANEL_WIDTH, UI_GAP);
    layout.groups = rect_cut_top(&room, GROUPS_HEIGHT, UI_GAP);
    layout.groups.w = lesser(layout.groups.w, 620);
    layout.tools = rect_cut_left(&room, tools_width, UI_GAP);
    Rect strip = rect_cut_bottom(&room, VERDICT_HEIGHT, UI_GAP);
    layout.verdict = rect_centred(strip, lesser(strip.w, 560), strip.h);
    layout.level = room;
    return layout;
}

EditorLayout editor_layout(const Game *game) {
    Rect room = ui_screen(game->ui);
    return ui_is_narrow(game->ui) ? narrow_layout(room) : wide_layout(room, ui_is_low(game->ui));
}

Camera editor_home_camera(const Game *game, const Level *level, bool from_above) {
    Camera home = orbit_view_of(level, game->target.width, game->target.height, 1);
    home.pitch = from_above ? FROM_ABOVE : SLANT;
    if (from_above)
        home.yaw = round(home.yaw / (PI / 2)) * PI / 2;
    Rect room = editor_layout(game).level;
    room = rect_inset(room, 0.03 * room.w, 0.06 * room.h);
    double scale = canvas_pixels_per_unit(game->canvas);
    Lattice untrimmed = level->lattice; // the tiles beyond an outline can be pointed at too
    untrimmed.outline = (Polygon){0};
    Sights sights = {0};
    sights_add_island(&sights, &untrimmed, 0);
    camera_frame_sights(&home, &sights, (Rect){scale * room.x, scale * room.y, scale * room.w, scale * room.h});
    sights_free(&sights);
    return home;
}
