#include "screens/brawl/podium.h"

#include "view/live/brawl_view.h"

enum { STEP_WIDTH = 190 };

static void draw_step(Game *game, Rect column, const Brawl *brawl, int player, const char *name, double age) {
    Ui *ui = game->ui;
    int place = brawl_place_of(brawl, player);
    brawl_feats_draw(game, rect_cut_bottom(&column, 26, 4), &brawl->players[player]);
    Rect step = rect_cut_bottom(&column, 56 + 44 * (MAX_PLAYERS - place) * smooth_step(age / 0.8), 4);
    Colour colour = place == 1 ? UI_GOLD : UI_RAISED;
    canvas_gradient(game->canvas, step, 10, colour, colour_shade(colour, 0.75));
    ui_textf(ui, rect_cut_top(&step, 56, 0), text_centred(text_coloured(TEXT_TITLE, place == 1 ? UI_NIGHT : UI_INK)),
             "%d", brawl->players[player].score);
    ui_textf(ui, rect_cut_bottom(&column, 26, 2), text_centred(text_sized(TEXT_LABEL, 18)), "%d · %s", player + 1,
             name);
    Spot ball = rect_middle(rect_cut_bottom(&column, 64, 0));
    if (place == 1) {
        ball.y -= 12 * fabs(sin(4 * age));
        canvas_icon(game->canvas, ICON_CROWN, (Spot){ball.x, ball.y - 44}, 40, UI_GOLD);
    }
    ball_icon_draw(game->canvas, numbered_ball(player), ball, 60);
}

void podium_draw(Game *game, Rect room, const Brawl *brawl, const char *const *names, const int *wins, double age) {
    Ui *ui = game->ui;
    int players = brawl->setup.players;
    int winners = 0;
    int winner = 0;
    for (int i = 0; i < players; i++) {
        if (brawl_place_of(brawl, i) == 1) {
            winners++;
            winner = i;
        }
    }
    Rect title = rect_cut_top(&room, 64, 0);
    TextStyle style = text_centred(text_sized(TEXT_TITLE, 52));
    if (winners == 1)
        ui_textf(ui, title, text_coloured(style, numbered_ball(winner)->colour), tr("Player %d wins!"), winner + 1);
    else
        ui_text(ui, title, style, tr("A tie!"));
    room = ui_box(room, STEP_WIDTH * players, room.h);
    for (int i = 0; i < players; i++) {
        Rect column = rect_column(room, i, players, UI_GAP);
        ui_textf(ui, rect_cut_bottom(&column, 24, 0), text_centred(TEXT_CAPTION), tr("Rounds won: %d"), wins[i]);
        draw_step(game, column, brawl, i, names[i], age);
    }
}
