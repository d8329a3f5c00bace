// The Course screen's figures, words and buttons.
#include <stdio.h>

#include "platform/language.h"
#include "screens/puzzle/play.h"

enum { PURSE_WIDTH = 264, GOALS_OVERHANG = 100, BUTTON = 52 };

static void draw_heading(Play *play, Rect room) {
    Game *game = play->game;
    const PuzzleOptions *options = &play->options;
    TextStyle caption = text_shadowed(text_coloured(TEXT_CAPTION, UI_GOLD));
    Rect row = rect_cut_top(&room, 20, 0);
    if (options->hole)
        ui_textf(game->ui, row, caption, "%s · %d", tr(game->campaign.chapters[options->hole->chapter].title),
                 options->hole->number);
    else
        canvas_text_start(game->canvas, row, caption, options->caption ? options->caption : options->level.author);
    ui_text(game->ui, rect_cut_top(&room, 38, 2), text_shadowed(text_sized(TEXT_HEADING, 30)),
            play_words(play, options->level.name));
    double opacity = canvas_opacity(game->canvas, play->view.moment.sculpting);
    const char *text = play_words(play, options->level.text);
    TextStyle style = text_sized(TEXT_BODY, 18);
    Rect words = {room.x, room.y + 6,
                  lesser(lesser(room.w - GOALS_OVERHANG, 560), canvas_text_width(game->canvas, style, text) + 4), 100};
    words.h = lesser(words.h, canvas_text_height(game->canvas, style, words.w, text) + 1);
    if (*text)
        ui_backing(game->ui, words);
    ui_paragraph(game->ui, &words, style, text);
    canvas_opacity(game->canvas, opacity);
}

// The meter is the budget; the marks on it are how far three stars and two stars reach.
static void draw_purse(Play *play, Rect box) {
    Ui *ui = play->game->ui;
    Canvas *canvas = play->game->canvas;
    const Level *level = &play->options.level;
    Result now = attempt_result(play->attempt);
    Colour colour = now.balance < 0 ? UI_RED : UI_GREEN;
    Rect body = ui_panel(ui, box), top = rect_cut_top(&body, 34, 6), bar = rect_cut_top(&body, 12, 6);
    ui_textf(ui, rect_cut_right(&top, 96, 0),
             text_aligned(text_coloured(text_sized(TEXT_TITLE, 32), colour), ALIGN_RIGHT), "%.1f", now.balance);
    ui_text(ui, top, TEXT_CAPTION, now.balance < 0 ? tr("Overdrawn") : tr("Balance"));
    double whole =
        greater(greater(level->budget + play->playfield->rules.coin_value * now.coins, play->playfield->par), 0.1);
    ui_meter(ui, bar, ui_ease(ui, "spent", now.spent / whole, now.spent / whole),
             now.balance < 0                     ? UI_RED
             : now.spent <= play->playfield->par ? UI_GOLD
                                                 : UI_BLUE);
    for (int i = 0; i < 2; i++) {
        double x = bar.x + bar.w * play->playfield->par * (1 + 0.5 * i) / whole;
        if (x < bar.x + bar.w)
            canvas_line(canvas, (Spot){x, bar.y - 2}, (Spot){x, bar.y + bar.h + 2}, 2.5, i ? UI_DIM : UI_INK);
    }
    Rect line = rect_cut_top(&body, 22, 2), tally = rect_cut_top(&body, 22, 0);
    ui_stars(ui, rect_centred(rect_cut_right(&line, 56, 4), 56, 17),
             now.spent <= play->playfield->par         ? 3
             : now.spent <= 1.5 * play->playfield->par ? 2
                                                       : 1);
    ui_textf(ui, line, text_coloured(TEXT_CAPTION, UI_INK), tr("Spent %.1f · Par %g"), now.spent, play->playfield->par);
    if (level->coin_count > 0) {
        Rect coins = rect_cut_right(&tally, 70, 0);
        canvas_icon(canvas, ICON_COIN, rect_middle(rect_cut_left(&coins, 22, 4)), 18, UI_GOLD);
        ui_textf(ui, coins, text_aligned(TEXT_CAPTION, ALIGN_RIGHT), "%d / %d", now.coins, level->coin_count);
    }
    ui_textf(ui, tally, TEXT_CAPTION, tr("Score %d"),
             round_to_int(play->playfield->rules.score_per_point * greater(now.balance, 0)) +
                 play->attempt->state.pop_score);
}

static void offer(Play *play, Rect rect, Wish wish, Button button) {
    if (ui_button_with(play->game->ui, rect, button))
        play->wish = wish;
}

