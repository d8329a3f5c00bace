#include "screens/puzzle/puzzle.h"

#include <stdlib.h>

#include "base/memory.h"
#include "game/journal.h"
#include "level/read.h"
#include "platform/language.h"
#include "save/custom_holes.h"
#include "screens/puzzle/play.h"
#include "screens/routes.h"
#include "view/ease.h"

#define FAST_SPEED 4.0
#define LOOK_INTERVAL 0.4 // seconds between looks at the level's file

const char *play_words(const Play *play, const char *text) {
    return play->options.hole ? tr(text) : text;
}

// `moves` are not a step to undo. False if they did not all fit.
static bool set_up(Play *play, const Moves *moves) {
    const Level *level = &play->options.level;
    play->playfield = playfield_create(level, rules_of(RULES_VERSION));
    play->attempt = attempt_create(play->playfield);
    bool fits = moves_apply(moves, level->ranges, &play->attempt->ground) < 0;
    attempt_restart(play->attempt);
    play->sculpt = sculpt_make(level, &play->attempt->ground);
    play->preview = preview_make(play->playfield);
    play->trail = trail_create(level);
    play->lesson = lesson_named(level->lesson);
    play->phase = PLAY_SCULPTING;
    play->has_trail = play->has_chosen = play->dragging = false;
    play->knobs.focus = level->tees[0].at;
    attempt_view_show(&play->view, play->attempt);
    return fits;
}

static void tear_down(Play *play) {
    hints_free(&play->hints);
    moves_free(&play->rolled);
    replay_free(&play->clip);
    trail_destroy(play->trail);
    preview_free(&play->preview);
    sculpt_free(&play->sculpt);
    attempt_destroy(play->attempt);
    playfield_destroy(play->playfield);
    level_free(&play->options.level);
}

static void watch_file(Play *play) {
    Game *game = play->game;
    if (!play->options.path || game->time < play->next_look || play->phase == PLAY_RESULT)
        return;
    play->next_look = game->time + LOOK_INTERVAL;
    FileInfo now = file_info(play->options.path);
    if (!now.exists || (now.modified == play->file.modified && now.size == play->file.size))
        return;
    play->file = now;
    Level level;
    Error error;
    if (!level_load(play->options.path, &level, NULL, &error)) {
        game_report(game, tr("A file could not be read"), &error);
        return;
    }
    Moves moves = moves_from_offsets(&play->options.level.lattice, play->attempt->ground.offsets);
    tear_down(play);
    play->options.level = level;
    set_up(play, &moves);
    moves_free(&moves);
    ui_toast(game->ui, ICON_RETRY, "%s", tr("The level has been read again."));
    journal("reloaded");
}

static void use_best_edit(Game *game, void *self) {
    Play *play = self;
    play_rewind(play);
    sculpt_replace(&play->sculpt, &progress_find(&game->progress, play->options.id)->best.moves);
}

static void watch_best(Game *game, void *self) {
    game->routes->replay_file(game, best_replay_path(game, ((Play *)self)->options.id).text);
}

static void clear_edit(Game *game, void *self) {
    (void)game;
    Play *play = self;
    play_rewind(play);
    sculpt_replace(&play->sculpt, &(Moves){0});
}

static void save_clip(Game *game, void *self) {
    Play *play = self;
    if (!play->has_trail) {
        ui_toast(game->ui, ICON_CAMERA, "%s", tr("Roll first: the GIF is of your last roll."));
        return;
    }
    replay_free(&play->clip);
    play->clip = replay_of_puzzle(&play->options.level, &play->rolled);
    game->routes->clip(game, &play->clip, play->clip.ticks);
}

static void open_menu(Play *play) {
    const Record *record = play->options.id ? progress_find(&play->game->progress, play->options.id) : NULL;
    PauseMenu menu = {.items = {{TRANSLATABLE("Reset the ground"), ICON_TRASH, clear_edit},
                                {TRANSLATABLE("Save a GIF"), ICON_CAMERA, save_clip}},
                      .owner = play};
    if (record && record->stars > 0) {
        menu.items[2] = (PauseItem){TRANSLATABLE("Use my best edit"), ICON_TROPHY, use_best_edit};
        menu.items[3] = (PauseItem){TRANSLATABLE("Watch my best roll"), ICON_EYE, watch_best};
    }
    if (play->options.is_test)
        game_pop(play->game);
    else
        play->game->routes->pause(play->game, menu);
}

