// Saves the last seconds of a replay as a GIF. It plays them again out of sight, a share of each frame at a time.
#include <stdlib.h>

#include "base/memory.h"
#include "game/journal.h"
#include "screens/clip/gif_writer.h"
#include "screens/routes.h"
#include "view/live/replay_view.h"

#define FRAME_SHARE 0.025 // seconds
enum { LONGEST_CLIP = 12 * TICKS_PER_SECOND, TICKS_SKIPPED_AT_ONCE = 60, NAME_HEIGHT = 36 };
enum { FRAMES_AFTER_THE_END = GIF_FRAMES_A_SECOND }; // in which the ball drops, or falls

typedef struct ClipMaker {
    ReplayView view;
    Target picture;
    GifWriter *writer;
    int first_tick;
    int frame_count;
    int frames_made;
    Rgb pixels[GIF_WIDTH * GIF_HEIGHT];
} ClipMaker;

static void draw_into(Game *game, Target target) {
    game->target = target;
    canvas_resize(game->canvas, target.width, target.height, game->settings.text_scale);
}

static void make_frame(Game *game, ClipMaker *maker) {
    ReplayView *view = &maker->view;
    replay_view_advance(view, 1.0 / GIF_FRAMES_A_SECOND, 1);
    Camera camera = replay_view_camera(view);
    attempt_view_end_frame(&view->live.view, &camera);
    replay_view_draw(view, &camera);
    replay_view_draw_hud(view, &camera);
    Rect screen = ui_screen(game->ui);
    ui_text(game->ui, rect_cut_bottom(&screen, NAME_HEIGHT, 0),
            text_shadowed(text_aligned(text_sized(TEXT_TITLE, 34), ALIGN_RIGHT)), "Terraputt");
    canvas_flush(game->canvas);
    target_read(&maker->picture, (unsigned char *)maker->pixels);
    gif_writer_add(maker->writer, maker->pixels);
    maker->frames_made++;
}

static void save(Game *game, ClipMaker *maker) {
    const Text *file = gif_writer_finish(maker->writer);
    Path path = folders_dated_file(&game->folders, "clips", ".gif");
    if (!file) {
        Error error;
        error_set(&error, "%s: not enough memory for the clip", path.text);
        game_report(game, tr("It could not be saved"), &error);
    } else if (game_save(game, path.text, file)) {
        ui_toast(game->ui, ICON_CAMERA, tr("Saved as %s"), path.text);
        journal("clip saved as %s", path.text);
    }
}

static void update(Game *game, void *self, double seconds) {
    (void)seconds;
    ClipMaker *maker = self;
    Target window = game->target;
    draw_into(game, maker->picture);
    double deadline = clock_seconds() + FRAME_SHARE;
    while (maker->frames_made < maker->frame_count && clock_seconds() < deadline) {
        int early_by = maker->first_tick - maker->view.playback.tick;
        if (early_by > 0 && !maker->view.ended)
            replay_view_skip(&maker->view, int_min(early_by, TICKS_SKIPPED_AT_ONCE));
        else
            make_frame(game, maker);
    }
    draw_into(game, window);
    if (maker->frames_made == maker->frame_count) {
        save(game, maker);
        game_pop(game);
    }
}

static void draw(Game *game, void *self) {
    (void)self;
    target_bind(&game->target);
    canvas_sweep(game->canvas, canvas_bounds(game->canvas), UI_NIGHT, UI_NIGHT);
}

static void draw_ui(Game *game, void *self) {
    const ClipMaker *maker = self;
    Ui *ui = game->ui;
    Rect body = ui_window(ui, 680, 556, tr("Making a GIF"));
    Rect preview = rect_cut_top(&body, body.w * GIF_HEIGHT / GIF_WIDTH, 16);
    if (maker->frames_made > 0)
        canvas_picture(game->canvas, preview, UI_RADIUS, maker->picture.texture, colour_hex(0xffffff));
    else
        ui_spinner(ui, rect_middle(preview), 16);
    ui_meter(ui, rect_cut_top(&body, 12, 0), (double)maker->frames_made / maker->frame_count, UI_GREEN);
    if (ui_button(ui, rect_centred(rect_cut_bottom(&body, UI_ROW, 0), 240, UI_ROW), tr("Cancel")) || ui_back(ui))
        game_pop(game);
}

static void close_clip(Game *game, void *self) {
    (void)game;
    ClipMaker *maker = self;
    replay_view_free(&maker->view);
    gif_writer_destroy(maker->writer);
    target_free(&maker->picture);
    free(maker);
}

static const Screen SCREEN = {
    .name = "clip", .groups = GROUP_MENU, .update = update, .draw = draw, .draw_ui = draw_ui, .close = close_clip};

void clip_open(Game *game, const Replay *replay, int last_tick) {
    Target picture;
    Error error;
    if (!target_make(&picture, GIF_WIDTH, GIF_HEIGHT, &error)) {
        game_report(game, tr("It could not be saved"), &error);
        return;
    }
    ClipMaker *maker = NEW(ClipMaker, 1);
    maker->picture = picture;
    maker->first_tick = int_max(last_tick - LONGEST_CLIP, 0);
    maker->frame_count =
        (last_tick - maker->first_tick) * GIF_FRAMES_A_SECOND / TICKS_PER_SECOND + FRAMES_AFTER_THE_END;
    maker->writer = gif_writer_create(maker->frame_count);
    maker->view.live.bottom_room = NAME_HEIGHT + UI_GAP;
    replay_view_start(&maker->view, game, replay, true);
    game_push(game, &SCREEN, maker);
}
