// A Rush course in the player's hands: a look at it, a countdown, the run against a ghost, and the result.
#include <inttypes.h>

#include "base/hash.h"
#include "base/memory.h"
#include "game/journal.h"
#include "screens/routes.h"
#include "screens/rush/cards.h"
#include "screens/rush/course_ids.h"
#include "screens/rush/ghost.h"
#include "view/ease.h"
#include "view/live/countdown.h"
#include "view/live/replay_files.h"
#include "view/live/rush_view.h"
#include "view/live/steer_input.h"

#define START_BEAT 0.6 // seconds
#define RETRY_BEAT 0.3
#define RESULT_DELAY 1.0 // in which the ball is seen to drop

typedef enum RunStage { STAGE_INTRO, STAGE_RACE, STAGE_RESULT } RunStage;

typedef struct RushRun {
    PuzzleOptions options; // it owns the level; the strings are not to be used
    Path own_file;         // empty unless the course is the player's to edit
    char *id;              // or NULL
    RunCard card;
    char *caption;

    RunStage stage;
    Rush *rush;
    Replay replay;
    LiveView view;
    Countdown countdown;
    Ghost ghost;
    double since_end;
} RushRun;

static Path best_run_name(const RushRun *run) {
    return path_format("rush-%016" PRIx64, hash_bytes(HASH_START, run->id, strlen(run->id)));
}

static void reset(Game *game, RushRun *run) {
    const Record *record = run->id ? progress_find(&game->progress, run->id) : NULL;
    rush_destroy(run->rush);
    replay_free(&run->replay);
    run->rush = rush_create(&run->options.level, RULES_VERSION);
    run->replay = replay_begin_rush(run->rush, &run->options.level);
    run->view = rush_view_make(game, run->rush);
    run->card.rush = run->rush;
    run->card.best = record ? record->time : rush_seconds(run->ghost.replay.ticks);
    run->since_end = 0;
}

static void count_down(Game *game, RushRun *run, double beat) {
    run->stage = STAGE_RACE;
    countdown_start(&run->countdown, game, beat);
    game_listen(game, GROUPS_ARCADE);
    if (run->id)
        progress_note_try(&game->progress, run->id);
}

static void retry(Game *game, void *self) {
    reset(game, self);
    count_down(game, self, RETRY_BEAT);
}

static void finish(Game *game, RushRun *run) {
    replay_end_rush(&run->replay, run->rush);
    if (run->rush->phase != RUSH_FINISHED)
        return;
    journal("finished in %.2f s", rush_seconds(run->rush->tick));
    if (run->id)
        progress_note_time(&game->progress, run->id, rush_seconds(run->rush->tick));
    if (ghost_exists(&run->ghost) && run->ghost.replay.ticks <= run->replay.ticks)
        return;
    ghost_set(&run->ghost, replay_copy(&run->replay));
    if (run->id)
        keep_replay(game, best_run_name(run).text, &run->replay);
}

// At each beacon: how far ahead of the ghost the player is, or behind it.
static void compare_splits(RushRun *run) {
    const Attempt *attempt = run->rush->live.attempt;
    for (const Event *event = attempt->events; event < attempt->events + attempt->event_count; event++) {
        if (event->type != EVENT_BEACON)
            continue;
        journal("beacon %d lit", event->index + 1);
        int record = run->ghost.splits[event->index];
        double lag = (run->rush->tick - record) * TICK;
        if (record > 0)
            attempt_view_float(&run->view.view, event->at, lag <= 0 ? UI_GREEN : UI_RED, 36, "%+.2f", lag);
    }
}

// Between the course's name and its card.
static void look_over_course(RushRun *run) {
    Camera *camera = &run->view.camera;
    Sights sights = {0};
    sights_add_island(&sights, &run->rush->live.level.lattice, 0);
    camera_frame_sights(
        camera, &sights,
        (Rect){0.06 * camera->width, 0.2 * camera->height, 0.88 * camera->width, 0.54 * camera->height});
    sights_free(&sights);
}

static void advance(Game *game, RushRun *run, Steer steer, double seconds, double speed) {
    LiveView *view = &run->view;
    bool races = run->stage == STAGE_RACE && !countdown_holds(&run->countdown);
    int due = attempt_view_begin_frame(&view->view, seconds, speed);
    for (; due > 0 && races && rush_is_running(run->rush); due--) {
        replay_tick_rush(&run->replay, run->rush, steer);
        rush_view_notice(view, run->rush);
        compare_splits(run);
        if (!rush_is_running(run->rush))
            finish(game, run);
    }
    view->leans[0] = steer_lean(steer);
    rush_view_follow(view, run->rush, seconds);
    if (run->stage == STAGE_INTRO)
        look_over_course(run);
    ghost_show(&run->ghost, run->rush, &view->view);
    attempt_view_end_frame(&view->view, &view->camera);
}

static void save_clip(Game *game, void *self) {
    RushRun *run = self;
    replay_end_rush(&run->replay, run->rush);
    game->routes->clip(game, &run->replay, run->replay.ticks);
}

static void watch_best_run(Game *game, void *self) {
    const RushRun *run = self;
    game->routes->replay_viewer(game, replay_copy(&run->ghost.replay), run->card.name);
}

static void edit_course(Game *game, void *self) {
    const RushRun *run = self;
    game_pop(game);
    game->routes->editor(game, run->own_file.text);
}

