// Sets a Party up: who plays, on which course, and for how long.
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "screens/party/badge.h"
#include "screens/party/course_choices.h"
#include "screens/party/round.h"
#include "screens/routes.h"
#include "view/menus/backdrop.h"
#include "view/menus/thumbnails.h"

enum { SIDE_WIDTH = 390, SIDE_HEIGHT = 556, CARD_WIDTH = 230, CARD_CAPTION = 58 };

static_assert(sizeof((Settings *)0)->party_names == sizeof((Party *)0)->names, "the settings keep every name");

// The players and the rolls are in the settings, so that the next Party starts from them.
typedef struct PartySetup {
    CourseChoices courses;
    int chosen;
    double first_hole; // from 1
    double hole_count;
    Thumbnails thumbnails;
    Scroll scroll;
} PartySetup;

static void name_the_nameless(Settings *settings) {
    for (int player = 0; player < settings->party_players; player++)
        if (!*settings->party_names[player])
            utf8_copy(settings->party_names[player], PARTY_NAME_SIZE, phrase(tr("Player %d"), player + 1));
}

static void remove_player(Settings *settings, int player) {
    for (int i = player; i + 1 < MAX_PARTY_PLAYERS; i++)
        SDL_memcpy(settings->party_names[i], settings->party_names[i + 1], PARTY_NAME_SIZE);
    settings->party_names[MAX_PARTY_PLAYERS - 1][0] = '\0';
    settings->party_players--;
}

static void draw_players(Game *game, Rect rows) {
    Ui *ui = game->ui;
    Settings *settings = &game->settings;
    int leaving = -1;
    for (int player = 0; player < settings->party_players; player++) {
        Rect row = ui_row(&rows);
        badge_draw(game, player, rect_middle(rect_cut_left(&row, 40, UI_GAP)), 19);
        Rect end = settings->party_players > MIN_PARTY_PLAYERS ? rect_cut_right(&row, UI_ROW, 6) : (Rect){0};
        ui_field(ui, row, "", settings->party_names[player], PARTY_NAME_SIZE);
        if (end.w > 0 &&
            ui_button_with(ui, end, (Button){.icon = ICON_TRASH, .look = BUTTON_QUIET, .tip = tr("Remove")}))
            leaving = player;
    }
    if (settings->party_players < MAX_PARTY_PLAYERS &&
        ui_button_with(ui, ui_row(&rows),
                       (Button){.label = tr("Add a player"), .icon = ICON_PLUS, .look = BUTTON_QUIET}))
        settings->party_players++;
    if (leaving >= 0)
        remove_player(settings, leaving);
    name_the_nameless(settings);
}

static void draw_terms(Game *game, PartySetup *setup, Rect *body) {
    Ui *ui = game->ui;
    int holes = setup->courses.items[setup->chosen].course.hole_count;
    double rolls = game->settings.party_rolls;
    ui_number(ui, ui_row(body), tr("Rolls each"), (Scale){1, MAX_PARTY_ROLLS, 1, "%.0f"}, &rolls);
    game->settings.party_rolls = round_to_int(rolls);
    setup->first_hole = round(lesser(setup->first_hole, holes));
    ui_number(ui, ui_row(body), tr("First hole"), (Scale){1, holes, 1, "%.0f"}, &setup->first_hole);
    double most = lesser(holes - setup->first_hole + 1, MAX_PARTY_HOLES);
    double count = lesser(setup->hole_count, most);
    if (ui_number(ui, ui_row(body), tr("Holes"), (Scale){1, most, 1, "%.0f"}, &count))
        setup->hole_count = round(count);
}

static void start(Game *game, const PartySetup *setup) {
    Party *party = NEW(Party, 1);
    SDL_memcpy(party->names, game->settings.party_names, sizeof party->names);
    party->player_count = game->settings.party_players;
    party->rolls_each = game->settings.party_rolls;
    course_choice_load(&setup->courses.items[setup->chosen], game, (int)setup->first_hole - 1, (int)setup->hole_count,
                       party);
    game_save_settings(game);
    if (party->hole_count > 0)
        party_round_open(game, party);
    free(party);
}