static void heed_player(Play *play, double seconds) {
    Game *game = play->game;
    const Input *input = &game->input;
    lesson_steer(&play->lesson, orbit_steer(&play->orbit, input, &game->settings,
                                            !ui_has_pointer(game->ui) && !play->dragging, seconds));
    play->turning &= input_held(input, ACTION_GRAB);
    if (play->turning)
        lesson_steer(&play->lesson, orbit_drag(&play->orbit, &game->settings, input->motion));
    if (play->phase == PLAY_SCULPTING) {
        play_sculpt(play, seconds);
        if (attempt_result(play->attempt).balance < 0)
            lesson_note(&play->lesson, DEED_OVERSPENT);
        if (!play->sculpt.holding)
            hints_move_on(&play->hints, play->attempt);
        bool asks = (play->wish == WISH_HINT || input_pressed(input, ACTION_HINT)) && play->options.rolls == 0;
        if (asks) {
            hints_ask(&play->hints, play->attempt);
            lesson_note(&play->lesson, DEED_HINTED);
        }
        if (hints_update(&play->hints, play->attempt) || (asks && !play->hints.job)) {
            audio_cue(game->audio, CUE_HINT);
            journal("hint %d", play->hints.detail);
        }
    }
    bool has_won = play->attempt->state.outcome == OUTCOME_HOLED;
    if ((play->wish == WISH_RELEASE || input_pressed(input, ACTION_RELEASE)) && !has_won)
        play->phase == PLAY_SCULPTING ? play_release(play) : play_rewind(play);
    if (play->wish == WISH_PAUSE || pause_is_wanted(game))
        open_menu(play);
    else if (input_pressed(input, ACTION_SAVE_CLIP))
        save_clip(game, play);
    play->wish = WISH_NONE;
}

// For those who drive the window: where the knobs are, once the camera has settled.
static void tell_knobs(Play *play) {
    const Lattice *lattice = &play->attempt->ground.lattice;
    bool settled = play->orbit.flight == 0 && play->orbit.following < 0.002 && play->phase == PLAY_SCULPTING &&
                   play->knobs.opacity > 0.5;
    for (int i = 0; settled && !play->told_knobs && play->knobs.count <= 100 && i < lattice_count(lattice); i++) {
        Point point = lattice_point(lattice, i);
        Spot spot;
        if (point_is_free(&play->options.level, point) &&
            camera_project(&play->orbit.camera, knob_place(lattice, point), &spot))
            journal("knob %d,%d at %.0f,%.0f, %.1f pixels a metre", point.column, point.row, spot.x, spot.y,
                    knob_drag_start(&play->orbit.camera, knob_place(lattice, point), spot).pixels_per_metre);
    }
    if (settled && !play->told_knobs)
        journal("settled");
    play->told_knobs = settled;
}

static void animate(Play *play, double seconds) {
    const Target *target = &play->game->target;
    bool sculpting = play->phase == PLAY_SCULPTING;
    ease(&play->view.moment.sculpting, sculpting, 8, seconds);
    ease(&play->orbit.goal.shift.x, play->phase == PLAY_RESULT ? -0.14 : play->orbit.home.shift.x, 6, seconds);
    orbit_update(&play->orbit, target->width, target->height, seconds);
    attempt_view_end_frame(&play->view, &play->orbit.camera);
    KnobSource source = play_knob_source(play);
    play->knobs.shown = sculpting;
    play->knobs.near_only = play->near_only;
    play->knobs.has_chosen = play->has_chosen && sculpting;
    play->knobs.chosen = play->sculpt.pick;
    knobs_update(&play->knobs, &source, seconds);
    tell_knobs(play);
}

static void advance(Play *play, double seconds) {
    bool hurries = play->wishes_speed || input_held(&play->game->input, ACTION_FAST_FORWARD);
    if (play->phase == PLAY_SCULPTING) {
        // Blobs and the ball stand on the ground as it now is.
        if (play->preview.revision != play->sculpt.revision)
            attempt_restart(play->attempt);
        attempt_view_begin_frame(&play->view, seconds, 1);
        preview_advance(&play->preview, &play->attempt->ground, play->sculpt.revision);
    } else {
        play_roll(play, seconds, hurries ? FAST_SPEED : 1);
        play->result_age += seconds;
        if (hurries)
            lesson_note(&play->lesson, DEED_HURRIED);
    }
    animate(play, seconds);
}

static void update(Game *game, void *self, double seconds) {
    (void)game;
    Play *play = self;
    watch_file(play);
    if (!play->rehearses)
        heed_player(play, seconds);
    else if (play->rehearsal.repeats && (play->phase == PLAY_SCULPTING || play->view.since_end > 0.5))
        play_release(play);
    advance(play, seconds);
}

