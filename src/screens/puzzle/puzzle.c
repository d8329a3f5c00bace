#include "screens/puzzle/puzzle.h"

#include <stdlib.h>

#include "base/memory.h"
#include "game/journal.h"
#include "ground/surface.h"
#include "level/read.h"
#include "save/custom_holes.h"
#include "screens/puzzle/hud/hud.h"
#include "screens/puzzle/records.h"
#include "view/ease.h"

// `moves` are not a step to undo.
static void set_up(Puzzle *puzzle, const Moves *moves) {
    const Level *level = &puzzle->options.level;
    puzzle->playfield = playfield_create(level, rules_of(RULES_VERSION));
    puzzle->attempt = attempt_create(puzzle->playfield);
    moves_apply(moves, level->ranges, &puzzle->attempt->ground);
    attempt_restart(puzzle->attempt);
    puzzle->phase = PUZZLE_SCULPTING;
    puzzle->lesson = lesson_named(level->lesson);
    puzzle->sculpt = sculpt_make(level, &puzzle->attempt->ground);
    puzzle->controls = controls_make(puzzle->game, &puzzle->sculpt, &puzzle->orbit);
    puzzle->forecast = forecast_make(puzzle->playfield, &puzzle->attempt->ground);
    puzzle->journal = (KnobJournal){0};
    puzzle->framing.is_stale = true;
    roll_prepare(&puzzle->roll, level);
    attempt_view_show(&puzzle->view, puzzle->forecast.timeline.attempt);
}

static void tear_down(Puzzle *puzzle) {
    hints_free(&puzzle->hints);
    replay_free(&puzzle->clip);
    roll_free(&puzzle->roll);
    forecast_free(&puzzle->forecast);
    sculpt_free(&puzzle->sculpt);
    attempt_destroy(puzzle->attempt);
    playfield_destroy(puzzle->playfield);
    level_free(&puzzle->options.level);
}

static void reload_if_changed(Puzzle *puzzle) {
    Level level;
    if (puzzle->phase == PUZZLE_RESULT || !level_watch_poll(&puzzle->watch, puzzle->game->time, &level))
        return;
    Moves moves = moves_from_offsets(&puzzle->options.level.lattice, puzzle->attempt->ground.offsets);
    tear_down(puzzle);
    puzzle->options.level = level;
    set_up(puzzle, &moves);
    moves_free(&moves);
    audio_play_tune(puzzle->game->audio, (Tune)level.world);
    ui_toast(puzzle->game->ui, ICON_RETRY, "%s", tr("The level has been read again."));
    journal("reloaded");
}

static void give_hints(Puzzle *puzzle, bool is_asked) {
    const Preview *preview = &puzzle->forecast.preview;
    Hints *hints = &puzzle->hints;
    Hints before = *hints;
    bool is_known = preview_is_ready(preview, puzzle->sculpt.revision) && !puzzle->sculpt.holding;
    HintSubject subject = {puzzle->attempt, is_known ? &preview->shown->result : NULL};
    if (is_asked) {
        hints_ask(hints, subject);
        if (puzzle->options.id && hints->stage != HINT_ROLL)
            awards_note_hint(&puzzle->game->progress, puzzle->options.id);
    }
    hints_update(hints, subject);
    bool is_new = is_asked || hints->stage != before.stage || hints->hint.handle != before.hint.handle;
    if (!is_new || hints->stage == HINT_NONE || hints->stage == HINT_THINKING)
        return;
    audio_cue(puzzle->game->audio, CUE_HINT);
    if (hints_name_knob(hints))
        journal("hint at knob %d,%d: %s", hints->hint.point.column, hints->hint.point.row, hud_hint(puzzle).text);
    else
        journal("hint: %s", hud_hint(puzzle).text);
}

static void shed_dust(Puzzle *puzzle, double seconds) {
    const SculptControls *controls = &puzzle->controls;
    const Attempt *shown = puzzle->forecast.timeline.attempt;
    Vec2 place = controls->grabbed_place;
    if (controls->moved != 0)
        effects_dust(scene_effects(puzzle->game->scene), shown,
                     vec2_at_height(place, surface_height(&shown->ground.lattice, place)),
                     clamp(fabs(controls->moved) / greater(seconds, 0.001), 0.2, 1));
}