static void draw_course(Game *game, PartySetup *setup, Rect card, int index) {
    Ui *ui = game->ui;
    const CourseChoice *choice = &setup->courses.items[index];
    const char *name = course_choice_name(choice);
    bool is_chosen = index == setup->chosen;
    Touch touch = ui_touch(ui, card, name, false);
    canvas_box(game->canvas, card, UI_RADIUS,
               is_chosen ? UI_GOLD : colour_mix(UI_PANEL, UI_RAISED, 0.4 + 0.6 * touch.glow));
    ui_focus_ring(ui, card, UI_RADIUS, touch);
    Rect picture = rect_inset(card, 6, 6);
    Rect words = rect_inset(rect_cut_bottom(&picture, CARD_CAPTION - 12, 0), 4, 0);
    const Thumbnail *thumbnail = thumbnails_find(&setup->thumbnails, game, course_hole_path(&choice->course, 0).text);
    if (thumbnail && !*thumbnail->fault)
        canvas_picture(game->canvas, picture, UI_RADIUS - 5, thumbnail->picture.texture, colour_hex(0xffffff));
    else
        canvas_box(game->canvas, picture, UI_RADIUS - 5, UI_NIGHT);
    if (is_chosen)
        canvas_icon(game->canvas, ICON_CHECK, rect_middle(rect_cut_right(&words, 26, 4)), 24, UI_NIGHT);
    canvas_text_start(game->canvas, rect_cut_top(&words, 28, 0),
                      text_coloured(TEXT_LABEL, is_chosen ? UI_NIGHT : UI_INK), name);
    ui_textf(ui, words, text_coloured(TEXT_CAPTION, is_chosen ? UI_NIGHT : UI_DIM),
             tr_count("%d hole", "%d holes", choice->course.hole_count), choice->course.hole_count);
    if (touch.pressed)
        setup->chosen = index;
}

static void draw_courses(Game *game, PartySetup *setup, Rect view) {
    Rect body = ui_scroll_begin(game->ui, view, &setup->scroll);
    int columns = (int)(view.w / CARD_WIDTH);
    double height = (rect_column(body, 0, columns, UI_GAP).w - 12) * 9 / 16 + CARD_CAPTION;
    Cells cells = ui_cells(game->ui, &body, setup->courses.count, columns, height);
    for (int i = cells.first; i < cells.end; i++)
        draw_course(game, setup, ui_cell(cells, i), i);
    ui_scroll_end(game->ui, body);
}

static void draw_ui(Game *game, void *self) {
    PartySetup *setup = self;
    Ui *ui = game->ui;
    bool back;
    Rect header;
    Rect body = ui_page(ui, tr("Party"), &header, &back);
    TextStyle note = text_coloured(TEXT_LABEL, UI_DIM);
    note.wrap = note.middle = true;
    ui_text(ui, header, note, tr("Take turns in secret, then watch every ball at once."));
    bool is_low = ui_is_low(ui); // the terms then stand beside the players
    double width = is_low ? lesser(2 * SIDE_WIDTH, body.w - CARD_WIDTH - 2 * UI_GAP) : SIDE_WIDTH;
    Rect side = ui_panel(ui, ui_is_narrow(ui) ? rect_cut_bottom(&body, SIDE_HEIGHT, UI_GAP)
                                              : rect_cut_left(&body, width, UI_GAP));
    ui_text(ui, rect_cut_top(&side, 30, UI_GAP), TEXT_HEADING, tr("Players"));
    Rect players = is_low ? rect_cut_left(&side, side.w / 2, UI_PADDING)
                          : rect_cut_top(&side, MAX_PARTY_PLAYERS * (UI_ROW + UI_GAP), 6);
    draw_players(game, players);
    if (back)
        game_pop(game);
    if (setup->courses.count == 0)
        return;
    draw_terms(game, setup, &side);
    if (ui_button_with(ui, rect_cut_bottom(&side, 60, 0),
                       (Button){.label = tr("Start"), .icon = ICON_PLAY, .look = BUTTON_PRIMARY, .preferred = true}))
        start(game, setup);
    draw_courses(game, setup, body);
}

static void update(Game *game, void *self, double seconds) {
    (void)seconds;
    PartySetup *setup = self;
    course_choices_read_on(&setup->courses);
    thumbnails_work(&setup->thumbnails, game);
}

static void draw(Game *game, void *self) {
    (void)self;
    backdrop_draw(game, WORLD_LAGOON);
}

static void close_setup(Game *game, void *self) {
    (void)game;
    PartySetup *setup = self;
    course_choices_free(&setup->courses);
    thumbnails_free(&setup->thumbnails);
    free(setup);
}

static const Screen SCREEN = {.name = "party",
                              .groups = GROUP_MENU,
                              .update = update,
                              .draw = draw,
                              .draw_ui = draw_ui,
                              .shown = screen_play_title_tune,
                              .close = close_setup};

bool party_on_course_open(Game *game, const char *path) {
    PartySetup *setup = NEW(PartySetup, 1);
    Error error;
    if (path && !course_choices_add(&setup->courses, path, &error)) {
        game_report(game, tr("A file could not be read"), &error);
        free(setup);
        return false;
    }
    if (!path)
        course_choices_list(&setup->courses, game);
    setup->first_hole = 1;
    setup->hole_count = path ? MAX_PARTY_HOLES : 3;
    name_the_nameless(&game->settings);
    game_push(game, &SCREEN, setup);
    return true;
}

void party_open(Game *game) {
    party_on_course_open(game, NULL);
}
