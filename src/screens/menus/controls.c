// Shows every action's keys and buttons, and changes them.
#include "base/memory.h"
#include "game/journal.h"
#include "input/prompt.h"
#include "language/language.h"
#include "screens/routes.h"

#define CAPTURE_TIME 5.0 // seconds; waiting cancels, as any key may be the one that is wanted

static const struct {
    const char *name;
    unsigned groups;
    unsigned shown_for; // it is the first tab seen from a screen that listens to one of these
} TABS[] = {
    {TRANSLATABLE("Course"), GROUP_PUZZLE | GROUP_SCULPT, GROUP_PUZZLE},
    {TRANSLATABLE("Camera"), GROUP_CAMERA, 0},
    {TRANSLATABLE("Arcade"), GROUP_ARCADE, GROUP_ARCADE},
    {TRANSLATABLE("Two players"), GROUP_LEFT_KEYS | GROUP_RIGHT_KEYS, GROUP_LEFT_KEYS},
    {TRANSLATABLE("Replay"), GROUP_REPLAY, GROUP_REPLAY},
    {TRANSLATABLE("Editor"), GROUP_EDITOR | GROUP_POINTER, GROUP_EDITOR},
    {TRANSLATABLE("Menus"), GROUP_MENU | GROUP_GENERAL | GROUP_PLAY, 0},
};

typedef struct Controls {
    int tab;
    Scroll scroll;
    Action action; // that waits for a key, or none
    Slot slot;
    double wait;
} Controls;

static bool is_of_gamepad(Binding binding) {
    return binding.kind == BIND_BUTTON || binding.kind == BIND_AXIS_LOW || binding.kind == BIND_AXIS_HIGH;
}

static void update(Game *game, void *self, double seconds) {
    Controls *controls = self;
    Binding binding = game->input.captured;
    controls->wait -= seconds;
    if (controls->action && binding.kind != BIND_NONE && is_of_gamepad(binding) == (controls->slot == SLOT_GAMEPAD)) {
        Action displaced = bindings_assign(&game->settings.bindings, controls->action, controls->slot, binding);
        if (displaced)
            ui_toast(game->ui, ICON_WARNING, tr("That was taken, so \"%s\" has changed too."),
                     tr(ACTIONS[displaced].title));
        game_save_settings(game);
        journal("bound %s", ACTIONS[controls->action].key);
        controls->wait = 0;
    }
    if (controls->wait <= 0)
        controls->action = ACTION_NONE;
    game->input.capturing = controls->action != ACTION_NONE;
}

static void draw_action(Game *game, Controls *controls, Rect row, Action action) {
    Rect slots = rect_cut_right(&row, 0.6 * row.w, UI_GAP);
    ui_text(game->ui, row, text_sized(TEXT_LABEL, 18), tr(ACTIONS[action].title));
    bool is_for_keys_alone = ACTIONS[action].group & (GROUP_LEFT_KEYS | GROUP_RIGHT_KEYS);
    for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
        if (slot == SLOT_GAMEPAD && is_for_keys_alone)
            continue;
        BindingName name = input_binding_name(&game->input, game->settings.bindings.slots[action][slot]);
        if (ui_button_with(
                game->ui, rect_column(slots, slot, SLOT_COUNT, 6),
                (Button){.label = *name.text ? name.text : "·", .look = *name.text ? BUTTON_PLAIN : BUTTON_QUIET}))
            *controls = (Controls){controls->tab, controls->scroll, action, slot, CAPTURE_TIME};
    }
}

static void draw_gestures(Game *game) {
    static const char *const GESTURES[] = {
        TRANSLATABLE("Drag a knob, or the ground, up or down to shape it."),
        TRANSLATABLE("Drag with two fingers to look around, and pinch to zoom. Three fingers pan."),
        TRANSLATABLE("Drag on the left to lean the ground. Tap on the right to heave a hill."),
        TRANSLATABLE("Hold a button to read what it does.")};
    Ui *ui = game->ui;
    Rect body = ui_window(ui, 620, 420, tr("Controls"));
    for (int i = 0; i < COUNT_OF(GESTURES); i++)
        ui_paragraph(ui, &body, TEXT_BODY, tr(GESTURES[i]));
    Button done = {.label = tr("Done"), .look = BUTTON_PRIMARY};
    if (ui_button_with(ui, rect_centred(rect_cut_bottom(&body, UI_ROW, 0), 240, UI_ROW), done) || ui_back(ui))
        game_pop(game);
}

static void draw_ui(Game *game, void *self) {
    Controls *controls = self;
    Ui *ui = game->ui;
    if (game->input.by_touch) {
        draw_gestures(game);
        return;
    }
    ui_need_room(ui, 924, 0);
    Rect body = ui_window(ui, 900, lesser(ui_screen(ui).h, 672), tr("Controls")),
         foot = rect_cut_bottom(&body, 42, UI_GAP);
    const char *names[COUNT_OF(TABS)];
    for (int i = 0; i < COUNT_OF(TABS); i++)
        names[i] = TABS[i].name;
    if (ui_tabs(ui, rect_cut_top(&body, 40, UI_GAP), names, COUNT_OF(TABS), &controls->tab))
        controls->scroll = (Scroll){0};
    Rect list = ui_scroll_begin(ui, body, &controls->scroll);
    for (Action action = 1; action < ACTION_COUNT; action++)
        if (ACTIONS[action].group & TABS[controls->tab].groups)
            draw_action(game, controls, rect_cut_top(&list, 31, 4), action);
    ui_scroll_end(ui, list);
    if (ui_button_with(ui, rect_cut_right(&foot, 180, UI_GAP),
                       (Button){.label = tr("Done"), .look = BUTTON_PRIMARY, .preferred = true}) ||
        ui_back(ui) || input_pressed(&game->input, ACTION_CONTROLS))
        game_pop(game);
    if (ui_button(ui, rect_cut_right(&foot, 220, UI_GAP), tr("Restore the usual"))) {
        bindings_reset(&game->settings.bindings);
        game_save_settings(game);
    }
    ui_text(ui, foot, TEXT_CAPTION, tr("Choose one to change it. The last column is the gamepad's."));
    if (controls->action) {
        body = ui_dialog_begin(ui, 560, 170, tr(ACTIONS[controls->action].title));
        ui_text(ui, ui_row(&body), text_centred(TEXT_LABEL),
                controls->slot == SLOT_GAMEPAD ? tr("Press a gamepad button, or wait to cancel")
                                               : tr("Press a key or mouse button, or wait to cancel"));
        ui_meter(ui, rect_cut_top(&body, 10, 0), controls->wait / CAPTURE_TIME, UI_GOLD);
        ui_dialog_end(ui);
    }
}

static void interrupted(Game *game, void *self) {
    ((Controls *)self)->action = ACTION_NONE;
    game->input.capturing = false;
}

static const Screen SCREEN = {.name = "controls",
                              .groups = GROUP_MENU,
                              .is_popup = true,
                              .update = update,
                              .draw_ui = draw_ui,
                              .interrupted = interrupted,
                              .close = screen_free};

void controls_open(Game *game, unsigned groups) {
    Controls *controls = NEW(Controls, 1);
    for (int i = 0; i < COUNT_OF(TABS); i++)
        if (groups & TABS[i].shown_for)
            controls->tab = i;
    game_push(game, &SCREEN, controls);
}
