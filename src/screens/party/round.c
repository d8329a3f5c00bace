#include "screens/party/round.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "game/journal.h"
#include "game/routes.h"
#include "screens/party/badge.h"
#include "screens/party/reveal.h"
#include "view/menus/backdrop.h"

enum { PODIUM_HEIGHT = 270 };

// What the screen shows is settled as it comes to the top, so that it does not change while fading out.
typedef struct PartyRound {
    Party party;
    bool shows_scores;
    int player_called;
    Scroll scroll;
} PartyRound;

static bool is_last_hole(const Party *party) {
    return party->hole + 1 == party->hole_count;
}

static void shown(Game *game, void *self) {
    PartyRound *round = self;
    const Party *party = &round->party;
    bool showed_scores = round->shows_scores;
    round->shows_scores = party->turns_taken == party->player_count;
    round->player_called = party_player_up(party);
    audio_play_tune(game->audio, (Tune)party->levels[party->hole].world);
    if (!round->shows_scores) {
        journal("party: %s is up on hole %d", party->names[round->player_called], party->hole + 1);
    } else if (is_last_hole(party) && !showed_scores) {
        audio_cue(game->audio, CUE_HIGH_SCORE);
        for (int player = 0; player < party->player_count; player++)
            journal("party: %s is placed %d", party->names[player], party_place(party, player));
    }
}

static void note_roll(Game *game, void *self, const Moves *moves) {
    (void)game;
    party_note_roll(&((PartyRound *)self)->party, moves);
}

static void end_turn(Game *game, void *self) {
    PartyRound *round = self;
    if (party_end_turn(&round->party))
        reveal_open(game, &round->party);
}

static void start_turn(Game *game, PartyRound *round) {
    const Party *party = &round->party;
    const PartyTurn *turn = &party->turns[round->player_called];
    const char *caption =
        phrase(tr("%s · hole %d of %d"), party->names[round->player_called], party->hole + 1, party->hole_count);
    game->routes->puzzle(game,
                         (PuzzleOptions){.level = level_copy(&party->levels[party->hole]),
                                         .caption = caption,
                                         .moves = turn->roll_count > 0 ? &turn->rolls[turn->roll_count - 1] : NULL,
                                         .flies = true,
                                         .rolls = party_rolls_left(party),
                                         .released = note_roll,
                                         .next = end_turn,
                                         .owner = round});
}

static void pass(Game *game, PartyRound *round) {
    end_turn(game, round);
    if (round->party.turns_taken < round->party.player_count)
        shown(game, round);
}

static void draw_call(Game *game, PartyRound *round) {
    Ui *ui = game->ui;
    const Party *party = &round->party;
    int player = round->player_called;
    int rolls_left = party->rolls_each - party->turns[player].roll_count;
    Rect body = ui_panel(ui, ui_box(ui_screen(ui), 620, 470));
    ui_textf(ui, rect_cut_top(&body, 24, 0), text_centred(text_coloured(TEXT_CAPTION, UI_GOLD)), tr("Hole %d of %d"),
             party->hole + 1, party->hole_count);
    ui_text(ui, rect_cut_top(&body, 36, 18), text_centred(TEXT_HEADING), party->levels[party->hole].name);
    badge_draw(game, player, rect_middle(rect_cut_top(&body, 112, 12)), 54 * ui_ease(ui, party->names[player], 0.3, 1));
    ui_textf(ui, rect_cut_top(&body, 54, 6), text_centred(text_coloured(TEXT_TITLE, badge_colour(player))),
             tr("Your turn, %s"), party->names[player]);
    ui_textf(ui, rect_cut_top(&body, 28, 2), text_centred(TEXT_LABEL),
             tr_count("You have %d roll.", "You have %d rolls, and the best one counts.", rolls_left), rolls_left);
    ui_text(ui, rect_cut_top(&body, 28, 0), text_centred(text_coloured(TEXT_LABEL, UI_DIM)),
            tr("Everyone else, look away!"));
    Rect row = rect_cut_bottom(&body, 56, 0);
    Button ready = {.label = tr("Ready"),
                    .icon = ICON_PLAY,
                    .look = BUTTON_PRIMARY,
                    .preferred = true,
                    .disabled = rolls_left == 0};
    if (ui_button_with(ui, rect_cut_right(&row, 0.6 * row.w, UI_GAP), ready))
        start_turn(game, round);
    if (ui_button(ui, row, rolls_left < party->rolls_each ? tr("End my turn") : tr("Pass")))
        pass(game, round);
}

