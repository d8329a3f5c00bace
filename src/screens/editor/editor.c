#include "screens/editor/editor.h"

#include <stdlib.h>

#include "base/memory.h"
#include "edit/heights.h"
#include "edit/tiles.h"
#include "level/read.h"
#include "level/write.h"
#include "platform/language.h"
#include "screens/editor/workshop.h"

static Camera home_view(const Workshop *shop) {
    Camera home = orbit_view_of(&shop->level, shop->game->target.width, shop->game->target.height, 0.56);
    home.shift.x = -0.08;
    return home;
}

static void heed_player(Workshop *shop, double seconds) {
    Game *game = shop->game;
    const Input *input = &game->input;
    if (input_pressed(input, ACTION_CAMERA_RESET) || shop->tool == TOOL_TILES)
        shop->orbit.home = home_view(shop);
    orbit_steer(&shop->orbit, input, &game->settings, !ui_has_pointer(game->ui) && !shop->stroking, seconds);
    shop->turning &= input_held(input, ACTION_GRAB);
    if (shop->turning)
        orbit_drag(&shop->orbit, &game->settings, input->motion);
    workshop_use_tool(shop, seconds);
    if (shop->stroking)
        return;
    int turn = input_pressed(input, ACTION_NEXT_TOOL) - input_pressed(input, ACTION_PREVIOUS_TOOL);
    shop->tool = (Tool)(((int)shop->tool + turn + TOOL_COUNT) % TOOL_COUNT);
    shop->tab = turn ? 0 : shop->tab;
    shop->knobs.near_only ^= input_pressed(input, ACTION_NEAR_POINTS);
    if (input_pressed(input, ACTION_RESET_POINT))
        workshop_delete_selected(shop);
    workshop_catch_up(shop);
    document_update(&shop->document, shop->level.name);
    workshop_catch_up(shop);
    if (input_pressed(input, ACTION_SOLVE))
        workshop_solve(shop);
    if (input_pressed(input, ACTION_TEST))
        workshop_test(shop);
    else if (input_pressed(input, ACTION_PAUSE))
        document_leave(&shop->document, false);
}

static void rehearse(Workshop *shop) {
    const Lattice *lattice = &shop->level.lattice;
    shop->tool = TOOL_POINT;
    shop->stroking = shop->knobs.shown = shop->knobs.has_chosen = true;
    shop->knobs.chosen = (Point){lattice->wide / 2 * lattice->degree, lattice->deep / 2 * lattice->degree};
    shop->knobs.focus = lattice_place(lattice, shop->knobs.chosen);
    heights_move_point(&shop->level, shop->knobs.chosen, shop->game->frames / 40 % 2 ? -0.02 : 0.02);
    workshop_change(shop, CHANGE_HEIGHTS);
}

static void idle(Game *game, void *self, double seconds) {
    Workshop *shop = self;
    workshop_catch_up(shop);
    if (!shop->uncommitted) {
        trial_advance(&shop->untouched);
        if (shop->level.has_solution)
            trial_advance(&shop->solved);
    }
    KnobSource source = workshop_knob_source(shop);
    knobs_update(&shop->knobs, &source, seconds);
    orbit_update(&shop->orbit, game->target.width, game->target.height, seconds);
    attempt_view_begin_frame(&shop->view, seconds, 1);
    attempt_view_end_frame(&shop->view, &shop->orbit.camera);
}

static void update(Game *game, void *self, double seconds) {
    Workshop *shop = self;
    workshop_catch_up(shop);
    workshop_follow_quest(shop);
    if (shop->rehearses)
        rehearse(shop);
    else
        heed_player(shop, seconds);
    idle(game, self, seconds);
}

static void draw(Game *game, void *self) {
    Workshop *shop = self;
    workshop_draw_signs(shop, scene_markers(game->scene, &shop->orbit.camera));
    attempt_view_draw(&shop->view, &shop->orbit.camera);
}

static void draw_ui(Game *game, void *self) {
    (void)game;
    workshop_draw_hud(self);
}

static void shown(Game *game, void *self) {
    audio_play_tune(game->audio, (Tune)((Workshop *)self)->level.world);
}

// A stroke that is cut off is taken back.
static void interrupted(Game *game, void *self) {
    (void)game;
    Workshop *shop = self;
    shop->document.rewritten |= shop->stroking;
    shop->turning = false;
    workshop_catch_up(shop);
}

static bool may_close(Game *game, void *self) {
    interrupted(game, self);
    return document_leave(&((Workshop *)self)->document, true);
}

static void close_editor(Game *game, void *self) {
    (void)game;
    Workshop *shop = self;
    quest_end(shop->quest);
    document_close(&shop->document);
    workshop_free_view(shop);
    level_free(&shop->level);
    free(shop);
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

static Workshop *open_workshop(Game *game, Level level, const char *path) {
    Workshop *shop = NEW(Workshop, 1);
    *shop = (Workshop){.game = game,
                       .level = level,
                       .outdated = CHANGE_ANY,
                       .view = attempt_view_make(game),
                       .radius = 2.5 * lattice_spacing(&level.lattice),
                       .strength = 1,
                       .low = -1.5,
                       .high = 1.5};
    shop->view.moment.sculpting = 1;
    shop->orbit = orbit_make(home_view(shop));
    Text text = {0};
    level_write(&level, &text);
    document_open(&shop->document, game, "levels", path, text_string(&text));
    text_free(&text);
    workshop_catch_up(shop);
    game_push(game, &SCREEN, shop);
    return shop;
}

bool editor_open(Game *game, const char *path) {
    Level level;
    Error error;
    if (!path || !file_info(path).exists) {
        level = tiles_new_level();
    } else if (!level_load(path, &level, NULL, &error)) {
        game_report(game, tr("A file could not be read"), &error);
        return false;
    }
    open_workshop(game, level, path);
    return true;
}

void editor_rehearse(Game *game, Level level) {
    open_workshop(game, level, NULL)->rehearses = true;
}
