#include "cli/bench/editor.h"

#include "game/routes.h"
#include "ground/surface.h"
#include "screens/editor/layout.h"
#include "screens/editor/toolbox.h"
#include "view/attempt/knobs.h"

#define STEP 0.25 // seconds

static void tap(Game *game, Action action) {
    for (int amount = 1; amount >= 0; amount--) {
        input_feed(&game->input, action, amount);
        game_frame_unseen(game, STEP);
    }
}

static void choose_tool(Game *game, Gesture gesture) {
    Toolbox toolbox;
    toolbox_fill(&toolbox);
    for (int i = 0; toolbox.tools[i].gesture != gesture; i++)
        tap(game, ACTION_NEXT_TOOL);
}

bool bench_editor_begin(Game *game, const char *path, const Level *level, EditorDrag drag, Spot *grabbed) {
    if (!game->routes->editor(game, path))
        return false;
    game_frame_unseen(game, STEP);
    const Lattice *lattice = &level->lattice;
    Vec3 place = vec2_at_height(level->cups[0].at, surface_height(lattice, level->cups[0].at));
    if (drag == DRAG_A_POINT) {
        choose_tool(game, GESTURE_POINT);
        place = knob_place(lattice, (Point){lattice->wide / 2 * lattice->degree, lattice->deep / 2 * lattice->degree});
    } else {
        tap(game, ACTION_SELECT_ALL);
    }
    Camera camera = editor_home_camera(game, level, false);
    camera_project(&camera, place, grabbed);
    for (int frame = 0; frame < 4; frame++) { // the knobs gather round the pointer first
        input_feed_pointer(&game->input, *grabbed, frame == 3);
        game_frame_unseen(game, STEP);
    }
    return true;
}

void bench_editor_feed(Game *game, Spot grabbed) {
    enum { SWING = 16, PIXELS_A_FRAME = 2 };
    grabbed.y -= PIXELS_A_FRAME * fabs((double)(game->frames % (2 * (int64_t)SWING) - SWING));
    input_feed_pointer(&game->input, grabbed, true);
}
