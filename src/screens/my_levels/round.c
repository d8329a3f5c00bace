#include "screens/my_levels/round.h"

#include "base/memory.h"
#include "game/journal.h"
#include "save/custom_holes.h"
#include "screens/my_levels/contents.h"
#include "screens/routes.h"
#include "view/menus/backdrop.h"
#include "view/menus/scorecard.h"

typedef struct Round {
    Contents contents;
    ScorecardHole *holes;
    HoleScore *scores;
    int hole;    // in play, or last played
    World world; // of that hole
    bool is_complete;
    bool is_best;
    Scroll scroll;
} Round;

static Scorecard scorecard_of(const Round *round, int marked_hole) {
    return (Scorecard){round->holes, round->contents.course.hole_count, NULL, 1, round->scores, marked_hole};
}

// The first hole from this one on, and round again, that can be played and is not yet won; or -1.
static int next_to_win(const Round *round, int from) {
    int count = round->contents.course.hole_count;
    for (int i = 0; i < count; i++) {
        int hole = (from + i) % count;
        if (round->scores[hole].stars == 0 && !round->contents.items[hole].is_broken)
            return hole;
    }
    return -1;
}

static void note_total(Game *game, Round *round) {
    if (next_to_win(round, 0) >= 0)
        return;
    Scorecard card = scorecard_of(round, -1);
    int total = scorecard_total(&card, 0).score;
    round->is_complete = true;
    if (progress_note_total(&game->progress, contents_record_id(&round->contents).text, total))
        round->is_best = true;
    journal("course complete, total %d", total);
}

static void won(Game *game, void *owner, const Moves *moves, Result result) {
    (void)moves;
    Round *round = owner;
    HoleScore *score = &round->scores[round->hole];
    if (score->stars == 0 || result.score > score->score)
        *score = (HoleScore){int_max(score->stars, result.stars), result.score, result.spent};
    note_total(game, round);
}

static void play_on(Game *game, void *owner);

static bool play_hole(Game *game, Round *round, int hole, Error *error) {
    const Course *course = &round->contents.course;
    PuzzleOptions options = {.flies = true, .won = won, .owner = round};
    if (!contents_load(&round->contents, game, hole, &options.level, error))
        return false;
    const char *path = round->contents.items[hole].path;
    Path id = custom_hole_id(&game->progress, path, &options.level);
    const char *caption = phrase(tr("Hole %d of %d"), hole + 1, course->hole_count);
    options.id = id.text;
    options.path = course->archive ? NULL : path;
    options.caption = caption;
    options.next = hole + 1 < course->hole_count ? play_on : NULL;
    round->hole = hole;
    round->world = options.level.world;
    journal("hole %d of %d", hole + 1, course->hole_count);
    game->routes->puzzle(game, options);
    return true;
}

// A hole that cannot be read is passed over.
static void play_from(Game *game, Round *round, int hole) {
    Error error;
    for (; hole < round->contents.course.hole_count && !play_hole(game, round, hole, &error); hole++)
        ui_toast(game->ui, ICON_WARNING, tr("Hole %d cannot be read, and is left out."), hole + 1);
}

static void play_on(Game *game, void *owner) {
    Round *round = owner;
    play_from(game, round, round->hole + 1);
}

static void update(Game *game, void *self, double seconds) {
    (void)seconds;
    Round *round = self;
    contents_read_for(&round->contents, game, 0.003);
    for (int i = 0; i < round->contents.course.hole_count; i++)
        round->holes[i] = (ScorecardHole){round->contents.items[i].name, round->contents.items[i].par};
    if (!round->is_complete)
        note_total(game, round); // the holes that were left may have turned out to be unreadable
}

static void draw(Game *game, void *self) {
    backdrop_draw(game, ((Round *)self)->world);
}

static void draw_best(Game *game, const Round *round, Rect row) {
    const Contents *contents = &round->contents;
    const Record *record =
        contents->unread == contents->count ? progress_find(&game->progress, contents_record_id(contents).text) : NULL;
    if (!record || record->total == 0)
        return;
    canvas_icon(game->canvas, ICON_TROPHY, rect_middle(rect_cut_left(&row, 44, 4)), 30, UI_GOLD);
    if (round->is_best)
        ui_textf(game->ui, row, text_coloured(TEXT_HEADING, UI_GREEN), tr("A new best total: %d"), record->total);
    else
        ui_textf(game->ui, row, TEXT_HEADING, tr("Best total: %d"), record->total);
}

static void draw_buttons(Game *game, Round *round, Rect *row, int next) {
    Button forward = {.label = tr("Done"), .icon = ICON_CHECK, .look = BUTTON_PRIMARY, .preferred = true};
    const char *label;
    if (next >= 0) {
        label = phrase(tr("Play hole %d"), next + 1);
        forward.label = label;
        forward.icon = ICON_PLAY;
    }
    if (ui_button_with(game->ui, rect_cut_right(row, 220, UI_GAP), forward)) {
        if (next >= 0)
            play_from(game, round, next);
        else
            game_pop(game);
    }
    // Leaving a hole that is too hard must not end the round.
    int after = next >= 0 ? next_to_win(round, next + 1) : -1;
    if (after != next &&
        ui_button_with(game->ui, rect_cut_right(row, 170, UI_GAP), (Button){.label = tr("Skip it"), .icon = ICON_FAST}))
        play_from(game, round, after);
}

static void draw_ui(Game *game, void *self) {
    Round *round = self;
    Ui *ui = game->ui;
    int next = next_to_win(round, round->hole);
    Scorecard card = scorecard_of(round, next);
    bool back;
    Rect header;
    Rect body = ui_page(ui, tr("Scorecard"), &header, &back);
    canvas_text_start(game->canvas, header, text_coloured(TEXT_HEADING, UI_DIM), round->contents.course.name);
    double height = scorecard_height(game->ui, &card) + UI_ROW + 2 * UI_GAP;
    body = rect_centred(body, lesser(body.w, 860), lesser(body.h, height));
    Rect foot = rect_cut_bottom(&body, UI_ROW, 2 * UI_GAP);
    draw_buttons(game, round, &foot, next);
    draw_best(game, round, foot);
    int chosen = scorecard_draw(game, body, &card, &round->scroll, true);
    Error error;
    if (chosen >= 0 && !play_hole(game, round, chosen, &error))
        game_report(game, tr("A file could not be read"), &error);
    if (back)
        game_pop(game);
}

static void shown(Game *game, void *self) {
    screen_play_title_tune(game, self);
    update(game, self, 0);
}

static void close_round(Game *game, void *self) {
    (void)game;
    Round *round = self;
    contents_free(&round->contents);
    free(round->holes);
    free(round->scores);
    free(round);
}

static const Screen SCREEN = {.name = "scorecard",
                              .groups = GROUP_MENU,
                              .update = update,
                              .draw = draw,
                              .draw_ui = draw_ui,
                              .shown = shown,
                              .close = close_round};

void round_open(Game *game, const char *course_path, int first_hole) {
    Round *round = NEW(Round, 1);
    Error error;
    if (!contents_open(&round->contents, course_path, &error)) {
        game_report(game, tr("A file could not be read"), &error);
        free(round);
        return;
    }
    round->holes = NEW(ScorecardHole, round->contents.course.hole_count);
    round->scores = NEW(HoleScore, round->contents.course.hole_count);
    game_push(game, &SCREEN, round);
    play_from(game, round, first_hole);
}
