// The layout of the editor's interface: the palette, the panel, the buttons and the menu.
#include "level/level_fields.h"
#include "screens/editor/editor.h"
#include "screens/editor/thing_commands.h"
#include "screens/editor/thing_marks.h"
#include "view/sharing.h"

enum { PANEL_WIDTH = 310, BUTTON = 48, WIDE_BUTTON = 130 };

static void draw_tool_rows(Editor *editor, Rect *body) {
    Ui *ui = editor->game->ui;
    Tool *tool = toolbox_tool(&editor->toolbox);
    ui_paragraph(ui, body, text_coloured(text_sized(TEXT_BODY, 16), UI_DIM), tr(tool->help));
    if (tool_is_for_things(tool))
        thing_commands_draw_rows(&editor->things, tool, body);
    else
        ground_tools_draw_rows(&editor->ground, tool, body);
}

static bool is_about_the_hole(const Fields *group) {
    return group == &ABOUT_FIELDS || group == &EDGE_FIELDS;
}

static void draw_level_rows(Editor *editor, Rect *body) {
    Ui *ui = editor->game->ui;
    Level *level = &editor->open.level;
    bool shows_rules = editor->hud.tab == TAB_RULES;
    for (const FieldGroup *group = LEVEL_GROUPS; group < LEVEL_GROUPS + LEVEL_GROUP_COUNT; group++) {
        if (is_about_the_hole(group->fields) == shows_rules)
            continue;
        if (group->fields == &RUSH_FIELDS && ui_toggle(ui, ui_small_row(body), tr("Rush course"), &level->has_rush))
            open_level_changed(&editor->open, CHANGE_ANY);
        inspector_draw_group(&editor->things.inspector, body, group->fields);
    }
    Button forget = {.label = tr("Forget the solution"), .disabled = !level->has_solution};
    if (shows_rules && ui_button_with(ui, ui_small_row(body), forget)) {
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
    rect.h = lesser(rect.h, ui_ease(ui, "panel", 300, hud->scroll.height + UI_SMALL_ROW + 2 * UI_PADDING + UI_GAP));
    Rect view = ui_panel(ui, rect);
    ui_tabs(ui, ui_small_row(&view), TABS, COUNT_OF(TABS), &hud->tab);
    Rect body = ui_scroll_begin(ui, view, &hud->scroll);
    if (hud->tab == TAB_TOOL)
        draw_tool_rows(editor, &body);
    else
        draw_level_rows(editor, &body);
    ui_scroll_end(ui, body);
}

static void draw_buttons(Editor *editor, Rect row) {
    Ui *ui = editor->game->ui;
    if (ui_button_with(ui, rect_cut_left(&row, BUTTON, UI_GAP),
                       (Button){.icon = ICON_LEFT, .tip = tr("Back"), .shortcut = ACTION_PAUSE}))
        document_leave(&editor->open.document, false);
    document_draw_buttons(&editor->open.document, &row);
    if (ui_button_with(ui, rect_cut_left(&row, BUTTON, UI_GAP), (Button){.icon = ICON_MENU, .tip = tr("More")}))
        editor->hud.shows_menu = true;
    if (ui_button_with(ui, rect_cut_right(&row, WIDE_BUTTON, UI_GAP),
                       (Button){.label = tr("Test"), .icon = ICON_PLAY, .look = BUTTON_PRIMARY}))
        editor_test(editor);
    const char *solve = verdict_is_searching(&editor->verdict) ? tr("Stop") : tr("Solve");
    if (ui_button_with(ui, rect_cut_right(&row, WIDE_BUTTON, UI_GAP),
                       (Button){.label = solve, .icon = ICON_BULB, .shortcut = ACTION_SOLVE}))
        verdict_toggle_search(&editor->verdict);
    verdict_draw(&editor->verdict, &editor->view, rect_centred(row, lesser(row.w, 440), row.h));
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

// The buttons come before the panel, whose rows change the level that the view has borrowed.
void editor_draw_hud(Editor *editor) {
    Game *game = editor->game;
    const char *name = editor->open.level.name;
    Rect screen = ui_screen(game->ui);
    thing_marks_draw_box(&editor->things, &editor->pointing);
    Rect panel = screen;
    rect_cut_bottom(&panel, BUTTON, UI_GAP);
    Rect buttons = rect_cut_bottom(&screen, BUTTON, UI_GAP);
    rect_cut_right(&screen, PANEL_WIDTH, UI_GAP);
    if (toolbox_draw(&editor->toolbox, game->ui, game->canvas, &screen))
        editor->hud.tab = TAB_TOOL;
    canvas_text_start(game->canvas, rect_cut_top(&screen, 34, 0), text_shadowed(TEXT_HEADING),
                      *name ? name : tr("New level"));
    draw_buttons(editor, buttons);
    draw_panel(editor, rect_cut_right(&panel, PANEL_WIDTH, 0));
    if (editor->open.document.question != ASK_NOTHING)
        document_draw_question(&editor->open.document);
    else if (editor->hud.shows_menu)
        draw_menu(editor);
    else
        verdict_draw_question(&editor->verdict);
}
