// The editor's tool bar, panel, buttons and verdict on the hole.
#include <stdio.h>

#include "platform/language.h"
#include "screens/editor/workshop.h"
#include "ui/theme.h"

enum { PANEL_WIDTH = 330, TOOL_SIZE = 44, BUTTON = 52 };

static const struct {
    Icon icon;
    const char *name, *help;
} TOOLS[TOOL_COUNT] = {
    {ICON_POINTER, TRANSLATABLE("Select"),
     TRANSLATABLE("Drag the tee, its arrow, the cup, or anything else. Click a thing to change it here.")},
    {ICON_GRID, TRANSLATABLE("Tiles"),
     TRANSLATABLE("Click a square to add a tile or take it away. The map grows on any side.")},
    {ICON_CIRCLE, TRANSLATABLE("Point"), TRANSLATABLE("Drag a point to shape the ground that the hole starts with.")},
    {ICON_HILL, TRANSLATABLE("Raise"), TRANSLATABLE("Hold the button to raise the ground.")},
    {ICON_DOWN, TRANSLATABLE("Lower"), TRANSLATABLE("Hold the button to lower the ground.")},
    {ICON_WAVE, TRANSLATABLE("Smooth"), TRANSLATABLE("Hold the button to even out bumps.")},
    {ICON_FLAT, TRANSLATABLE("Flatten"), TRANSLATABLE("Brings the ground to the height at which you began.")},
    {ICON_RANGE, TRANSLATABLE("Free points"),
     TRANSLATABLE("Click a point, or brush over many, to let the player move it so far.")},
    {ICON_LOCK, TRANSLATABLE("Fix points"),
     TRANSLATABLE("The player cannot move a fixed point. For a puzzle, fix them all, then free a few.")},
    {ICON_COIN, TRANSLATABLE("Coin"), TRANSLATABLE("Click to place one.")},
    {ICON_BOLT, TRANSLATABLE("Pad"), TRANSLATABLE("Click to place one.")},
    {ICON_WALL, TRANSLATABLE("Wall"), TRANSLATABLE("Drag from one end to the other.")},
    {ICON_BLOB, TRANSLATABLE("Blob"), TRANSLATABLE("Click to place one.")},
    {ICON_FLAG, TRANSLATABLE("Path"), TRANSLATABLE("Click a blob, then each place that it is to walk to.")},
    {ICON_ERASE, TRANSLATABLE("Erase"), TRANSLATABLE("Click a thing to delete it.")},
};

static void draw_tools(Workshop *shop, Rect room) {
    for (Tool tool = 0; tool < TOOL_COUNT; tool++) {
        int column = (int)tool % 2, row = (int)tool / 2;
        Rect rect = {room.x + column * (TOOL_SIZE + 6), room.y + row * (TOOL_SIZE + 6), TOOL_SIZE, TOOL_SIZE};
        if (ui_button_with(
                shop->game->ui, rect,
                (Button){.icon = TOOLS[tool].icon, .tip = tr(TOOLS[tool].name), .selected = tool == shop->tool})) {
            shop->tool = tool;
            shop->tab = 0;
        }
    }
}

static void draw_panel(Workshop *shop, Rect rect) {
    static const char *const TABS[] = {TRANSLATABLE("Tool"), TRANSLATABLE("Hole"), TRANSLATABLE("Rules")};
    Ui *ui = shop->game->ui;
    rect.h =
        lesser(rect.h, ui_ease(ui, "panel", 300, shop->scroll.height + UI_SMALL_ROW + 2 * UI_PADDING + 2 * UI_GAP));
    Rect view = ui_panel(ui, rect);
    ui_tabs(ui, ui_small_row(&view), TABS, COUNT_OF(TABS), &shop->tab);
    Rect body = ui_scroll_begin(ui, view, &shop->scroll);
    if (shop->tab == 0) {
        ui_text(ui, rect_cut_top(&body, 28, 2), TEXT_LABEL, tr(TOOLS[shop->tool].name));
        ui_paragraph(ui, &body, text_coloured(text_sized(TEXT_BODY, 16), UI_DIM), tr(TOOLS[shop->tool].help));
        workshop_inspect_tool(shop, &body);
    } else if (shop->tab == 1) {
        workshop_inspect_hole(shop, &body);
    } else {
        workshop_inspect_rules(shop, &body);
    }
    ui_scroll_end(ui, body);
}