static void open_menu(Game *game, RushRun *run) {
    PauseMenu menu = {
        .items = {{TRANSLATABLE("Retry"), ICON_RETRY, retry}, {TRANSLATABLE("Save a GIF"), ICON_FILM, save_clip}},
        .owner = run};
    PauseItem *item = menu.items + 2;
    if (ghost_exists(&run->ghost))
        *item++ = (PauseItem){TRANSLATABLE("Watch your best run"), ICON_EYE, watch_best_run};
    if (*run->own_file.text)
        *item = (PauseItem){TRANSLATABLE("Edit"), ICON_PENCIL, edit_course};
    if (run->options.is_test)
        game_pop(game);
    else
        game->routes->pause(game, menu);
}

static void show_result(Game *game, RushRun *run) {
    run->stage = STAGE_RESULT;
    game_listen(game, GROUP_MENU | GROUP_ARCADE);
    input_forget(&game->input);
    if (run->rush->phase == RUSH_FINISHED &&
        rush_medal_for(run->options.level.rush.gold, rush_seconds(run->rush->tick)) != RUSH_NO_MEDAL)
        audio_cue(game->audio, CUE_MEDAL);
}

static void update(Game *game, void *self, double seconds) {
    RushRun *run = self;
    const Input *input = &game->input;
    if (input_pressed(input, ACTION_RETRY))
        retry(game, run);
    Steer steer = steer_from_all(game, &run->view.camera, rush_ball(run->rush));
    if (run->stage == STAGE_INTRO && !steer_is_idle(steer))
        count_down(game, run, START_BEAT);
    countdown_update(&run->countdown, game, seconds);
    advance(game, run, steer, seconds, 1);
    if (!rush_is_running(run->rush))
        run->since_end += lesser(seconds, LONGEST_FRAME);
    if (run->stage == STAGE_RACE && run->since_end > RESULT_DELAY)
        show_result(game, run);
    bool is_racing = run->stage == STAGE_RACE && rush_is_running(run->rush);
    if (input_pressed(input, ACTION_SAVE_CLIP) && run->rush->tick > 0)
        save_clip(game, run);
    else if (run->stage != STAGE_RESULT &&
             (pause_is_wanted(game) || (is_racing && input->lost_focus && !run->options.is_test)))
        open_menu(game, run);
}

static void idle(Game *game, void *self, double seconds) {
    advance(game, self, (Steer){0}, seconds, 0);
}

static void draw(Game *game, void *self) {
    (void)game;
    RushRun *run = self;
    rush_view_draw(&run->view, run->rush, &run->view.camera);
}

static void draw_result(Game *game, RushRun *run) {
    RunChoice choice = run_result_draw(game, &run->card, run->since_end - RESULT_DELAY);
    if (choice == RUN_RETRY)
        retry(game, run);
    if (choice == RUN_REPLAY)
        game->routes->replay_viewer(game, replay_copy(&run->replay), run->card.name);
    if (choice == RUN_NEXT || choice == RUN_LEAVE)
        game_pop(game);
    if (choice == RUN_NEXT)
        run->options.next(game, run->options.owner);
}

static void draw_ui(Game *game, void *self) {
    RushRun *run = self;
    Ui *ui = game->ui;
    if (run->stage == STAGE_RESULT) {
        draw_result(game, run);
        return;
    }
    Rect screen = ui_screen(ui);
    Rect bottom = rect_cut_bottom(&screen, 44, 0);
    if (ui_button_with(ui, rect_cut_left(&bottom, 48, 4),
                       (Button){.icon = ICON_MENU, .look = BUTTON_QUIET, .tip = tr("Menu"), .shortcut = ACTION_PAUSE}))
        open_menu(game, run);
    if (run->stage == STAGE_INTRO) {
        rush_view_mark_ends(&run->view, run->rush, &run->view.camera);
        run_intro_draw(game, &run->card);
        return;
    }
    rush_view_draw_hud(&run->view, run->rush, &run->view.camera);
    countdown_draw(&run->countdown, game);
    if (ui_button_with(
            ui, rect_cut_left(&bottom, 170, 0),
            (Button){.label = tr("Retry"), .icon = ICON_RETRY, .look = BUTTON_QUIET, .shortcut = ACTION_RETRY}))
        retry(game, run);
}

static void shown(Game *game, void *self) {
    RushRun *run = self;
    audio_play_tune(game->audio, TUNE_RUSH);
    if (run->stage == STAGE_RACE && rush_is_running(run->rush))
        countdown_start(&run->countdown, game, RETRY_BEAT);
}

static void close_run(Game *game, void *self) {
    (void)game;
    RushRun *run = self;
    ghost_free(&run->ghost);
    replay_free(&run->replay);
    rush_destroy(run->rush);
    level_free(&run->options.level);
    free(run->id);
    free(run->caption);
    free(run);
}

static const Screen SCREEN = {.name = "rush",
                              .groups = GROUPS_ARCADE,
                              .update = update,
                              .idle = idle,
                              .draw = draw,
                              .draw_ui = draw_ui,
                              .shown = shown,
                              .close = close_run};

static const char *words_of(const RushRun *run, const char *text) {
    return is_shipped_rush_id(run->id) && *text ? tr(text) : text;
}

void rush_open(Game *game, PuzzleOptions options) {
    RushRun *run = NEW(RushRun, 1);
    run->options = options;
    if (options.path && !options.hole)
        run->own_file = path_format("%s", options.path);
    run->id = options.id ? string_copy(options.id) : NULL;
    run->caption = string_copy(options.caption ? options.caption : "");
    run->card = (RunCard){.name = words_of(run, options.level.name),
                          .text = words_of(run, options.level.text),
                          .caption = run->caption,
                          .has_next = options.next != NULL};
    if (run->id)
        ghost_load(&run->ghost, kept_replay_path(game, best_run_name(run).text).text, &options.level);
    if (ghost_exists(&run->ghost))
        journal("ghost of %.2f s", rush_seconds(run->ghost.replay.ticks));
    reset(game, run);
    game_push(game, &SCREEN, run);
}
