// The bottom row: buttons at each end, and the slider or the clock between them, or on a narrow screen above.
#include <stdio.h>

#include "screens/puzzle/hud/hud.h"

enum { ROLL_BUTTON = 156, GAP = 6 };

static double button_width(const Ui *ui) {
    return ui_finger_size(ui, 48, GAP);
}

static void offer(Ui *ui, Rect rect, Button button, PuzzleCommand command, HudRequest *request) {
    if (ui_button_with(ui, rect, button))
        request->command = command;
}

static void draw_while_sculpting(const Puzzle *puzzle, Rect row, Rect above, HudRequest *request) {
    Ui *ui = puzzle->game->ui;
    const Sculpt *sculpt = &puzzle->sculpt;
    const char *roll = phrase(puzzle->options.rolls > 0 ? tr("Roll %d of %d") : tr("Roll"), puzzle->roll.count + 1,
                              puzzle->options.rolls);
    offer(ui, rect_cut_right(&row, ROLL_BUTTON, GAP),
          (Button){.label = roll, .icon = ICON_PLAY, .look = BUTTON_PRIMARY}, COMMAND_RELEASE, request);
    if (puzzle_allows_hints(puzzle))
        offer(ui, rect_cut_right(&row, button_width(ui), GAP),
              (Button){.icon = ICON_BULB, .tip = tr("Hint"), .shortcut = ACTION_HINT}, COMMAND_HINT, request);
    offer(ui, rect_cut_left(&row, button_width(ui), GAP),
          (Button){.icon = ICON_UNDO, .tip = tr("Undo"), .shortcut = ACTION_UNDO, .disabled = sculpt->done == 0},
          COMMAND_UNDO, request);
    offer(ui, rect_cut_left(&row, button_width(ui), GAP),
          (Button){
              .icon = ICON_REDO, .tip = tr("Redo"), .shortcut = ACTION_REDO, .disabled = sculpt->done == sculpt->count},
          COMMAND_REDO, request);
    offer(ui, rect_cut_left(&row, button_width(ui), GAP),
          (Button){.icon = ICON_TRASH, .tip = tr("Reset the ground"), .disabled = sculpt->ground->bent == 0},
          COMMAND_CLEAR, request);
    request->tick = hud_draw_time_slider(puzzle, above.h > 0 ? above : rect_inset(row, GAP, 0));
    if (request->tick >= 0)
        request->command = COMMAND_SEEK;
}

static void draw_while_rolling(const Puzzle *puzzle, Rect row, Rect above, HudRequest *request) {
    Ui *ui = puzzle->game->ui;
    offer(ui, rect_cut_right(&row, ROLL_BUTTON, GAP), (Button){.label = tr("Sculpt"), .icon = ICON_HILL},
          COMMAND_RELEASE, request);
    ui_button_with(ui, rect_cut_right(&row, button_width(ui), GAP),
                   (Button){.icon = ICON_FAST,
                            .tip = tr("Fast-forward"),
                            .shortcut = ACTION_FAST_FORWARD,
                            .selected = puzzle->roll.speed > 1.5,
                            .held = &request->hurries});
    hud_draw_clock(puzzle, above.h > 0 ? above : rect_inset(row, GAP, 0));
}

HudRequest hud_draw_buttons(const Puzzle *puzzle, Rect row) {
    HudRequest request = {0};
    Rect above = ui_is_narrow(puzzle->game->ui) ? rect_cut_top(&row, (row.h - GAP) / 2, GAP) : (Rect){0};
    Button menu = {
        .icon = puzzle->options.is_test ? ICON_PENCIL : ICON_MENU, .tip = tr("Menu"), .shortcut = ACTION_PAUSE};
    offer(puzzle->game->ui, rect_cut_left(&row, button_width(puzzle->game->ui), GAP), menu, COMMAND_PAUSE, &request);
    if (puzzle->phase == PUZZLE_SCULPTING)
        draw_while_sculpting(puzzle, row, above, &request);
    else
        draw_while_rolling(puzzle, row, above, &request);
    return request;
}