static void draw_step(Game *game, const Party *party, Rect column, int player) {
    Ui *ui = game->ui;
    int place = party_place(party, player);
    double height = (150 - 26 * place) * ui_ease(ui, "podium", 0.2, 1);
    Rect step = rect_cut_bottom(&column, height, 4);
    Colour colour = place == 1 ? UI_GOLD : UI_RAISED;
    canvas_gradient(game->canvas, step, 10, colour, colour_shade(colour, 0.75));
    ui_textf(ui, rect_cut_top(&step, lesser(step.h, 46), 0),
             text_centred(text_coloured(TEXT_TITLE, place == 1 ? UI_NIGHT : UI_INK)), "%d", place);
    ui_text(ui, rect_cut_bottom(&column, 28, 2), text_shadowed(text_centred(TEXT_LABEL)), party->names[player]);
    Spot middle = rect_middle(rect_cut_bottom(&column, 56, 0));
    if (place == 1)
        middle.y -= 8 * fabs(sin(4 * game->time));
    badge_draw(game, player, middle, 26);
}

static void draw_podium(Game *game, const Party *party, Rect room) {
    int winner = 0;
    int winners = 0;
    for (int player = 0; player < party->player_count; player++) {
        if (party_place(party, player) == 1) {
            winner = player;
            winners++;
        }
    }
    Rect title = rect_cut_top(&room, 50, 0);
    if (winners == 1)
        ui_textf(game->ui, title, text_shadowed(text_centred(TEXT_TITLE)), tr("%s wins!"), party->names[winner]);
    else
        ui_text(game->ui, title, text_shadowed(text_centred(TEXT_TITLE)), tr("A tie!"));
    room = ui_box(room, 170 * party->player_count, room.h);
    for (int player = 0; player < party->player_count; player++)
        draw_step(game, party, rect_column(room, player, party->player_count, UI_GAP), player);
}

static void draw_scorecard(Game *game, PartyRound *round, Rect room) {
    const Party *party = &round->party;
    ScorecardHole holes[MAX_PARTY_HOLES];
    const char *names[MAX_PARTY_PLAYERS];
    for (int hole = 0; hole < party->hole_count; hole++)
        holes[hole] = (ScorecardHole){party->levels[hole].name, level_par(&party->levels[hole])};
    for (int player = 0; player < party->player_count; player++)
        names[player] = party->names[player];
    Scorecard card = {holes, party->hole_count, names, party->player_count, party->scores, party->hole};
    room.h = lesser(room.h, scorecard_height(game->ui, &card));
    scorecard_draw(game, room, &card, &round->scroll, false);
}

static void draw_scores(Game *game, PartyRound *round) {
    Ui *ui = game->ui;
    Party *party = &round->party;
    Rect bounds = canvas_bounds(game->canvas);
    canvas_sweep(game->canvas, bounds, colour_fade(UI_NIGHT, 0.5), colour_fade(UI_NIGHT, 0.5));
    bool is_over = is_last_hole(party);
    ui_need_room(ui, 0, is_over ? 640 : 0);
    Rect screen = ui_box(ui_screen(ui), 900, ui_screen(ui).h);
    Rect row = ui_box(rect_inset(rect_cut_bottom(&screen, 56, UI_GAP), 62, 0), 560, 56);
    if (is_over)
        draw_podium(game, party, rect_cut_top(&screen, PODIUM_HEIGHT, UI_GAP));
    else
        ui_text(ui, rect_cut_top(&screen, 70, UI_GAP), text_shadowed(text_centred(TEXT_TITLE)), tr("Scorecard"));
    draw_scorecard(game, round, screen);
    if (is_over && ui_button(ui, rect_cut_left(&row, 0.4 * row.w, UI_GAP), tr("Done")))
        game_pop(game);
    Button onward = {.label = is_over ? tr("Play again") : tr("Next hole"),
                     .icon = is_over ? ICON_RETRY : ICON_PLAY,
                     .look = BUTTON_PRIMARY,
                     .preferred = true};
    if (!ui_button_with(ui, row, onward))
        return;
    if (is_over)
        party_restart(party);
    else
        party_next_hole(party);
    shown(game, round);
}

static void draw_ui(Game *game, void *self) {
    PartyRound *round = self;
    if (round->shows_scores)
        draw_scores(game, round);
    else
        draw_call(game, round);
    Rect screen = ui_screen(game->ui);
    Rect bottom = rect_cut_bottom(&screen, 52, 0);
    Button menu = {.icon = ICON_MENU, .tip = tr("Menu"), .shortcut = ACTION_BACK};
    if (ui_button_with(game->ui, rect_cut_left(&bottom, 52, 0), menu) || ui_back(game->ui))
        game->routes->pause(game, (PauseMenu){.title = TRANSLATABLE("Party")});
}

static void draw(Game *game, void *self) {
    const Party *party = &((PartyRound *)self)->party;
    backdrop_draw(game, party->levels[party->hole].world);
}

static void close_round(Game *game, void *self) {
    (void)game;
    party_free(&((PartyRound *)self)->party);
    free(self);
}

static const Screen SCREEN = {.name = "party round",
                              .groups = GROUP_MENU,
                              .draw = draw,
                              .draw_ui = draw_ui,
                              .shown = shown,
                              .close = close_round};

void party_round_open(Game *game, const Party *party) {
    PartyRound *round = NEW(PartyRound, 1);
    round->party = *party;
    game_push(game, &SCREEN, round);
}
