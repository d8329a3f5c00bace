// The lab, where blobs are made and bred.
#include "screens/routes.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "edit/metaballs.h"
#include "language/language.h"
#include "level/read.h"
#include "level/write.h"
#include "render/scene/viewpoint.h"
#include "screens/lab/lab.h"
#include "screens/lab/saved_bodies.h"

void lab_take_body(void *lab, const Shape *shape) {
    Lab *taker = lab;
    taker->shape = *shape;
    taker->selected = -1;
    taker->hovered = -1;
    taker->uncommitted = true;
}

static void record(Lab *lab) {
    Text text = {0};
    shape_write(&lab->shape, &text);
    document_record(&lab->document, text_string(&text));
    text_free(&text);
    lab->uncommitted = false;
}

static void take_name(void *owner, const char *name) {
    Lab *lab = owner;
    utf8_copy(lab->shape.name, sizeof lab->shape.name, name);
    record(lab);
}

static void open_document(Lab *lab, const char *path) {
    Text text = {0};
    shape_write(&lab->shape, &text);
    document_open(&lab->document, lab->game, "blobs", path, text_string(&text));
    text_free(&text);
    lab->document.take_name = take_name;
    lab->document.owner = lab;
    lab->orbit.home.width = 0; // so that the body is framed anew
}

// At first, and in a window of a new size.
static void frame_body(Lab *lab) {
    const Game *game = lab->game;
    if (lab->orbit.home.width == game->target.width && lab->orbit.home.height == game->target.height)
        return;
    Camera home = camera_make(game->target.width, game->target.height);
    home.pitch = 0.3;
    home.yaw = 0.6;
    Box box = shape_bounds(&lab->shape);
    Sights sights = {0};
    for (int corner = 0; corner < 8; corner++)
        sights_add(&sights, (Vec3){corner & 1 ? box.low.x : box.high.x, corner & 2 ? box.low.y : box.high.y,
                                   corner & 4 ? box.low.z : box.high.z});
    Rect room = lab_layout(game).body;
    double scale = canvas_pixels_per_unit(game->canvas);
    camera_frame_sights(&home, &sights, (Rect){scale * room.x, scale * room.y, scale * room.w, scale * room.h});
    sights_free(&sights);
    lab->orbit = orbit_make(home);
}

static void take_file(void *owner, const Shape *shape, const char *path) {
    Lab *lab = owner;
    lab_take_body(lab, shape);
    if (document_is_unsaved(&lab->document)) { // so that nothing is lost, it comes as a step to undo
        ui_toast(lab->game->ui, ICON_UNDO, "%s", tr("This is a copy. Undo brings your unsaved body back."));
        return;
    }
    document_close(&lab->document);
    open_document(lab, path);
}

void lab_choose_file(Lab *lab) {
    saved_bodies_choose_file(lab->game, take_file, lab);
}

static void catch_up(Lab *lab) {
    if (lab->document.rewritten) {
        const char *text = history_text(&lab->document.history);
        Shape shape;
        Error error;
        if (shape_parse("blob", text, strlen(text), &shape, &error)) {
            lab_take_body(lab, &shape);
        } else {
            game_report(lab->game, tr("A file could not be read"), &error);
            history_undo(&lab->document.history);
        }
        lab->document.rewritten = lab->dragging = false;
    }
    if (!lab->uncommitted)
        return;
    lab->traits = traits_of(&lab->shape);
    if (!lab->dragging && !ui_is_adjusting(lab->game->ui))
        record(lab);
}

static int ball_under_pointer(const Lab *lab) {
    const Camera *camera = &lab->orbit.camera;
    Spot pointer = lab->game->input.pointer, spot;
    double least = KNOB_REACH * camera->height / PICTURE_POINTS;
    int nearest = -1;
    for (int i = 0; i < lab->shape.count; i++) {
        if (camera_project(camera, lab->shape.balls[i].at, &spot) &&
            hypot(spot.x - pointer.x, spot.y - pointer.y) < least) {
            least = hypot(spot.x - pointer.x, spot.y - pointer.y);
            nearest = i;
        }
    }
    return nearest;
}