static void foresee(Puzzle *puzzle, double seconds) {
    const Preview *preview = &puzzle->forecast.preview;
    attempt_view_begin_frame(&puzzle->view, seconds, 1);
    if (!forecast_update(&puzzle->forecast, &puzzle->attempt->ground, puzzle->sculpt.revision,
                         !puzzle->game->settings.reduced_shake, seconds))
        return;
    knobs_set_route(&puzzle->controls.knobs, preview->shown);
    journal("preview %s, %d goals: %s", OUTCOME_NAMES[preview->shown->outcome], preview->shown->goal_count,
            fault_sentences(&preview->fault, preview->shown->ball_count).text);
}

static void sculpt(Puzzle *puzzle, HudRequest request, double seconds) {
    const Input *input = &puzzle->game->input;
    const Hint *hint = puzzle->hints.stage == HINT_AMOUNT ? &puzzle->hints.hint : NULL;
    if (request.command == COMMAND_CLEAR)
        puzzle_reset_ground(puzzle);
    if (request.command == COMMAND_NEXT_CARD)
        new_things_next(&puzzle->new_things, &puzzle->game->progress);
    controls_sculpt(&puzzle->controls, request.command, hint, seconds);
    int tick = forecast_tick(&puzzle->forecast);
    forecast_steer(&puzzle->forecast, input, request, seconds);
    if (forecast_tick(&puzzle->forecast) != tick)
        journal("scene at %.2f s", forecast_tick(&puzzle->forecast) * TICK);
    foresee(puzzle, seconds);
    shed_dust(puzzle, seconds);
    if (puzzle->lesson.plan)
        lesson_note(&puzzle->lesson, goals_met_by_edit(puzzle->attempt));
    bool asks = request.command == COMMAND_HINT || input_pressed(input, ACTION_HINT);
    give_hints(puzzle, asks && puzzle_allows_hints(puzzle));
}

static void animate(Puzzle *puzzle, double seconds) {
    Game *game = puzzle->game;
    Moment *moment = &puzzle->view.moment;
    const Knobs *knobs = &puzzle->controls.knobs;
    bool sculpting = puzzle->phase == PUZZLE_SCULPTING;
    ease(&moment->sculpting, sculpting ? 1 : 0, 8, seconds);
    framing_update(&puzzle->framing, &puzzle->orbit, puzzle->attempt, game->canvas, hud_layout(puzzle).scene);
    double aside = puzzle->phase == PUZZLE_RESULT && !ui_is_narrow(game->ui)
                       ? RESULT_CARD_WIDTH / 2.0 / canvas_bounds(game->canvas).w
                       : 0;
    ease(&puzzle->orbit.goal.shift.x, puzzle->orbit.home.shift.x - aside, 6, seconds);
    orbit_update(&puzzle->orbit, game->target.width, game->target.height, seconds);
    attempt_view_end_frame(&puzzle->view, &puzzle->orbit.camera);
    controls_animate(&puzzle->controls, sculpting, seconds);
    moment->glow_handle = handle_at(&puzzle->options.level.lattice, knobs->rising.point).handle;
    moment->glow = knobs->rising.share * knobs->opacity;
    knob_journal_update(&puzzle->journal, &puzzle->controls);
}

static void heed_keys(Puzzle *puzzle, PuzzleCommand command) {
    Game *game = puzzle->game;
    if (command == COMMAND_RELEASE || input_pressed(&game->input, ACTION_RELEASE)) {
        if (puzzle->phase == PUZZLE_SCULPTING)
            puzzle_release(puzzle);
        else if (puzzle->attempt->state.outcome != OUTCOME_HOLED)
            puzzle_rewind(puzzle);
    }
    if (command == COMMAND_PAUSE || pause_is_wanted(game))
        puzzle_open_menu(puzzle);
    else if (input_pressed(&game->input, ACTION_SAVE_CLIP))
        puzzle_save_clip(puzzle);
}

static void update(Game *game, void *self, double seconds) {
    Puzzle *puzzle = self;
    HudRequest request = puzzle->request;
    puzzle->request = (HudRequest){0};
    reload_if_changed(puzzle);
    lesson_note_turn(&puzzle->lesson, controls_steer(&puzzle->controls, seconds));
    heed_keys(puzzle, request.command);
    if (puzzle->phase == PUZZLE_SCULPTING)
        sculpt(puzzle, request, seconds);
    else
        puzzle_roll(puzzle, request, seconds);
    lesson_update(&puzzle->lesson, game->audio);
    animate(puzzle, seconds);
}

