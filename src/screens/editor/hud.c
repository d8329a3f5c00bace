// The layout of the editor's interface: the palette, the panel, the buttons and the menu.
#include "level/level_fields.h"
#include "screens/editor/editor.h"
#include "screens/editor/layout.h"
#include "screens/editor/thing_commands.h"
#include "screens/editor/thing_marks.h"
#include "view/files/sharing.h"

enum { WIDE_BUTTON = 130, PANEL_PADDING = 8 };

static void draw_tool_rows(Editor *editor, Rect *body) {
    Ui *ui = editor->game->ui;
    Tool *tool = &editor->toolbox.tools[editor->toolbox.chosen];
    ui_paragraph(ui, body, text_coloured(text_sized(TEXT_BODY, 16), UI_DIM), tr(tool->help));
    if (tool_is_for_things(tool))
        thing_commands_draw_rows(&editor->things, tool, body);
    else
        ground_tools_draw_rows(&editor->ground, tool, body);
}

static bool is_about_the_hole(const Fields *group) {
    return group == &ABOUT_FIELDS || group == &EDGE_FIELDS;
}

static void draw_rush_switch(Editor *editor, Rect row) {
    bool is_rush = editor->open.level.has_rush;
    if (!ui_toggle(editor->game->ui, row, tr("Rush course"), &is_rush))
        return;
    if (is_rush)
        open_level_make_rush(&editor->open);
    editor->open.level.has_rush = is_rush;
    open_level_changed(&editor->open, CHANGE_ANY);
}

static void draw_level_rows(Editor *editor, Rect *body) {
    Ui *ui = editor->game->ui;
    Level *level = &editor->open.level;
    bool shows_rules = editor->hud.tab == TAB_RULES;
    for (const FieldGroup *group = LEVEL_GROUPS; group < LEVEL_GROUPS + LEVEL_GROUP_COUNT; group++) {
        if (is_about_the_hole(group->fields) == shows_rules)
            continue;
        if (group->fields == &RUSH_FIELDS)
            draw_rush_switch(editor, ui_small_row(ui, body));
        inspector_draw_group(&editor->things.inspector, body, group->fields);
    }
    Button forget = {.label = tr("Forget the solution"), .disabled = !level->has_solution};
    if (shows_rules && ui_button_with(ui, ui_small_row(ui, body), forget)) {
        moves_free(&level->solution);
        level->has_solution = false;
        open_level_changed(&editor->open, CHANGE_ANY);
    }
}

static void draw_panel(Editor *editor, Rect rect) {
    static const char *const TABS[] = {
        [TAB_TOOL] = TRANSLATABLE("Tool"), [TAB_HOLE] = TRANSLATABLE("Hole"), [TAB_RULES] = TRANSLATABLE("Rules")};
    Ui *ui = editor->game->ui;
    EditorHud *hud = &editor->hud;
    double tabs = ui_finger_size(ui, UI_SMALL_ROW + 6, 0);
    rect.h = lesser(rect.h, ui_ease(ui, "panel", 300, hud->scroll.height + tabs + 2 * PANEL_PADDING + 4));
    ui_panel(ui, rect);
    Rect view = rect_inset(rect, PANEL_PADDING, PANEL_PADDING);
    ui_tabs(ui, rect_inset(rect_cut_top(&view, tabs, 0), 6, 3), TABS, COUNT_OF(TABS), &hud->tab);
    Rect body = ui_scroll_begin(ui, view, &hud->scroll);
    if (hud->tab == TAB_TOOL)
        draw_tool_rows(editor, &body);
    else
        draw_level_rows(editor, &body);
    ui_scroll_end(ui, body);
}

