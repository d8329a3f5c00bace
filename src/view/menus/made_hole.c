#include "view/menus/made_hole.h"

#include "game/journal.h"
#include "view/attempt/attempt_view.h"

enum { PICTURE_WIDTH = 720, PICTURE_HEIGHT = 405 };

static bool make(void *generator) {
    return generator_step(generator);
}

void made_hole_order(MadeHole *hole, HoleRecipe recipe) {
    made_hole_free(hole);
    hole->recipe = recipe;
}

static void take_picture(MadeHole *hole, Game *game) {
    Error error;
    target_free(&hole->picture);
    if (target_make(&hole->picture, PICTURE_WIDTH, PICTURE_HEIGHT, &error))
        attempt_view_photograph(game, &hole->level, &hole->picture);
}

bool made_hole_work(MadeHole *hole, Game *game) {
    if (target_is_lost(&hole->picture))
        take_picture(hole, game);
    if (hole->is_ready)
        return true;
    if (!hole->job) {
        hole->generator = generator_create(hole->recipe.seed, hole->recipe.difficulty);
        hole->job = job_start_search(make, hole->generator);
    }
    if (!job_is_done(hole->job))
        return false;
    job_end(hole->job);
    hole->job = NULL;
    hole->level = generator_finish(hole->generator);
    hole->generator = NULL;
    hole->is_ready = true;
    take_picture(hole, game);
    journal("made a hole of difficulty %d", hole->recipe.difficulty);
    return true;
}

void made_hole_draw(const MadeHole *hole, Game *game, Rect box) {
    if (hole->picture.texture) {
        canvas_picture(game->canvas, box, UI_RADIUS - 4, hole->picture.texture, WHITE);
        return;
    }
    canvas_box(game->canvas, box, UI_RADIUS - 4, UI_NIGHT);
    if (!hole->is_ready)
        ui_spinner(game->ui, rect_middle(box), 16);
}

void made_hole_free(MadeHole *hole) {
    job_end(hole->job);
    generator_destroy(hole->generator);
    level_free(&hole->level);
    target_free(&hole->picture);
    *hole = (MadeHole){0};
}