static void draw_verdict(Workshop *shop, Rect row) {
    Ui *ui = shop->game->ui;
    const Trial *solved = &shop->solved;
    bool stale = shop->level.has_solution && solved->attempt->state.outcome != OUTCOME_NONE && !trial_has_won(solved);
    bool is_bad = !shop->quest && (stale || trial_has_won(&shop->untouched));
    bool is_good = !shop->quest && !is_bad && shop->level.has_solution;
    char proved[96];
    snprintf(proved, sizeof proved, tr("Proved: it can be won for %.1f."), ground_spent(&solved->attempt->ground));
    const char *text = shop->quest                       ? tr("Searching for a win…")
                       : trial_has_won(&shop->untouched) ? tr("It wins untouched.")
                       : stale                           ? tr("The solution no longer wins.")
                       : is_good                         ? proved
                                                         : tr("Not yet proved winnable.");
    canvas_box(shop->game->canvas, row, UI_RADIUS, colour_fade(UI_NIGHT, 0.8));
    Spot icon = rect_middle(rect_cut_left(&row, 44, 0));
    if (shop->quest)
        ui_spinner(ui, icon, 11);
    else
        canvas_icon(shop->game->canvas,
                    is_bad    ? ICON_WARNING
                    : is_good ? ICON_CHECK
                              : ICON_HELP,
                    icon, 20,
                    is_bad    ? UI_RED
                    : is_good ? UI_GREEN
                              : UI_DIM);
    ui_text(ui, rect_inset(row, 4, 0), text_coloured(TEXT_CAPTION, UI_INK), text);
}

static void draw_buttons(Workshop *shop, Rect row) {
    Ui *ui = shop->game->ui;
    if (ui_button_with(ui, rect_cut_left(&row, BUTTON, 2 * UI_GAP),
                       (Button){.icon = ICON_LEFT, .tip = tr("Back"), .shortcut = ACTION_PAUSE}))
        document_leave(&shop->document, false);
    document_draw_buttons(&shop->document, &row);
    if (ui_button_with(ui, rect_cut_right(&row, 160, UI_GAP),
                       (Button){.label = tr("Test"), .icon = ICON_PLAY, .look = BUTTON_PRIMARY}))
        workshop_test(shop);
    if (ui_button_with(
            ui, rect_cut_right(&row, 160, UI_GAP),
            (Button){.label = shop->quest ? tr("Stop") : tr("Solve"), .icon = ICON_BULB, .shortcut = ACTION_SOLVE}))
        workshop_solve(shop);
    draw_verdict(shop, rect_centred(row, lesser(row.w, 340), 40));
}

static void propose_par(Workshop *shop) {
    double budget = 5 * ceil(2 * shop->proposed_par / 5);
    char text[256];
    snprintf(text, sizeof text,
             tr("The win is stored, and its route drawn in blue. A fair par is %g, with a budget of %g."),
             shop->proposed_par, budget);
    int answer =
        ui_ask(shop->game->ui, tr("It can be won"), text, (const char *[]){tr("Use these"), tr("Keep mine")}, 2);
    if (answer == 0) {
        shop->level.has_par = true;
        shop->level.par = shop->proposed_par;
        shop->level.budget = budget;
        workshop_change(shop, CHANGE_ANY);
    }
    if (answer >= 0)
        shop->proposed_par = 0;
}

void workshop_draw_hud(Workshop *shop) {
    Rect screen = ui_screen(shop->game->ui);
    draw_buttons(shop, rect_cut_bottom(&screen, BUTTON, UI_GAP));
    draw_panel(shop, rect_cut_right(&screen, PANEL_WIDTH, UI_GAP));
    canvas_text_start(shop->game->canvas, rect_cut_top(&screen, 38, UI_GAP), text_shadowed(TEXT_HEADING),
                      *shop->level.name ? shop->level.name : tr("New level"));
    draw_tools(shop, screen);
    if (shop->proposed_par > 0 && shop->document.question == ASK_NOTHING)
        propose_par(shop);
    document_draw_question(&shop->document);
}