// A ball moves across the view, at its own depth.
static void drag_ball(Lab *lab, bool begins) {
    const Camera *camera = &lab->orbit.camera;
    const Input *input = &lab->game->input;
    Metaball ball = lab->shape.balls[lab->selected];
    Vec3 hit;
    if (!ray_meets_plane(camera_ray(camera, input->pointer), ball.at, camera_axes(camera).forward, &hit))
        return;
    if (begins) {
        lab->grip = vec3_sub(ball.at, hit);
    } else if (input->motion.x != 0 || input->motion.y != 0) {
        ball.at = vec3_add(hit, lab->grip);
        metaballs_set(&lab->shape, lab->selected, ball, lab->mirror);
        lab->uncommitted = true;
    }
}

static void use_pointer(Lab *lab, double seconds) {
    Game *game = lab->game;
    const Input *input = &game->input;
    bool points = !ui_has_pointer(game->ui), begins = points && input_pressed(input, ACTION_GRAB);
    orbit_steer(&lab->orbit, input, &game->settings, points && !lab->dragging, seconds);
    if (!lab->dragging)
        lab->hovered = points && lab->view == VIEW_BALLS ? ball_under_pointer(lab) : -1;
    if (begins) {
        lab->dragging = lab->hovered >= 0;
        lab->turning = !lab->dragging;
        lab->selected = lab->dragging ? lab->hovered : lab->selected;
    }
    if (lab->dragging)
        drag_ball(lab, begins);
    else if (lab->turning && !begins)
        orbit_drag(&lab->orbit, &game->settings, input->motion);
    if (!input_held(input, ACTION_GRAB))
        lab->dragging = lab->turning = false;
}

static void idle(Game *game, void *self, double seconds) {
    Lab *lab = self;
    catch_up(lab);
    if (lab->view == VIEW_CUBES)
        lab_mesh_cubes(lab);
    frame_body(lab);
    orbit_update(&lab->orbit, game->target.width, game->target.height, seconds);
}

static void update(Game *game, void *self, double seconds) {
    Lab *lab = self;
    frame_body(lab);
    use_pointer(lab, seconds);
    if (!lab->dragging) {
        if (input_pressed(&game->input, ACTION_RESET_POINT))
            lab_delete_selected(lab);
        catch_up(lab);
        document_update(&lab->document, lab->shape.name);
        if (input_pressed(&game->input, ACTION_PAUSE))
            document_leave(&lab->document, false);
    }
    idle(game, self, seconds);
}

static void draw(Game *game, void *self) {
    (void)game;
    lab_draw_body(self);
}

static void draw_ui(Game *game, void *self) {
    (void)game;
    lab_draw_hud(self);
}

static void interrupted(Game *game, void *self) {
    (void)game;
    Lab *lab = self;
    lab->document.rewritten |= lab->dragging;
    lab->turning = false;
    catch_up(lab);
}

static bool may_close(Game *game, void *self) {
    interrupted(game, self);
    return document_leave(&((Lab *)self)->document, true);
}

static void close_lab(Game *game, void *self) {
    (void)game;
    Lab *lab = self;
    document_close(&lab->document);
    mesher_destroy(lab->cubes.mesher);
    free(lab);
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

bool lab_open(Game *game, const char *path, const LabOptions *options) {
    Shape shape;
    Error error;
    if (options) {
        shape = *options->shape;
    } else if (!path) {
        kind_shape(BLOB_GRAZER, &shape);
    } else if (!shape_load(path, &shape, &error)) {
        game_report(game, tr("A file could not be read"), &error);
        return false;
    }
    Lab *lab = NEW(Lab, 1);
    *lab = (Lab){.game = game,
                 .shape = shape,
                 .traits = traits_of(&shape),
                 .level = options ? options->taker : (BodyTaker){0},
                 .gait = options ? (int)options->kind : BLOB_GRAZER,
                 .mirror = true,
                 .selected = -1,
                 .hovered = -1,
                 .cubes = {.mesher = mesher_create(MESHER_FASTEST), .cell = 0.12}};
    open_document(lab, path);
    game_push(game, &SCREEN, lab);
    return true;
}
