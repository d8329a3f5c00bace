// Where players take their seats for Brawl, each by pressing a button. Bots have the others.
#include "base/memory.h"
#include "game/journal.h"
#include "platform/fresh_seed.h"
#include "screens/brawl/seat_names.h"
#include "screens/routes.h"
#include "view/live/brawl_view.h"
#include "view/menus/backdrop.h"

enum { CARD_HEIGHT = 270 };

typedef struct Lobby {
    uint64_t seed;
    BrawlSeat seats[MAX_PLAYERS];
    bool is_crowded;
    double joined_at[MAX_PLAYERS]; // the game's time
} Lobby;

static bool is_human(BrawlSeat seat) {
    return seat.kind == SEAT_DEVICE || seat.kind == SEAT_MOUSE;
}

static bool has_seat(const Lobby *lobby, ControllerId device) {
    for (int i = 0; i < MAX_PLAYERS; i++)
        if (lobby->seats[i].kind == SEAT_DEVICE && lobby->seats[i].device == device)
            return true;
    return false;
}

static void join(Game *game, Lobby *lobby, ControllerId device) {
    for (int i = 0; i < MAX_PLAYERS; i++) {
        if (is_human(lobby->seats[i]))
            continue;
        lobby->seats[i] = (BrawlSeat){SEAT_DEVICE, device};
        lobby->joined_at[i] = game->time;
        audio_cue_step(game->audio, CUE_JOIN, i);
        journal("seat %d taken by %s", i + 1, seat_name(&game->input, device).text);
        input_forget(&game->input); // the same press must not work a button too
        return;
    }
}

static void leave_seat(Lobby *lobby, int index) {
    lobby->seats[index] = (BrawlSeat){.kind = SEAT_EASY_BOT};
    journal("seat %d left", index + 1);
}

static void update(Game *game, void *self, double seconds) {
    (void)seconds;
    Lobby *lobby = self;
    ControllerId joining = seat_joining(&game->input);
    if (joining != CONTROLLER_NONE && !has_seat(lobby, joining))
        join(game, lobby, joining);
    for (int i = 0; i < MAX_PLAYERS; i++) {
        ControllerId device = lobby->seats[i].device;
        if (lobby->seats[i].kind == SEAT_DEVICE &&
            (!seat_is_connected(&game->input, device) || seat_press(&game->input, device, ACTION_BACK).pressed)) {
            leave_seat(lobby, i);
            input_forget(&game->input);
        }
    }
}

static BrawlOptions options_of(const Lobby *lobby) {
    BrawlOptions options = {.setup = {.seed = lobby->seed, .grazers = lobby->is_crowded ? MAX_GRAZERS : USUAL_GRAZERS}};
    for (int i = 0; i < MAX_PLAYERS; i++)
        if (lobby->seats[i].kind != SEAT_EMPTY)
            options.seats[options.setup.players++] = lobby->seats[i];
    return options;
}

// There is one mouse, so whoever had it before is a bot again.
static void choose_kind(Lobby *lobby, int index, SeatKind kind) {
    for (int i = 0; i < MAX_PLAYERS && kind == SEAT_MOUSE; i++)
        if (lobby->seats[i].kind == SEAT_MOUSE)
            leave_seat(lobby, i);
    lobby->seats[index].kind = kind;
}

static void draw_seat_words(Game *game, BrawlSeat seat, Rect box) {
    TextStyle style = text_centred(text_coloured(text_sized(TEXT_BODY, 17), UI_DIM));
    if (seat.kind == SEAT_DEVICE) {
        ui_text(game->ui, rect_cut_top(&box, 28, 0), text_centred(TEXT_LABEL), brawl_seat_name(game, seat).text);
        ui_textf(game->ui, box, style, tr("Hill: %s"), seat_prompt(&game->input, seat.device, ACTION_HEAVE_AHEAD).text);
    } else if (seat.kind == SEAT_MOUSE) {
        ui_text(game->ui, box, style,
                game->input.by_touch ? tr("Left thumb leans, right thumb heaves")
                                     : tr("Left button leans, right button heaves"));
    } else if (!game->input.by_touch) {
        ui_text(game->ui, box, style, tr("Press a button to take this seat"));
    }
}

