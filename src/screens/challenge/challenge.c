// A hole that came as a code. With the sender's edit in it, it is a challenge: the score to beat is worked out here,
// and the edit is shown only once the player has won.
#include <string.h>

#include "base/memory.h"
#include "campaign/shared_hole.h"
#include "game/journal.h"
#include "level/write.h"
#include "platform/clipboard.h"
#include "platform/jobs/job.h"
#include "replay/replay.h"
#include "save/custom_holes.h"
#include "screens/routes.h"
#include "share/fingerprint.h"
#include "share/organise.h"
#include "sim/roll.h"
#include "view/files/sharing.h"
#include "view/menus/backdrop.h"
#include "view/menus/thumbnails.h"

typedef struct Challenge {
    const Campaign *campaign;
    char *code;
    Path folder;          // in which to keep the hole
    bool starts_at_once;  // rather than show this screen first
    Job *job;             // runs the generator, if any; then reads the code; NULL once that is taken in
    Generator *generator; // if the code names a generated hole, until the code is read
    bool is_generating;
    bool is_read;
    Error error;
    SharedHole shared;
    Result theirs; // not won, unless it is a challenge

    Path id;
    Result mine; // the best so far
    Moves my_edit;
    bool is_kept;
    Thumbnails thumbnails;
} Challenge;

static bool is_same_edit(const Level *level, const Moves *a, const Moves *b) {
    size_t count = (size_t)lattice_count(&level->lattice);
    int32_t *offsets = NEW(int32_t, 2 * count);
    moves_to_offsets(a, &level->lattice, level->ranges, offsets);
    moves_to_offsets(b, &level->lattice, level->ranges, offsets + count);
    bool is_same = memcmp(offsets, offsets + count, count * sizeof *offsets) == 0;
    free(offsets);
    return is_same;
}

static bool generate_step(void *generator) {
    return generator_step(generator);
}

// Reads the code, and rolls the sender's edit.
static bool read_step(void *data) {
    Challenge *challenge = data;
    SharedHole *shared = &challenge->shared;
    challenge->is_read =
        shared_hole_read(challenge->campaign, challenge->code, challenge->generator, shared, &challenge->error);
    challenge->generator = NULL;
    if (challenge->is_read && shared->has_edit)
        challenge->theirs = roll_moves(&shared->level, &shared->edit);
    return true;
}

static void note_win(Game *game, void *owner, const Moves *moves, Result result) {
    (void)game;
    Challenge *challenge = owner;
    if (!result.won || (challenge->mine.won && result.score <= challenge->mine.score))
        return;
    challenge->mine = result;
    moves_free(&challenge->my_edit);
    challenge->my_edit = moves_copy(moves);
}

static void translate(char **words) {
    char *translated = string_copy(**words ? tr(*words) : "");
    free(*words);
    *words = translated;
}

static void play(Game *game, Challenge *challenge) {
    const char *caption = phrase(tr("Score to beat: %d"), challenge->theirs.score);
    PuzzleOptions options = {.level = level_copy(&challenge->shared.level),
                             .id = challenge->id.text,
                             .caption = challenge->theirs.won ? caption : NULL,
                             .flies = true,
                             .won = note_win,
                             .owner = challenge};
    // Hints come from the solution, and would give the sender's edit away.
    Level *level = &options.level;
    if (challenge->theirs.won && level->has_solution &&
        is_same_edit(level, &level->solution, &challenge->shared.edit)) {
        level->par = level_par(level);
        level->has_par = true;
        level->has_solution = false;
        moves_free(&level->solution);
    }
    game->routes->puzzle(game, options);
}

static void take_in(Game *game, Challenge *challenge) {
    SharedHole *shared = &challenge->shared;
    if (shared->hole) {
        translate(&shared->level.name);
        translate(&shared->level.text);
    }
    challenge->id = *shared->id ? path_format("%s", shared->id) : custom_hole_id(&game->progress, NULL, &shared->level);
    const Record *record = progress_find(&game->progress, challenge->id.text);
    if (record && record->stars > 0 && record->best.level == level_fingerprint(&shared->level))
        note_win(game, challenge, &record->best.moves, roll_moves(&shared->level, &record->best.moves));
    if (challenge->theirs.won)
        journal("challenge to beat %d", challenge->theirs.score);
    if (challenge->starts_at_once)
        play(game, challenge);
}

