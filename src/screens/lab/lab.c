// The lab, where blobs are made and bred.
#include "screens/routes.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "edit/metaballs.h"
#include "level/read.h"
#include "level/write.h"
#include "platform/language.h"
#include "render/scene/viewpoint.h"
#include "screens/lab/bench.h"

void bench_adopt(void *bench, const Shape *shape) {
    Bench *adopter = bench;
    adopter->shape = *shape;
    adopter->selected = -1;
    adopter->uncommitted = true;
}

static void catch_up(Bench *bench) {
    if (bench->document.rewritten) {
        const char *text = history_text(&bench->document.history);
        Shape shape;
        Error error;
        if (shape_parse("blob", text, strlen(text), &shape, &error)) {
            bench_adopt(bench, &shape);
        } else {
            game_report(bench->game, tr("A file could not be read"), &error);
            history_undo(&bench->document.history);
        }
        bench->document.rewritten = bench->dragging = false;
    }
    if (!bench->uncommitted)
        return;
    bench->traits = traits_of(&bench->shape);
    if (bench->dragging || ui_is_adjusting(bench->game->ui))
        return;
    Text text = {0};
    shape_write(&bench->shape, &text);
    document_record(&bench->document, text_string(&text));
    text_free(&text);
    bench->uncommitted = false;
}

static int ball_under_pointer(const Bench *bench) {
    const Camera *camera = &bench->orbit.camera;
    Spot pointer = bench->game->input.pointer, spot;
    double least = KNOB_REACH * camera->height / PICTURE_POINTS;
    int nearest = -1;
    for (int i = 0; i < bench->shape.count; i++) {
        if (camera_project(camera, bench->shape.balls[i].at, &spot) &&
            hypot(spot.x - pointer.x, spot.y - pointer.y) < least) {
            least = hypot(spot.x - pointer.x, spot.y - pointer.y);
            nearest = i;
        }
    }
    return nearest;
}

// A ball moves across the view, at its own depth.
static void drag_ball(Bench *bench, bool begins) {
    const Camera *camera = &bench->orbit.camera;
    const Input *input = &bench->game->input;
    Metaball ball = bench->shape.balls[bench->selected];
    Vec3 hit;
    if (!ray_meets_plane(camera_ray(camera, input->pointer), ball.at, camera_axes(camera).forward, &hit))
        return;
    if (begins) {
        bench->grip = vec3_sub(ball.at, hit);
    } else if (input->motion.x != 0 || input->motion.y != 0) {
        ball.at = vec3_add(hit, bench->grip);
        metaballs_set(&bench->shape, bench->selected, ball, bench->mirror);
        bench->uncommitted = true;
    }
}

static void use_pointer(Bench *bench, double seconds) {
    Game *game = bench->game;
    const Input *input = &game->input;
    bool points = !ui_has_pointer(game->ui), begins = points && input_pressed(input, ACTION_GRAB);
    orbit_steer(&bench->orbit, input, &game->settings, points && !bench->dragging, seconds);
    if (!bench->dragging)
        bench->hovered = points && bench->view == VIEW_BALLS ? ball_under_pointer(bench) : -1;
    if (begins) {
        bench->dragging = bench->hovered >= 0;
        bench->turning = !bench->dragging;
        bench->selected = bench->dragging ? bench->hovered : bench->selected;
    }
    if (bench->dragging)
        drag_ball(bench, begins);
    else if (bench->turning && !begins)
        orbit_drag(&bench->orbit, &game->settings, input->motion);
    if (!input_held(input, ACTION_GRAB))
        bench->dragging = bench->turning = false;
}

static void idle(Game *game, void *self, double seconds) {
    Bench *bench = self;
    catch_up(bench);
    orbit_update(&bench->orbit, game->target.width, game->target.height, seconds);
}

static void update(Game *game, void *self, double seconds) {
    Bench *bench = self;
    use_pointer(bench, seconds);
    if (!bench->dragging) {
        if (input_pressed(&game->input, ACTION_RESET_POINT))
            bench_delete_selected(bench);
        catch_up(bench);
        document_update(&bench->document, bench->shape.name);
        if (input_pressed(&game->input, ACTION_PAUSE))
            document_leave(&bench->document, false);
    }
    idle(game, self, seconds);
}

static void draw(Game *game, void *self) {
    (void)game;
    bench_draw(self);
}

static void draw_ui(Game *game, void *self) {
    (void)game;
    bench_draw_hud(self);
}

static void interrupted(Game *game, void *self) {
    (void)game;
    Bench *bench = self;
    bench->document.rewritten |= bench->dragging;
    bench->turning = false;
    catch_up(bench);
}

static bool may_close(Game *game, void *self) {
    interrupted(game, self);
    return document_leave(&((Bench *)self)->document, true);
}

static void close_lab(Game *game, void *self) {
    (void)game;
    Bench *bench = self;
    document_close(&bench->document);
    mesher_destroy(bench->mesher);
    free(bench);
}

static const Screen SCREEN = {.name = "lab",
                              .groups = GROUPS_EDITOR,
                              .update = update,
                              .idle = idle,
                              .draw = draw,
                              .draw_ui = draw_ui,
                              .shown = screen_play_title_tune,
                              .interrupted = interrupted,
                              .may_close = may_close,
                              .close = close_lab};

bool lab_open(Game *game, const char *path, const LabCommission *commission) {
    Shape shape;
    Error error;
    if (commission) {
        shape = *commission->shape;
    } else if (!path) {
        kind_shape(BLOB_GRAZER, &shape);
    } else if (!shape_load(path, &shape, &error)) {
        game_report(game, tr("A file could not be read"), &error);
        return false;
    }
    Bench *bench = NEW(Bench, 1);
    *bench = (Bench){.game = game,
                     .shape = shape,
                     .traits = traits_of(&shape),
                     .commission = commission ? *commission : (LabCommission){0},
                     .gait = commission ? (int)commission->kind : BLOB_GRAZER,
                     .mirror = true,
                     .selected = -1,
                     .hovered = -1,
                     .mesher = mesher_create(MESHER_FASTEST),
                     .cell = 0.12};
    Camera home = camera_make(game->target.width, game->target.height);
    home.pitch = 0.3;
    home.yaw = 0.6;
    camera_frame_box(&home, shape_bounds(&shape), 0.95);
    home.shift.x = -0.14;
    bench->orbit = orbit_make(home);
    Text text = {0};
    shape_write(&shape, &text);
    document_open(&bench->document, game, "blobs", path, text_string(&text));
    text_free(&text);
    game_push(game, &SCREEN, bench);
    return true;
}
