// One frame of the game, from input to pixels.
#include "game/game.h"
#include "game/interface.h"
#include "game/journal.h"
#include "game/routes.h"
#include "game/stack.h"
#include "language/language.h"
#include "platform/host.h"
#include "render/gl/gl.h"

#define HIDDEN_REST 0.25 // seconds
#define MENU_IDLE_TIME 120

static void take_screenshot(Game *game) {
    Path path = folders_dated_file(&game->folders, "screenshots", ".png");
    Error error;
    if (target_save_png(&game->target, path.text, &error))
        ui_toast(game->ui, ICON_CAMERA, tr("Saved as %s"), path.text);
    else
        game_report(game, tr("It could not be saved"), &error);
}

static void tell_notice(Game *game, const char *notice) {
    Error news;
    error_set(&news, "%s", notice);
    game_report(game, tr("Please note"), &news);
}

static void heed_window(Game *game, const Layer *top) {
    Input *input = &game->input;
    if (input->lost_focus || input->lost_pointer)
        stack_interrupt(game);
    if (input->lost_graphics)
        game_restore_graphics(game);
    const char *notice = host_take_notice();
    if (notice)
        tell_notice(game, notice);
    if (input->found_gamepad)
        ui_toast(game->ui, ICON_CHECK, "%s", tr("Gamepad connected"));
    if (input_pressed(input, ACTION_FULL_SCREEN)) {
        Settings old = game->settings;
        game->settings.full_screen = !old.full_screen;
        game_apply_settings(game, &old);
        game_save_settings(game);
    }
    if (game->stack->change_count > 0 && !input->wants_quit)
        return;
    if (input_pressed(input, ACTION_CONTROLS) && !ui_is_modal(game->ui) && !top->screen->is_popup)
        game->routes->controls(game, top->screen->groups);
    if (*input->dropped.text && game->stack->count < MAX_SCREENS / 2)
        game->routes->any_file(game, input->dropped.text);
    // A second request, while a screen still asks about the first, is obeyed: screens save what they must as they
    // close.
    if (input->wants_quit && (ui_is_modal(game->ui) || stack_may_close(game)))
        game_quit(game);
}

// A gamepad does not keep the screensaver away as keys and the mouse do.
static void mind_screensaver(Game *game, const Layer *top) {
    if (game->input.any_press)
        game->last_press_time = game->time;
    bool is_left_in_menu = top->groups == GROUP_MENU && game->time - game->last_press_time > MENU_IDLE_TIME;
    bool allowed = top->screen->is_popup || is_left_in_menu || window_is_hidden(&game->window);
    if (window_allow_screensaver(allowed))
        journal("screensaver %s", allowed ? "allowed" : "held off");
}

bool game_frame_unseen(Game *game, double seconds) {
    Stack *stack = game->stack;
    Input *input = &game->input;
    phrases_end_frame();
    if (game->options.mode != GAME_OFFSCREEN)
        window_pixels(&game->window, &game->target.width, &game->target.height);
    canvas_resize(game->canvas, game->target.width, game->target.height, game->settings.text_scale);
    if (game->options.mode == GAME_PLAYED)
        ui_fit(game->ui, game->target.width, game->target.height, window_pixels_per_point(&game->window));
    scene_enlarge_markers(game->scene, ui_is_low(game->ui) ? CANVAS_MIN_HEIGHT / canvas_bounds(game->canvas).h : 1);
    stack->top_is_new |= stack_advance(game, seconds);
    if (stack->count == 0)
        return false;
    const Layer *top = &stack->layers[stack->count - 1], *base = stack_base(stack);
    input->groups = ui_is_modal(game->ui) ? GROUP_MENU : top->groups;
    if (input->typing != ui_is_typing(game->ui))
        journal("typing %s", input->typing ? "ends" : "begins");
    input->typing = ui_is_typing(game->ui);
    input_poll(input, game->window.handle, seconds);
    heed_window(game, top);
    if (stack->change_count > 0)
        input_forget(input); // the screen is on its way out
    game->time += seconds;

    bool rests = stack->change_count > 0 || game->report_count > 0;
    if ((base != top || rests) && base->screen->idle)
        base->screen->idle(game, base->self, seconds);
    if (!rests && top->screen->update)
        top->screen->update(game, top->self, seconds);
    if (game->options.mode == GAME_PLAYED)
        mind_screensaver(game, top);
    return true;
}

bool game_frame(Game *game, double seconds) {
    if (!game_frame_unseen(game, seconds))
        return false;
    Stack *stack = game->stack;
    const Layer *top = &stack->layers[stack->count - 1];
    const Layer *base = stack_base(stack);
    if (game->options.mode == GAME_PLAYED && window_is_hidden(&game->window))
        return true;
    base->screen->draw(game, base->self);
    interface_draw(game, seconds);
    if (input_pressed(&game->input, ACTION_SCREENSHOT))
        take_screenshot(game);
    if (journal_is_on())
        interface_describe(game);
    if (stack->top_is_new)
        journal("screen %s", top->screen->name);
    stack->top_is_new = false;
    return true;
}

void game_present(Game *game) {
    GL_TIMED(window_present(&game->window));
    if (game->frames++ == 0 && game->options.mode == GAME_PLAYED) {
        journal("first frame");
        input_find_gamepads();
    }
    audio_update(game->audio);
    game_save_progress(game);
}

static void choose_resolution(Game *game, double seconds) {
    double before = resolution_share(&game->resolution);
    if (game->settings.full_resolution)
        game->resolution = (Resolution){0};
    else if (!window_is_hidden(&game->window))
        resolution_note_frame(&game->resolution, seconds, 1.0 / game->settings.frame_cap);
    double share = resolution_share(&game->resolution);
    scene_set_resolution(game->scene, share);
    if (share != before)
        journal("resolution %g", share);
}

static bool finish_scene(Game *game) {
    Error error;
    bool is_made = scene_set_quality(game->scene, game->settings.quality, &error);
    if (!is_made)
        game_report(game, tr("A file could not be read"), &error);
    return is_made;
}

bool game_step(Game *game, double *rest) {
    if (scene_is_bare(game->scene)) {
        *rest = 0;
        return finish_scene(game);
    }
    double seconds = pacer_begin_frame(&game->pacer, clock_seconds());
    choose_resolution(game, seconds);
    if (!game_frame(game, seconds))
        return false;
    if (window_is_hidden(&game->window)) {
        journal("napping after frame %lld", (long long)game->frames);
        *rest = HIDDEN_REST;
        return true;
    }
    game_present(game);
    *rest = pacer_rest(&game->pacer, clock_seconds(), game->settings.frame_cap, window_vsync_rate(&game->window));
    return true;
}