// `player` is the number that the seat will have in the round.
static void draw_seat(Game *game, Lobby *lobby, int index, int player, Rect card) {
    Ui *ui = game->ui;
    BrawlSeat seat = lobby->seats[index];
    const BallStyle *style = numbered_ball(player);
    canvas_box(game->canvas, card, UI_RADIUS, colour_fade(UI_PANEL, seat.kind == SEAT_EMPTY ? 0.5 : 0.92));
    if (is_human(seat))
        canvas_outline(game->canvas, card, UI_RADIUS, 3, style->colour);
    Rect body = rect_inset(card, 8, 10);
    Rect title = rect_cut_top(&body, 32, 0);
    Spot ball = rect_middle(rect_cut_top(&body, 100, 0));
    if (seat.kind != SEAT_EMPTY) {
        double since = game->time - lobby->joined_at[index];
        if (seat.kind == SEAT_DEVICE)
            ball.y -= 26 * fabs(sin(9 * since)) * exp(-2.5 * since);
        ui_textf(ui, title, text_centred(text_coloured(TEXT_HEADING, style->colour)), tr("Player %d"), player + 1);
        ball_icon_draw(game->canvas, style, ball, is_human(seat) ? 80 : 60);
    }
    Rect control = rect_cut_bottom(&body, UI_ROW, 4);
    draw_seat_words(game, seat, body);
    int kind = seat.kind;
    if (seat.kind == SEAT_DEVICE &&
        ui_button_with(ui, control, (Button){.label = tr("Leave seat"), .look = BUTTON_QUIET}))
        leave_seat(lobby, index);
    else if (seat.kind != SEAT_DEVICE &&
             ui_choice(ui, control, "", brawl_seat_choices(&game->input), SEAT_CHOICE_COUNT, &kind))
        choose_kind(lobby, index, (SeatKind)kind);
}

static void draw_scoring(Game *game, Rect row) {
    static const char *const FEATS[FEAT_COUNT] = {[FEAT_CUP] = TRANSLATABLE("Sink the cup"),
                                                  [FEAT_KNOCK] = TRANSLATABLE("Knock a rival off"),
                                                  [FEAT_POP] = TRANSLATABLE("Pop a blob")};
    for (BrawlFeat feat = 0; feat < FEAT_COUNT; feat++) {
        Rect cell = ui_box(rect_column(row, (int)feat, FEAT_COUNT, UI_GAP), 250, row.h);
        canvas_icon(game->canvas, brawl_feat_icon(feat), rect_middle(rect_cut_left(&cell, 30, 8)), 28, UI_GOLD);
        ui_textf(game->ui, cell, TEXT_LABEL, "%s  +%d", tr(FEATS[feat]), brawl_rules_of(RULES_VERSION)->points[feat]);
    }
}

static void draw_ui(Game *game, void *self) {
    Lobby *lobby = self;
    Ui *ui = game->ui;
    const Input *input = &game->input;
    bool back;
    Rect body = ui_page(ui, tr("Brawl"), NULL, &back);
    int columns = ui_is_narrow(ui) ? MAX_PLAYERS / 2 : MAX_PLAYERS;
    body = ui_box(body, 1040, ui_is_narrow(ui) ? 540 + CARD_HEIGHT : 540);
    draw_scoring(game, rect_cut_top(&body, 40, 16));
    Cells cards = ui_cells(ui, &body, MAX_PLAYERS, columns, CARD_HEIGHT);
    if (!ui_is_low(ui) && !input->by_touch)
        ui_textf(
            ui, rect_cut_top(&body, 56, 8), text_centred(TEXT_BODY),
            tr("To join, press %s on a gamepad, %s for the left of the keyboard or %s for the right. Press again to "
               "start."),
            seat_prompt(input, CONTROLLER_FIRST_GAMEPAD, ACTION_ACCEPT).text,
            seat_prompt(input, CONTROLLER_LEFT_KEYS, ACTION_HEAVE_AHEAD).text,
            seat_prompt(input, CONTROLLER_RIGHT_KEYS, ACTION_HEAVE_AHEAD).text);
    BrawlOptions options = options_of(lobby);
    Rect row = ui_box(rect_cut_bottom(&body, 56, 0), 700, 56);
    Button start = {.label = tr("Start"),
                    .icon = ICON_PLAY,
                    .look = BUTTON_PRIMARY,
                    .preferred = true,
                    .disabled = options.setup.players < MIN_PLAYERS};
    if (ui_button_with(ui, rect_column(row, 1, 2, 30), start)) {
        game->routes->brawl_round(game, options);
        lobby->seed = fresh_seed();
    }
    ui_toggle(ui, rect_column(row, 0, 2, 30), tr("A crowd of blobs"), &lobby->is_crowded);
    for (int i = 0, player = 0; i < MAX_PLAYERS; i++) {
        bool is_empty = lobby->seats[i].kind == SEAT_EMPTY;
        draw_seat(game, lobby, i, player, ui_cell(cards, i));
        if (!is_empty)
            player++;
    }
    if (back)
        game_pop(game);
}

static void draw(Game *game, void *self) {
    (void)self;
    backdrop_draw(game, WORLD_LAGOON);
}

static const Screen SCREEN = {.name = "brawl lobby",
                              .groups = GROUP_MENU,
                              .update = update,
                              .draw = draw,
                              .draw_ui = draw_ui,
                              .shown = screen_play_title_tune,
                              .close = screen_free};

void brawl_open(Game *game, uint64_t seed) {
    Lobby *lobby = NEW(Lobby, 1);
    lobby->seed = seed;
    for (int i = 0; i < MAX_PLAYERS; i++)
        lobby->seats[i].kind = SEAT_EASY_BOT;
    if (game->input.by_touch) // there is no button to join with
        lobby->seats[0].kind = SEAT_MOUSE;
    game_push(game, &SCREEN, lobby);
}