static void draw_name(Editor *editor, Rect room) {
    Canvas *canvas = editor->game->canvas;
    const char *name = *editor->open.level.name ? editor->open.level.name : tr("New level");
    Rect plate = rect_centred(room, lesser(room.w, canvas_text_width(canvas, TEXT_LABEL, name) + 2 * UI_PADDING), 40);
    if (ui_touch(editor->game->ui, plate, tr("Name the hole"), false).pressed)
        editor->hud.tab = TAB_HOLE;
    canvas_box(canvas, plate, UI_RADIUS, colour_fade(UI_NIGHT, 0.8));
    canvas_text(canvas, rect_inset(plate, UI_GAP, 0), text_centred(TEXT_LABEL), name);
}

static void draw_buttons(Editor *editor, Rect row, bool is_narrow) {
    Ui *ui = editor->game->ui;
    EditorCamera *camera = &editor->camera;
    if (ui_button_with(ui, rect_cut_left(&row, row.h, UI_GAP),
                       (Button){.icon = ICON_LEFT, .tip = tr("Back"), .shortcut = ACTION_PAUSE}))
        document_leave(&editor->open.document, false);
    document_draw_buttons(&editor->open.document, &row);
    if (ui_button_with(ui, rect_cut_left(&row, row.h, UI_GAP), (Button){.icon = ICON_MENU, .tip = tr("More")}))
        editor->hud.shows_menu = true;
    if (ui_button_with(ui, rect_cut_left(&row, row.h, UI_GAP),
                       (Button){.icon = ICON_EYE, .tip = tr("View from above"), .selected = camera->from_above}))
        editor_camera_go_home(camera, editor->game, &editor->open.level, !camera->from_above);

    double width = is_narrow ? (row.w - UI_GAP) / 2 : WIDE_BUTTON;
    bool is_searching = verdict_is_searching(&editor->verdict);
    Button test = {.label = tr("Test"), .icon = ICON_PLAY, .look = BUTTON_PRIMARY};
    Button solve = {.label = is_searching ? tr("Stop") : tr("Solve"), .icon = ICON_BULB, .shortcut = ACTION_SOLVE};
    if (is_narrow) {
        test = (Button){.tip = test.label, .icon = test.icon, .look = test.look};
        solve = (Button){.tip = solve.label, .icon = solve.icon, .selected = is_searching};
    }
    if (ui_button_with(ui, rect_cut_right(&row, width, UI_GAP), test))
        editor_test(editor);
    if (ui_button_with(ui, rect_cut_right(&row, width, UI_GAP), solve))
        verdict_toggle_search(&editor->verdict);
    if (!is_narrow)
        draw_name(editor, row);
}

static void draw_menu(Editor *editor) {
    Ui *ui = editor->game->ui;
    Rect body = ui_dialog_begin(ui, 420, 86 + 3 * (UI_ROW + UI_GAP), tr("This level"));
    bool saves = ui_button_with(ui, ui_row(&body), (Button){.label = tr("Save as"), .icon = ICON_SAVE});
    bool copies = ui_button_with(ui, ui_row(&body), (Button){.label = tr("Copy as a code"), .icon = ICON_COPY});
    bool closes = ui_button(ui, ui_row(&body), tr("Cancel")) || ui_back(ui);
    ui_dialog_end(ui);
    if (saves)
        document_save_as(&editor->open.document);
    if (copies)
        copy_hole_code(editor->game, NULL, &editor->open.level, NULL);
    editor->hud.shows_menu = !saves && !copies && !closes;
}

void editor_draw_hud(Editor *editor) {
    Game *game = editor->game;
    EditorLayout layout = editor_layout(game);
    thing_marks_draw_box(&editor->things, &editor->pointing);
    if (toolbox_draw(&editor->toolbox, game->ui, game->canvas, layout.groups, layout.tools))
        editor->hud.tab = TAB_TOOL;
    verdict_draw(&editor->verdict, &editor->view, layout.verdict);
    draw_buttons(editor, layout.buttons, layout.is_narrow);
    draw_panel(editor, layout.panel);
    if (editor->open.document.question != ASK_NOTHING)
        document_draw_question(&editor->open.document);
    else if (editor->hud.shows_menu)
        draw_menu(editor);
    else
        verdict_draw_question(&editor->verdict);
}
