// The row over the buttons: what the roll comes to, and beside it a hint, or else the keys.
#include <stdio.h>

#include "screens/puzzle/hud/hud.h"

Words hud_hint(const Puzzle *puzzle) {
    const Hints *hints = &puzzle->hints;
    const Ground *edit = &puzzle->attempt->ground;
    Words words = {""};
    const char *text = "";
    switch (hints->stage) {
    case HINT_NONE:
        break;
    case HINT_TIP:
        text = puzzle_words(puzzle, puzzle->options.level.tip);
        break;
    case HINT_THINKING:
        text = tr("Thinking…");
        break;
    case HINT_DIRECTION:
        text = hints_rise(hints, edit) >= 0 ? tr("Raise the ringed knob. Ask again for how far.")
                                            : tr("Lower the ringed knob. Ask again for how far.");
        break;
    case HINT_AMOUNT:
        text = hints->hint.centimetres == 0 ? tr("Set the ringed knob back to 0 cm.")
                                            : phrase(tr("Set the ringed knob to %+d cm."), hints->hint.centimetres);
        break;
    case HINT_ROLL:
        text = hints_know_cheaper(hints, puzzle->attempt) ? tr("Roll! Or ask again for a cheaper way.")
                                                          : tr("Nothing to change. Roll!");
        break;
    case HINT_NOT_FOUND:
        text = tr("No way to win was found from here.");
        break;
    }
    utf8_copy(words.text, sizeof words.text, text);
    return words;
}

enum { AROUND_TEXT = 58 };

#define MESSAGE_TEXT ((TextStyle){.size = 16, .colour = UI_INK, .bold = true, .wrap = true, .middle = true})

// A long text takes more room above, up to so many rows.
static Rect grown_for(Canvas *canvas, Rect room, const char *text, double most_rows) {
    double needed = canvas_text_height(canvas, MESSAGE_TEXT, room.w - AROUND_TEXT, text) + 5;
    double height = clamp(needed, room.h, most_rows * room.h);
    return (Rect){room.x, room.y + room.h - height, room.w, height};
}

// The plate is no wider than its words need.
static void draw_message(Game *game, Rect room, Align align, Icon icon, Colour colour, const char *text) {
    double width = lesser(canvas_text_width(game->canvas, MESSAGE_TEXT, text) + AROUND_TEXT, room.w);
    Rect plate = align == ALIGN_LEFT ? rect_cut_left(&room, width, 0) : rect_cut_right(&room, width, 0);
    Rect body = hud_plate(game->canvas, plate);
    canvas_icon(game->canvas, icon, rect_middle(rect_cut_left(&body, 22, 8)), 22, colour);
    ui_text(game->ui, rect_inset(body, 0, -2), MESSAGE_TEXT, text);
}

static void draw_verdict(const Puzzle *puzzle, Rect room) {
    const Preview *preview = &puzzle->forecast.preview;
    Words words = fault_sentences(&preview->fault, preview->shown->ball_count);
    if (preview->fault.outcome == OUTCOME_HOLED)
        draw_message(puzzle->game, room, ALIGN_LEFT, ICON_CHECK, UI_GREEN, words.text);
    else if (preview->fault.outcome == OUTCOME_NONE)
        draw_message(puzzle->game, room, ALIGN_LEFT, ICON_CLOCK, UI_DIM, words.text);
    else
        draw_message(puzzle->game, room, ALIGN_LEFT, ICON_WARNING, UI_RED, words.text);
}

static void draw_prompts(const Puzzle *puzzle, Rect room) {
    Game *game = puzzle->game;
    const Prompt rolling[] = {{ACTION_RELEASE, tr("Sculpt")}, {ACTION_FAST_FORWARD, tr("Fast-forward")}};
    const Prompt by_mouse[] = {
        {ACTION_RELEASE, tr("Roll")}, {ACTION_ORBIT, tr("Orbit")}, {ACTION_CONTROLS, tr("Controls")}};
    const Prompt by_keys[] = {{ACTION_PICK_RIGHT, tr("Pick")},   {ACTION_RAISE, tr("Raise")},
                              {ACTION_LOWER, tr("Lower")},       {ACTION_RELEASE, tr("Roll")},
                              {ACTION_FAST_FORWARD, tr("Time")}, {ACTION_HINT, tr("Hint")}};
    Rect inside = rect_inset(room, 10, 0);
    if (puzzle->phase != PUZZLE_SCULPTING)
        ui_prompts(game->ui, inside, ALIGN_RIGHT, rolling, COUNT_OF(rolling));
    else if (puzzle->controls.dragging)
        draw_message(game, room, ALIGN_RIGHT, ICON_POINTER, UI_DIM,
                     game->input.by_touch ? tr("For fine steps, move aside")
                                          : tr("For fine steps, move aside or turn the wheel"));
    else if (game->input.device == DEVICE_MOUSE)
        ui_prompts(game->ui, inside, ALIGN_RIGHT, by_mouse, COUNT_OF(by_mouse));
    else
        ui_prompts(game->ui, inside, ALIGN_RIGHT, by_keys, COUNT_OF(by_keys));
}

static void draw_error(const Puzzle *puzzle, Rect row) {
    const char *text = tr_error(puzzle->watch.error.text);
    draw_message(puzzle->game, grown_for(puzzle->game->canvas, row, text, 4), ALIGN_LEFT, ICON_WARNING, UI_RED, text);
}

static Rect verdict_room(const Puzzle *puzzle, Rect row) {
    return ui_is_narrow(puzzle->game->ui) ? rect_cut_bottom(&row, row.h / 2 - 3, 0) : rect_column(row, 0, 2, UI_GAP);
}

Rect hud_hint_room(const Puzzle *puzzle, Rect row) {
    Rect room = ui_is_narrow(puzzle->game->ui) ? rect_cut_top(&row, row.h / 2 - 3, 0) : rect_column(row, 1, 2, UI_GAP);
    bool has_tip = puzzle->phase == PUZZLE_SCULPTING && puzzle->hints.stage == HINT_TIP;
    return has_tip ? grown_for(puzzle->game->canvas, room, hud_hint(puzzle).text, 1.5) : room;
}

void hud_draw_messages(const Puzzle *puzzle, Rect row) {
    bool sculpting = puzzle->phase == PUZZLE_SCULPTING;
    Outcome outcome = puzzle->attempt->state.outcome;
    bool is_lost = outcome != OUTCOME_NONE && outcome != OUTCOME_HOLED;
    if (puzzle->watch.has_error) {
        draw_error(puzzle, row);
        return;
    }
    Rect second = hud_hint_room(puzzle, row);
    if (sculpting || (is_lost && preview_is_ready(&puzzle->forecast.preview, puzzle->roll.revision)))
        draw_verdict(puzzle, verdict_room(puzzle, row));
    if (sculpting && puzzle->hints.stage != HINT_NONE)
        draw_message(puzzle->game, second, ALIGN_RIGHT, ICON_BULB, UI_BLUE, hud_hint(puzzle).text);
    else
        draw_prompts(puzzle, second);
}