static void idle(Game *game, void *self, double seconds) {
    (void)game;
    Puzzle *puzzle = self;
    if (puzzle->phase == PUZZLE_SCULPTING)
        foresee(puzzle, seconds);
    else
        attempt_view_begin_frame(&puzzle->view, seconds, puzzle->phase == PUZZLE_ROLLING ? 0 : 1);
    animate(puzzle, seconds);
}

static void draw(Game *game, void *self) {
    const Puzzle *puzzle = self;
    puzzle_draw_overlays(puzzle, scene_markers(game->scene, &puzzle->orbit.camera));
    attempt_view_draw(&puzzle->view, &puzzle->orbit.camera);
}

static void draw_ui(Game *game, void *self) {
    Puzzle *puzzle = self;
    HudLayout layout = hud_layout(puzzle);
    Labels labels = {.game = game, .camera = &puzzle->orbit.camera, .room = layout.scene};
    puzzle_keep_clear(puzzle, &labels);
    if (puzzle->hints.stage == HINT_TIP)
        labels_avoid_panel(&labels, hud_hint_room(puzzle, layout.messages));
    puzzle_draw_labels(puzzle, &labels);
    attempt_view_draw_scores(&puzzle->view, &puzzle->orbit.camera);
    if (puzzle->phase == PUZZLE_RESULT) {
        puzzle->request.command = result_card_draw(&puzzle->card, game, &puzzle->options);
    } else if (puzzle->phase != PUZZLE_LEAVING) {
        puzzle->request = hud_draw(puzzle, &layout, &labels);
    }
}

static void shown(Game *game, void *self) {
    Puzzle *puzzle = self;
    audio_play_tune(game->audio, (Tune)puzzle->options.level.world);
    if (puzzle->phase == PUZZLE_SCULPTING)
        journal("sculpting");
}

static void interrupted(Game *game, void *self) {
    (void)game;
    Puzzle *puzzle = self;
    controls_cancel(&puzzle->controls);
    puzzle->request = (HudRequest){0};
}

static void close_puzzle(Game *game, void *self) {
    Puzzle *puzzle = self;
    records_keep_edit(game, &puzzle->options, &puzzle->attempt->ground);
    tear_down(puzzle);
    free((char *)puzzle->options.id);
    free((char *)puzzle->options.path);
    free((char *)puzzle->options.caption);
    free(puzzle);
}

static const Screen SCREEN = {.name = "course",
                              .groups = GROUPS_PUZZLE,
                              .update = update,
                              .idle = idle,
                              .draw = draw,
                              .draw_ui = draw_ui,
                              .shown = shown,
                              .interrupted = interrupted,
                              .close = close_puzzle};

static const char *copy_of(const char *text) {
    return text ? string_copy(text) : NULL;
}

void puzzle_open(Game *game, PuzzleOptions options) {
    if (options.level.has_rush && options.rolls == 0) {
        game->routes->rush(game, options);
        return;
    }
    Puzzle *puzzle = NEW(Puzzle, 1);
    options.id = copy_of(options.id);
    options.path = copy_of(options.path);
    options.caption = copy_of(options.caption);
    puzzle->game = game;
    puzzle->options = options;
    puzzle->view = attempt_view_make(game);
    puzzle->view.moment.bending = 0.35;
    puzzle->watch = level_watch_make(options.path);
    puzzle->framing.flies = options.flies;
    // The first frame reads the pointer through this camera, before it frames the hole.
    puzzle->orbit = orbit_make(camera_make(game->target.width, game->target.height));
    if (game->options.mode == GAME_PLAYED && !options.is_test && options.rolls == 0)
        puzzle->new_things.due = introductions_due(&options.level, &game->progress);

    const Record *record = options.moves ? NULL : records_find(game, &options);
    const Moves *last_edit = record ? &record->last.moves : &(Moves){0};
    set_up(puzzle, options.moves ? options.moves : last_edit);
    if (last_edit->count > 0 && !progress_is_current(&record->last, &options.level))
        ui_toast(game->ui, ICON_WARNING, "%s",
                 tr("This hole has changed. Your edit is applied as far as it still fits."));
    game_push(game, &SCREEN, puzzle);
}

bool puzzle_file_open(Game *game, const char *path, PuzzleOptions options) {
    Error error;
    if (!level_load(path, &options.level, NULL, &error)) {
        game_report(game, tr("A file could not be read"), &error);
        return false;
    }
    Path id = custom_hole_id(&game->progress, path, &options.level);
    options.id = id.text;
    options.path = path;
    puzzle_open(game, options);
    return true;
}
