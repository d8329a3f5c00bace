#include "screens/editor/editor.h"

#include "base/memory.h"
#include "screens/editor/thing_commands.h"
#include "screens/editor/thing_marks.h"
#include "screens/routes.h"

enum { MOST_PLACES_WITH_ROLLS = 40 }; // while more are dragged, the test rolls wait

static bool holds_something(const Editor *editor) {
    return editor->ground.is_stroking || editor->things.drag.kind != DRAG_NONE || editor->things.sketch.is_held;
}

static void let_go(Editor *editor) {
    ground_tools_let_go(&editor->ground);
    thing_tools_let_go(&editor->things);
    editor->camera.is_turning = false;
}

// Brings the text, the view and the verdict up to date with the level.
static void catch_up(Editor *editor) {
    if (editor->open.document.rewritten)
        let_go(editor);
    unsigned changes = open_level_catch_up(&editor->open, holds_something(editor) || ui_is_adjusting(editor->game->ui));
    if (changes & CHANGE_ANY)
        level_view_rebuild(&editor->view, &editor->open.level);
    else if (changes & CHANGE_HEIGHTS)
        level_view_follow_heights(&editor->view, &editor->open.level.lattice);
    if (editor->things.drag.places.count > MOST_PLACES_WITH_ROLLS)
        level_view_postpone_rolls(&editor->view);
    if (changes)
        verdict_forget(&editor->verdict);
}

static void take_name(void *owner, const char *name) {
    Editor *editor = owner;
    free(editor->open.level.name);
    editor->open.level.name = string_copy(name);
    open_level_changed(&editor->open, CHANGE_ANY);
    catch_up(editor);
}

// The maker's own win is kept if the hole has none that works.
static void keep_win(Game *game, void *owner, const Moves *moves, Result result) {
    Editor *editor = owner;
    if (result.spent == 0 || (editor->open.level.has_solution && test_roll_has_won(&editor->view.solved)))
        return;
    verdict_store_win(&editor->verdict, moves);
    catch_up(editor);
    ui_toast(game->ui, ICON_CHECK, "%s", tr("Your win is now the hole's solution."));
}

void editor_test(Editor *editor) {
    Game *game = editor->game;
    thing_tools_finish_sketch(&editor->things);
    catch_up(editor);
    Level level = level_copy(&editor->open.level);
    if (!*level.name) {
        free(level.name);
        level.name = string_copy(tr("New level"));
    }
    game->routes->puzzle(
        game,
        (PuzzleOptions){.level = level, .caption = tr("Test"), .is_test = true, .won = keep_win, .owner = editor});
}

static void steer_camera(Editor *editor, double seconds) {
    const Game *game = editor->game;
    if (input_pressed(&game->input, ACTION_CAMERA_RESET))
        editor_camera_go_home(&editor->camera, game, &editor->open.level, editor->camera.from_above);
    editor_camera_steer(&editor->camera, game, !ui_has_pointer(game->ui) && !holds_something(editor),
                        tool_is_for_things(toolbox_tool(&editor->toolbox)), seconds);
}

static Pointing find_pointing(const Editor *editor) {
    const Game *game = editor->game;
    const Camera *camera = &editor->camera.orbit.camera;
    bool is_holding = holds_something(editor);
    bool is_free = !ui_has_pointer(game->ui) && !ui_is_typing(game->ui) && !editor->camera.is_turning;
    return (Pointing){.camera = camera,
                      .pixels = game->input.pointer,
                      .place = knobs_focus_at(&editor->open.level.lattice, camera, game->input.pointer),
                      .at_scene = is_holding || is_free,
                      .pressed = is_free && !is_holding && input_pressed(&game->input, ACTION_GRAB),
                      .held = input_held(&game->input, ACTION_GRAB)};
}

static void use_tool(Editor *editor, double seconds) {
    const Tool *tool = toolbox_tool(&editor->toolbox);
    editor->pointing = find_pointing(editor);
    thing_tools_use(&editor->things, tool, &editor->pointing);
    editor_camera_shift(&editor->camera, ground_tools_use(&editor->ground, tool, &editor->pointing, seconds));
    if (editor->pointing.pressed && tool->gesture == GESTURE_POINT && !editor->ground.knobs.has_chosen)
        editor->camera.is_turning = true;
    if (editor->pointing.pressed)
        editor->hud.tab = TAB_TOOL;
}

