#include "view/menus/scorecard.h"

enum { LINE_HEIGHT = 34, NUMBER_WIDTH = 52, FIGURE_WIDTH = 84, STARS_WIDTH = 66 };

HoleScore scorecard_total(const Scorecard *card, int player) {
    HoleScore total = {0};
    for (int hole = 0; hole < card->hole_count; hole++) {
        HoleScore one = card->scores[hole * card->player_count + player];
        total.stars += one.stars;
        total.score = (int)lesser((double)total.score + one.score, INT32_MAX);
        total.spent += one.spent;
    }
    return total;
}

// On a narrow screen, a Party's scores stand under the hole's name.
static bool is_stacked(const Ui *ui, const Scorecard *card) {
    return card->players && ui_is_narrow(ui);
}

static double line_height(const Ui *ui, const Scorecard *card) {
    return is_stacked(ui, card) ? 2 * LINE_HEIGHT : LINE_HEIGHT;
}

static double hole_height(const Ui *ui, const Scorecard *card) {
    return ui_finger_size(ui, line_height(ui, card), UI_GAP);
}

double scorecard_height(const Ui *ui, const Scorecard *card) {
    return 2 * (UI_PADDING + line_height(ui, card)) + card->hole_count * (hole_height(ui, card) + UI_GAP) + 3 * UI_GAP;
}

// The boxes of one line.
typedef struct Line {
    Rect number, name, par, spent;
    Rect players; // in equal columns
} Line;

static Line lay_out(const Ui *ui, const Scorecard *card, Rect row) {
    Line line = {0};
    rect_cut_right(&row, UI_GAP, 0);
    if (is_stacked(ui, card))
        line.players = rect_cut_bottom(&row, LINE_HEIGHT, 0);
    line.number = rect_cut_left(&row, ui_is_narrow(ui) ? 0.6 * NUMBER_WIDTH : NUMBER_WIDTH, UI_GAP);
    double widest = FIGURE_WIDTH + STARS_WIDTH + 2 * UI_GAP;
    if (!is_stacked(ui, card))
        line.players = rect_cut_right(&row, lesser(card->player_count * widest, 0.68 * row.w), 0);
    double width = lesser(FIGURE_WIDTH, 0.27 * row.w);
    if (!card->players)
        line.spent = rect_cut_right(&row, width, UI_GAP / 2.0);
    line.par = rect_cut_right(&row, 0.76 * width, 0);
    line.name = row;
    return line;
}

// Gives the box for a player's score, and that for their stars.
static Rect player_boxes(const Scorecard *card, const Line *line, int player, Rect *stars) {
    Rect cell = rect_column(line->players, player, card->player_count, 0);
    double width = lesser(STARS_WIDTH, 0.36 * cell.w);
    rect_cut_left(&cell, UI_GAP, 0);
    *stars = rect_centred(rect_cut_right(&cell, width, 8), width, 0.3 * width);
    return cell;
}

static void draw_heading(Ui *ui, const Scorecard *card, Rect row) {
    Line line = lay_out(ui, card, row);
    TextStyle right = text_aligned(TEXT_CAPTION, ALIGN_RIGHT);
    ui_text(ui, line.name, TEXT_CAPTION, tr("Hole"));
    ui_text(ui, line.par, right, tr("Par"));
    if (!card->players) {
        Rect stars;
        ui_text(ui, line.spent, right, tr("Spent"));
        ui_text(ui, player_boxes(card, &line, 0, &stars), right, tr("Score"));
        return;
    }
    for (int player = 0; player < card->player_count; player++)
        ui_text(ui, rect_inset(rect_column(line.players, player, card->player_count, 0), 4, 0),
                text_coloured(right, UI_INK), card->players[player]);
}

static bool draw_hole(Game *game, const Scorecard *card, int hole, Rect row, bool can_choose) {
    Ui *ui = game->ui;
    bool is_marked = hole == card->marked_hole;
    Touch touch = can_choose ? ui_touch(ui, row, card->holes[hole].name, false) : (Touch){0};
    canvas_box(game->canvas, row, 8, colour_fade(UI_RAISED, (is_marked ? 0.8 : 0.3) + 0.2 * touch.glow));
    ui_focus_ring(ui, row, 8, touch);
    Line line = lay_out(ui, card, row);
    TextStyle right = text_aligned(TEXT_LABEL, ALIGN_RIGHT);
    ui_textf(ui, line.number, text_centred(text_coloured(TEXT_LABEL, is_marked ? UI_GOLD : UI_DIM)), "%d", hole + 1);
    canvas_text_start(game->canvas, line.name, TEXT_LABEL, card->holes[hole].name);
    ui_textf(ui, line.par, text_coloured(right, UI_DIM), "%g", card->holes[hole].par);
    for (int player = 0; player < card->player_count; player++) {
        HoleScore score = card->scores[hole * card->player_count + player];
        Rect stars;
        Rect figure = player_boxes(card, &line, player, &stars);
        ui_stars(ui, stars, score.stars);
        if (score.stars > 0)
            ui_textf(ui, figure, right, "%d", score.score);
        else
            ui_text(ui, figure, text_coloured(right, UI_DIM), "–");
        if (score.stars > 0 && !card->players)
            ui_textf(ui, line.spent, right, "%.1f", score.spent);
    }
    return touch.pressed;
}

static void draw_totals(Game *game, const Scorecard *card, Rect row) {
    Ui *ui = game->ui;
    Line line = lay_out(ui, card, row);
    TextStyle gold = text_coloured(TEXT_LABEL, UI_GOLD);
    TextStyle right = text_aligned(gold, ALIGN_RIGHT);
    double par = 0;
    for (int hole = 0; hole < card->hole_count; hole++)
        par += card->holes[hole].par;
    ui_text(ui, line.name, gold, tr("Total"));
    ui_textf(ui, line.par, right, "%g", par);
    for (int player = 0; player < card->player_count; player++) {
        HoleScore total = scorecard_total(card, player);
        Rect stars;
        ui_textf(ui, player_boxes(card, &line, player, &stars), right, "%d", total.score);
        stars = rect_centred(stars, stars.w, row.h);
        canvas_icon(game->canvas, ICON_STAR, rect_middle(rect_cut_right(&stars, 20, 2)), 20, UI_GOLD);
        ui_textf(ui, stars, right, "%d", total.stars);
        if (!card->players)
            ui_textf(ui, line.spent, right, "%.1f", total.spent);
    }
}

int scorecard_draw(Game *game, Rect panel, const Scorecard *card, Scroll *scroll, bool can_choose) {
    Ui *ui = game->ui;
    Rect view = ui_panel(ui, panel);
    Rect heading = rect_cut_top(&view, line_height(ui, card), 0);
    Rect totals = rect_cut_bottom(&view, line_height(ui, card), UI_GAP);
    Rect body = ui_scroll_begin(ui, view, scroll);
    heading.x = totals.x = body.x;
    heading.w = totals.w = body.w;
    Cells cells = ui_cells(ui, &body, card->hole_count, 1, hole_height(ui, card));
    int chosen = -1;
    for (int hole = cells.first; hole < cells.end; hole++)
        if (draw_hole(game, card, hole, ui_cell(cells, hole), can_choose))
            chosen = hole;
    ui_scroll_end(ui, body);
    draw_heading(ui, card, heading);
    draw_totals(game, card, totals);
    return chosen;
}