static void draw_buttons(Play *play, Rect row) {
    const Sculpt *sculpt = &play->sculpt;
    bool sculpting = play->phase == PLAY_SCULPTING;
    char roll[64];
    snprintf(roll, sizeof roll, play->options.rolls > 0 ? tr("Roll %d of %d") : tr("Roll"), play->rolls_made + 1,
             play->options.rolls);
    offer(play, rect_cut_right(&row, 168, UI_GAP), WISH_RELEASE,
          sculpting ? (Button){.label = roll, .icon = ICON_PLAY, .look = BUTTON_PRIMARY}
                    : (Button){.label = tr("Sculpt"), .icon = ICON_HILL});
    offer(
        play, rect_cut_left(&row, BUTTON, 2 * UI_GAP), WISH_PAUSE,
        (Button){.icon = play->options.is_test ? ICON_PENCIL : ICON_MENU, .tip = tr("Menu"), .shortcut = ACTION_PAUSE});
    play->wishes_speed = false;
    if (sculpting) {
        offer(play, rect_cut_right(&row, BUTTON, UI_GAP), WISH_HINT,
              (Button){
                  .icon = ICON_BULB, .tip = tr("Hint"), .shortcut = ACTION_HINT, .disabled = play->options.rolls > 0});
        offer(play, rect_cut_left(&row, BUTTON, 6), WISH_UNDO,
              (Button){.icon = ICON_UNDO, .tip = tr("Undo"), .shortcut = ACTION_UNDO, .disabled = sculpt->done == 0});
        offer(play, rect_cut_left(&row, BUTTON, 6), WISH_REDO,
              (Button){.icon = ICON_REDO,
                       .tip = tr("Redo"),
                       .shortcut = ACTION_REDO,
                       .disabled = sculpt->done == sculpt->count});
        offer(play, rect_cut_left(&row, BUTTON, UI_GAP), WISH_CLEAR,
              (Button){.icon = ICON_TRASH, .tip = tr("Reset the ground"), .disabled = play->attempt->ground.bent == 0});
    } else {
        ui_button_with(play->game->ui, rect_cut_right(&row, BUTTON, UI_GAP),
                       (Button){.icon = ICON_FAST,
                                .tip = tr("Fast-forward"),
                                .shortcut = ACTION_FAST_FORWARD,
                                .held = &play->wishes_speed});
    }
    const Prompt by_mouse[] = {
        {ACTION_RELEASE, tr("Roll")}, {ACTION_ORBIT, tr("Orbit")}, {ACTION_CONTROLS, tr("Controls")}};
    const Prompt by_keys[] = {{ACTION_RELEASE, tr("Roll")},
                              {ACTION_PICK_RIGHT, tr("Pick")},
                              {ACTION_RAISE, tr("Raise")},
                              {ACTION_LOWER, tr("Lower")},
                              {ACTION_HINT, tr("Hint")}};
    const Prompt rolling[] = {{ACTION_RELEASE, tr("Sculpt")}, {ACTION_FAST_FORWARD, tr("Fast-forward")}};
    if (!sculpting)
        ui_prompts(play->game->ui, row, ALIGN_CENTRE, rolling, COUNT_OF(rolling));
    else if (play->game->input.device == DEVICE_MOUSE)
        ui_prompts(play->game->ui, row, ALIGN_CENTRE, by_mouse, COUNT_OF(by_mouse));
    else
        ui_prompts(play->game->ui, row, ALIGN_CENTRE, by_keys, COUNT_OF(by_keys));
}

static void word_hint(const Play *play, char *text, size_t size) {
    const Hints *hints = &play->hints;
    if (hints->job) {
        snprintf(text, size, "%s", tr("Thinking…"));
    } else if (hints->detail == HINT_ROLL || hints->detail == HINT_NOT_FOUND) {
        snprintf(text, size, "%s",
                 hints->detail == HINT_ROLL ? tr("That should do it. Roll!")
                                            : tr("No way to win was found from here."));
    } else if (hints->detail == HINT_POINT) {
        snprintf(text, size, "%s", tr("Try the ringed point. Ask again for more."));
    } else if (hints->detail == HINT_DIRECTION) {
        snprintf(text, size, "%s",
                 hints->hint.offset > play->attempt->ground.offsets[hints->hint.handle]
                     ? tr("Raise it. Ask again for how far.")
                     : tr("Lower it. Ask again for how far."));
    } else {
        snprintf(text, size, tr("Set it to %+d cm."), hints->hint.offset / OFFSET_PER_CENTIMETRE);
    }
}

// One line over the buttons: a hint, or why the last roll failed.
static void draw_message(Play *play, Rect row) {
    Game *game = play->game;
    bool hinting = play->phase == PLAY_SCULPTING && (play->hints.job || play->hints.detail != HINT_NONE);
    char text[sizeof play->verdict];
    if (hinting)
        word_hint(play, text, sizeof text);
    else
        snprintf(text, sizeof text, "%s", play->verdict);
    if (!*text)
        return;
    double shown = ui_ease(game->ui, "message", 0, 1), opacity = canvas_opacity(game->canvas, shown);
    Rect plate =
        rect_moved(rect_centred(row, lesser(canvas_text_width(game->canvas, TEXT_LABEL, text) + 70, row.w), row.h), 0,
                   12 * (1 - shown));
    canvas_box(game->canvas, plate, UI_RADIUS, colour_fade(UI_NIGHT, 0.85));
    canvas_icon(game->canvas, hinting ? ICON_BULB : ICON_FLAG, rect_middle(rect_cut_left(&plate, 48, 0)), 22,
                hinting ? UI_BLUE : UI_RED);
    ui_text(game->ui, plate, TEXT_LABEL, text);
    canvas_opacity(game->canvas, opacity);
}

void play_draw_hud(Play *play) {
    Game *game = play->game;
    Rect screen = ui_screen(game->ui);
    draw_buttons(play, rect_cut_bottom(&screen, BUTTON, UI_GAP));
    draw_message(play, rect_cut_bottom(&screen, 40, UI_GAP));
    Rect side = rect_cut_right(&screen, PURSE_WIDTH, UI_MARGIN);
    draw_purse(play, rect_cut_top(&side, 132, UI_GAP));
    draw_heading(play, screen);
    lesson_draw(&play->lesson, game, (Rect){side.x - GOALS_OVERHANG, side.y, side.w + GOALS_OVERHANG, side.h});
    if (play->phase == PLAY_ROLLING && play->options.level.blob_count > 0 &&
        play->attempt->state.outcome == OUTCOME_NONE)
        ui_textf(game->ui, rect_cut_bottom(&screen, 34, 0), text_shadowed(TEXT_HEADING), "%.1f m/s",
                 floor(10 * vec3_length(play->attempt->state.balls[0].velocity)) / 10);
}