static void update(Game *game, void *self, double seconds) {
    (void)seconds;
    Challenge *challenge = self;
    if (challenge->job && job_is_done(challenge->job)) {
        job_end(challenge->job);
        challenge->job = NULL;
        if (challenge->is_generating) {
            challenge->is_generating = false;
            challenge->job = job_start_steps(read_step, challenge);
        } else if (challenge->is_read) {
            take_in(game, challenge);
        } else {
            game_report(game, tr("The code cannot be used"), &challenge->error);
            game_pop(game);
        }
    }
    if (*challenge->thumbnails.wanted.text)
        thumbnails_add(&challenge->thumbnails, game, &challenge->shared.level, "");
}

static bool is_ready(const Challenge *challenge) {
    return !challenge->job && challenge->is_read;
}

static void draw(Game *game, void *self) {
    const Challenge *challenge = self;
    backdrop_draw(game, is_ready(challenge) ? challenge->shared.level.world : WORLD_MEADOW);
}

static void keep(Game *game, Challenge *challenge) {
    const Level *level = &challenge->shared.level;
    Path path = unused_level_path(challenge->folder.text, level->name);
    Text text = {0};
    level_write(level, &text);
    challenge->is_kept = game_save(game, path.text, &text);
    text_free(&text);
    if (!challenge->is_kept)
        return;
    ui_toast(game->ui, ICON_SAVE, "%s", tr("It is now in My levels."));
    journal("saved %s", path.text);
}

static void draw_score(Ui *ui, Rect box, const char *label, Result result, Colour colour) {
    ui_text(ui, rect_cut_top(&box, 24, 0), text_centred(TEXT_CAPTION), label);
    TextStyle style = text_centred(text_coloured(text_sized(TEXT_TITLE, 52), result.won ? colour : UI_RAISED));
    ui_textf(ui, rect_cut_top(&box, 62, 4), style, result.won ? "%d" : "–", result.score);
    ui_stars(ui, rect_cut_top(&box, 24, 0), result.stars);
}

static const char *verdict_of(const Challenge *challenge) {
    if (!challenge->theirs.won)
        return challenge->shared.has_edit ? tr("The sender's edit does not win. Can you?") : "";
    if (!challenge->mine.won)
        return tr("Win the hole to see how they did it.");
    if (challenge->mine.score == challenge->theirs.score)
        return tr("It is a tie.");
    return challenge->mine.score > challenge->theirs.score ? tr("You are ahead. Send it back!")
                                                           : tr("They are still ahead.");
}

static void draw_scores(Game *game, const Challenge *challenge, Rect *body) {
    Rect row = rect_cut_top(body, 118, UI_GAP);
    bool leads = challenge->mine.score > challenge->theirs.score;
    if (challenge->theirs.won) {
        draw_score(game->ui, rect_column(row, 0, 2, UI_GAP), tr("Score to beat"), challenge->theirs, UI_GOLD);
        row = rect_column(row, 1, 2, UI_GAP);
    }
    draw_score(game->ui, row, tr("Your best"), challenge->mine, leads ? UI_GREEN : UI_INK);
    ui_text(game->ui, rect_cut_top(body, 28, 0), text_centred(text_sized(TEXT_LABEL, 18)), verdict_of(challenge));
}

static void draw_buttons(Game *game, Challenge *challenge, Rect body) {
    Ui *ui = game->ui;
    const SharedHole *shared = &challenge->shared;
    bool has_won = challenge->mine.won;
    if (ui_button_with(ui, ui_row(&body),
                       (Button){.label = has_won ? tr("Play again") : tr("Play"),
                                .icon = ICON_PLAY,
                                .look = BUTTON_PRIMARY,
                                .preferred = true}))
        play(game, challenge);
    if (challenge->theirs.won &&
        ui_button_with(
            ui, ui_row(&body),
            (Button){.label = tr("Watch their roll"), .icon = has_won ? ICON_EYE : ICON_LOCK, .disabled = !has_won}))
        game->routes->replay_viewer(game, replay_of_puzzle(&shared->level, &shared->edit), shared->level.name);
    if (ui_button_with(ui, ui_row(&body),
                       (Button){.label = tr("Answer with a challenge"), .icon = ICON_TROPHY, .disabled = !has_won}))
        copy_hole_code(game, challenge->id.text, &shared->level, &challenge->my_edit);
    if (!shared->hole && ui_button_with(ui, ui_row(&body),
                                        (Button){.label = tr("Keep the hole"),
                                                 .icon = challenge->is_kept ? ICON_CHECK : ICON_SAVE,
                                                 .disabled = challenge->is_kept}))
        keep(game, challenge);
}