static void idle(Game *game, void *self, double seconds) {
    (void)game;
    Play *play = self;
    attempt_view_begin_frame(&play->view, seconds, play->phase != PLAY_ROLLING);
    animate(play, seconds);
}

static void draw(Game *game, void *self) {
    Play *play = self;
    play_draw_signs(play, scene_markers(game->scene, &play->orbit.camera));
    attempt_view_draw(&play->view, &play->orbit.camera);
}

static void draw_ui(Game *game, void *self) {
    (void)game;
    Play *play = self;
    play_draw_labels(play);
    attempt_view_draw_scores(&play->view, &play->orbit.camera);
    if (play->phase == PLAY_RESULT)
        play_draw_result(play);
    else
        play_draw_hud(play);
}

static void shown(Game *game, void *self) {
    Play *play = self;
    audio_play_tune(game->audio, (Tune)play->options.level.world);
    if (play->phase == PLAY_SCULPTING)
        journal("sculpting");
}

static void interrupted(Game *game, void *self) {
    (void)game;
    Play *play = self;
    if (play->sculpt.holding)
        journal("drag cancelled");
    sculpt_cancel(&play->sculpt);
    play->dragging = play->turning = play->wishes_speed = false;
}

static void close_course(Game *game, void *self) {
    (void)game;
    Play *play = self;
    play_keep_edit(play);
    tear_down(play);
    free((char *)play->options.id);
    free((char *)play->options.path);
    free((char *)play->options.caption);
    free(play);
}

static const Screen SCREEN = {.name = "course",
                              .groups = GROUPS_PUZZLE,
                              .update = update,
                              .idle = idle,
                              .draw = draw,
                              .draw_ui = draw_ui,
                              .shown = shown,
                              .interrupted = interrupted,
                              .close = close_course};

static const char *copy_of(const char *text) {
    return text ? string_copy(text) : NULL;
}

static Play *open_play(Game *game, PuzzleOptions options) {
    Play *play = NEW(Play, 1);
    options.id = copy_of(options.id);
    options.path = copy_of(options.path);
    options.caption = copy_of(options.caption);
    *play = (Play){.game = game,
                   .options = options,
                   .view = attempt_view_make(game),
                   .file = options.path ? file_info(options.path) : (FileInfo){0}};
    play->view.moment.bending = 0.35;
    const Record *record = options.id && !options.moves ? progress_find(&game->progress, options.id) : NULL;
    set_up(play, options.moves ? options.moves : record ? &record->last.moves : &(Moves){0});
    if (record && !progress_is_current(&record->last, &options.level))
        ui_toast(game->ui, ICON_WARNING, "%s",
                 tr("This hole has changed. Your edit is applied as far as it still fits."));
    Camera home = orbit_view_of(&options.level, game->target.width, game->target.height, 0.8);
    home.shift.y = *options.level.lesson ? 0.13 : 0.045; // clear of the words, and of a lesson's goals
    play->orbit = orbit_make(home);
    if (options.flies)
        orbit_fly(&play->orbit, &options.level);
    game_push(game, &SCREEN, play);
    return play;
}

void puzzle_open(Game *game, PuzzleOptions options) {
    open_play(game, options);
}

static bool load(Game *game, const char *path, Level *level) {
    Error error;
    if (level_load(path, level, NULL, &error))
        return true;
    game_report(game, tr("A file could not be read"), &error);
    return false;
}

bool puzzle_hole_open(Game *game, const Hole *hole) {
    PuzzleOptions options = {.id = hole->id, .hole = hole, .flies = true};
    if (!load(game, hole->path, &options.level))
        return false;
    puzzle_open(game, options);
    return true;
}

bool puzzle_file_open(Game *game, const char *path, PuzzleOptions options) {
    if (!load(game, path, &options.level))
        return false;
    Path id = custom_hole_id(&game->progress, path, &options.level);
    options.id = id.text;
    options.path = path;
    puzzle_open(game, options);
    return true;
}

void puzzle_rehearse(Game *game, PuzzleOptions options, Rehearsal rehearsal) {
    const double step = 1.0 / 60;
    Play *play = open_play(game, options);
    play->rehearses = true;
    play->rehearsal = rehearsal;
    if (rehearsal.repeats)
        return;
    if (rehearsal.at >= 0)
        play_release(play);
    for (double left = rehearsal.at >= 0 ? rehearsal.at : 2; left > 0 && play->view.since_end < 5;
         left -= step) // NOLINT: the last step may be short
        advance(play, lesser(left, step));
}