static void follow_keys(Editor *editor) {
    const Input *input = &editor->game->input;
    if (input_pressed(input, ACTION_NEXT_TOOL) || input_pressed(input, ACTION_PREVIOUS_TOOL)) {
        toolbox_turn(&editor->toolbox, input_pressed(input, ACTION_NEXT_TOOL) ? 1 : -1);
        editor->hud.tab = TAB_TOOL;
    }
    if (tool_is_for_things(toolbox_tool(&editor->toolbox)))
        thing_commands_follow_keys(&editor->things, &editor->pointing);
    if (input_pressed(input, ACTION_SAVE) || input_pressed(input, ACTION_SOLVE) || input_pressed(input, ACTION_UNDO))
        thing_tools_finish_sketch(&editor->things);
    catch_up(editor);
    document_update(&editor->open.document, editor->open.level.name);
    catch_up(editor);
    if (input_pressed(input, ACTION_SOLVE))
        verdict_toggle_search(&editor->verdict);
    if (input_pressed(input, ACTION_TEST))
        editor_test(editor);
    else if (input_pressed(input, ACTION_PAUSE) && !thing_tools_finish_sketch(&editor->things))
        document_leave(&editor->open.document, false);
}

static void idle(Game *game, void *self, double seconds) {
    Editor *editor = self;
    catch_up(editor);
    ground_tools_ease(&editor->ground, seconds);
    editor_camera_update(&editor->camera, game, &editor->open.level, seconds);
    level_view_update(&editor->view, &editor->camera.orbit.camera, seconds);
}

static void update(Game *game, void *self, double seconds) {
    Editor *editor = self;
    catch_up(editor);
    editor_camera_update(&editor->camera, game, &editor->open.level, 0);
    verdict_update(&editor->verdict, seconds);
    if (editor->verdict.one_knob.has_found)
        level_view_add_one_knob(&editor->view, editor->verdict.one_knob.move);
    steer_camera(editor, seconds);
    use_tool(editor, seconds);
    if (!holds_something(editor))
        follow_keys(editor);
    idle(game, self, seconds);
}

static void draw(Game *game, void *self) {
    const Editor *editor = self;
    const Tool *tool = toolbox_tool(&editor->toolbox);
    Markers *markers = scene_markers(game->scene, &editor->camera.orbit.camera);
    level_view_mark(&editor->view, markers, game->time);
    verdict_mark(&editor->verdict, markers);
    thing_marks_add(&editor->things, tool, &editor->pointing, markers);
    ground_tools_mark(&editor->ground, tool, &editor->pointing, markers);
    attempt_view_draw(&editor->view.shown, &editor->camera.orbit.camera);
}

static void draw_ui(Game *game, void *self) {
    (void)game;
    editor_draw_hud(self);
}

static void shown(Game *game, void *self) {
    Editor *editor = self;
    catch_up(editor);
    audio_play_tune(game->audio, (Tune)editor->open.level.world);
}

// A stroke that is cut off is taken back.
static void interrupted(Game *game, void *self) {
    (void)game;
    Editor *editor = self;
    if (holds_something(editor))
        open_level_revert(&editor->open);
    let_go(editor);
    catch_up(editor);
}

static bool may_close(Game *game, void *self) {
    interrupted(game, self);
    return document_leave(&((Editor *)self)->open.document, true);
}

static void close_editor(Game *game, void *self) {
    (void)game;
    Editor *editor = self;
    verdict_forget(&editor->verdict);
    thing_tools_free(&editor->things);
    level_view_free(&editor->view);
    open_level_close(&editor->open);
    free(editor);
}

static const Screen SCREEN = {.name = "editor",
                              .groups = GROUPS_EDITOR,
                              .update = update,
                              .idle = idle,
                              .draw = draw,
                              .draw_ui = draw_ui,
                              .shown = shown,
                              .interrupted = interrupted,
                              .may_close = may_close,
                              .close = close_editor};

bool editor_open(Game *game, const char *path) {
    Editor *editor = NEW(Editor, 1);
    if (!open_level_load(&editor->open, game, path)) {
        free(editor);
        return false;
    }
    editor->game = game;
    editor->open.document.take_name = take_name;
    editor->open.document.owner = editor;
    editor->view = (LevelView){.shown = attempt_view_make(game)};
    editor->verdict = (Verdict){.game = game, .open = &editor->open};
    editor->pointing = (Pointing){.camera = &editor->camera.orbit.camera};
    editor->ground = ground_tools_make(game, &editor->open);
    thing_tools_start(&editor->things, game, &editor->open);
    toolbox_fill(&editor->toolbox);
    catch_up(editor);
    game_push(game, &SCREEN, editor);
    return true;
}