static void draw_hole(Game *game, Challenge *challenge, Rect body) {
    const Level *level = &challenge->shared.level;
    const Thumbnail *thumbnail = thumbnails_find(&challenge->thumbnails, game, CODE_NAME);
    Rect picture = rect_cut_top(&body, body.w * 9 / 16, UI_GAP);
    canvas_box(game->canvas, picture, UI_RADIUS, UI_NIGHT);
    if (thumbnail && !*thumbnail->fault)
        canvas_picture(game->canvas, picture, UI_RADIUS, thumbnail->picture.texture, colour_hex(0xffffff));
    canvas_text_start(game->canvas, rect_cut_top(&body, 36, 0), TEXT_HEADING, level->name);
    if (*level->author)
        canvas_text_start(game->canvas, rect_cut_top(&body, 24, 4), text_coloured(TEXT_CAPTION, UI_GOLD),
                          phrase(tr("By %s"), level->author));
    ui_text(game->ui, body, text_coloured(text_sized(TEXT_BODY, 17), UI_DIM), level->text);
}

static void draw_ui(Game *game, void *self) {
    Challenge *challenge = self;
    bool back;
    const char *title = is_ready(challenge) && challenge->theirs.won ? tr("A challenge") : tr("A shared hole");
    Rect room = ui_page(game->ui, title, NULL, &back);
    if (is_ready(challenge)) {
        bool is_narrow = ui_is_narrow(game->ui);
        Rect body = ui_panel(game->ui, is_narrow ? ui_box(room, 520, 860) : ui_box(room, 900, 450));
        draw_hole(game, challenge, is_narrow ? rect_cut_top(&body, 400, UI_GAP) : rect_cut_left(&body, 480, 24));
        draw_scores(game, challenge, &body);
        rect_cut_top(&body, 2 * UI_GAP, 0);
        draw_buttons(game, challenge, body);
    } else {
        ui_spinner(game->ui, rect_middle(room), 16);
    }
    if (back)
        game_pop(game);
}

static void close_challenge(Game *game, void *self) {
    (void)game;
    Challenge *challenge = self;
    job_end(challenge->job);
    generator_destroy(challenge->generator);
    thumbnails_free(&challenge->thumbnails);
    shared_hole_free(&challenge->shared);
    moves_free(&challenge->my_edit);
    free(challenge->code);
    free(challenge);
}

static const Screen SCREEN = {.name = "challenge",
                              .groups = GROUP_MENU,
                              .update = update,
                              .draw = draw,
                              .draw_ui = draw_ui,
                              .shown = screen_play_title_tune,
                              .close = close_challenge};

// The code's letters are checked at once, so that the usual faults open no screen.
static bool open_code(Game *game, const char *text, const char *folder, bool starts_at_once) {
    Code code;
    Error error;
    if (!code_read(text, &code, &error)) {
        game_report(game, tr("The code cannot be used"), &error);
        return false;
    }
    code_free(&code);
    Challenge *challenge = NEW(Challenge, 1);
    challenge->campaign = &game->campaign;
    challenge->code = string_copy(text);
    challenge->folder = folder ? path_format("%s", folder) : path_format("%s/levels", game->folders.player.text);
    challenge->starts_at_once = starts_at_once;
    challenge->generator = shared_hole_generator(text);
    challenge->is_generating = challenge->generator != NULL;
    challenge->job = challenge->is_generating ? job_start_search(generate_step, challenge->generator)
                                              : job_start_steps(read_step, challenge);
    game_push(game, &SCREEN, challenge);
    return true;
}

bool code_open(Game *game, const char *text) {
    return open_code(game, text, NULL, true);
}

void paste_open(Game *game, const char *folder) {
    Text text = {0};
    clipboard_get(&text);
    if (code_is_in(text_string(&text)))
        open_code(game, text.bytes, folder, false);
    else
        ui_toast(game->ui, ICON_HELP, tr("First copy a code. It is a long word that starts with “%s”."), CODE_START);
    text_free(&text);
}
