// During a roll: the time that is left, and each ball's speed.
#include "screens/puzzle/hud/hud.h"

static void draw_speed(const Puzzle *puzzle, const Ball *ball, Rect box) {
    Game *game = puzzle->game;
    const BallStyle *style = moment_ball_style(&puzzle->view.moment, ball->index);
    Spot middle = rect_middle(rect_cut_left(&box, 18, 4));
    canvas_icon(game->canvas, ICON_BALL, middle, 18, style->colour);
    canvas_icon(game->canvas, style->icon, middle, 18, style->second);
    if (ball->outcome == OUTCOME_HOLED)
        canvas_icon(game->canvas, ICON_CHECK, rect_middle(rect_cut_left(&box, 20, 0)), 18, UI_GREEN);
    else if (ball->phase == BALL_ROLLING)
        ui_textf(game->ui, box, text_coloured(TEXT_CAPTION, UI_INK), tr("%.1f m/s"),
                 floor(10 * vec3_length(ball->velocity)) / 10);
}

void hud_draw_clock(const Puzzle *puzzle, Rect box) {
    Game *game = puzzle->game;
    const Attempt *attempt = puzzle->attempt;
    double left = roll_time_left(attempt);
    bool is_short = left < CLOCK_WARNING && attempt->state.outcome != OUTCOME_HOLED;
    Rect body = hud_plate(game->canvas, box);
    for (int i = attempt->state.ball_count - 1; i >= 0; i--)
        draw_speed(puzzle, &attempt->state.balls[i], rect_cut_right(&body, 90, 0));
    canvas_icon(game->canvas, ICON_CLOCK, rect_middle(rect_cut_left(&body, 20, 6)), 20, is_short ? UI_RED : UI_DIM);
    ui_textf(game->ui, rect_cut_left(&body, 96, 4), text_coloured(TEXT_CAPTION, is_short ? UI_RED : UI_INK),
             tr("%.0f s left"), ceil(left));
    ui_meter(game->ui, rect_centred(body, body.w - 28, 8), left / attempt->playfield->level->time_limit,
             is_short ? UI_RED : UI_BLUE);
}
