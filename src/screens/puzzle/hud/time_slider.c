// The slider that takes the scene through the coming roll. Crawls get less of its length than their time.
#include "screens/puzzle/hud/hud.h"

enum { MOST_GOAL_MARKS = 16, SNAP = 5 }; // within so many canvas units, the slider goes to a mark

typedef struct Track {
    const Trail *trail;
    Rect rect;
    double seconds; // of watching, for all of it
} Track;

static Spot spot_at(const Track *track, int tick) {
    return (Spot){track->rect.x + track->rect.w * trail_seconds_at(track->trail, tick) / track->seconds,
                  rect_middle(track->rect).y};
}

static bool is_lost(const Fault *fault) {
    return fault->outcome != OUTCOME_NONE && fault->outcome != OUTCOME_HOLED;
}

static int tick_under(const Track *track, const Fault *fault, double x) {
    if (is_lost(fault) && x > track->rect.x && fabs(spot_at(track, fault_tick(fault)).x - x) < SNAP)
        return fault_tick(fault);
    return round_to_int(trail_tick_at(track->trail, track->seconds * (x - track->rect.x) / track->rect.w));
}

static void draw_mark(Canvas *canvas, Spot spot, Colour colour) {
    canvas_disc(canvas, spot, 10.5, UI_NIGHT);
    canvas_disc(canvas, spot, 9, colour);
}

static void draw_marks(Game *game, const Track *track, const Fault *fault) {
    const Trail *trail = track->trail;
    TextStyle style = text_centred(text_coloured(text_sized(TEXT_CAPTION, 13), UI_NIGHT));
    for (const Mark *mark = trail->marks; mark < trail->marks + trail->mark_count; mark++) {
        Spot spot = spot_at(track, mark->tick);
        if (mark->goal > 0 && mark->goal <= MOST_GOAL_MARKS) {
            draw_mark(game->canvas, spot, UI_GREEN);
            ui_textf(game->ui, rect_around(spot, 24, 20), style, "%d", mark->goal);
        } else if (mark->event.type == EVENT_COIN || mark->event.type == EVENT_POP ||
                   mark->event.type == EVENT_SWITCH) {
            canvas_disc(game->canvas, spot, 4, UI_GOLD);
        }
    }
    if (is_lost(fault)) {
        Spot spot = spot_at(track, fault_tick(fault));
        draw_mark(game->canvas, spot, UI_RED);
        ui_text(game->ui, rect_around(spot, 24, 20), style, "!");
    }
}

int hud_draw_time_slider(const Puzzle *puzzle, Rect box) {
    Game *game = puzzle->game;
    const Preview *preview = &puzzle->forecast.preview;
    int tick = forecast_tick(&puzzle->forecast);
    Touch touch = ui_touch(game->ui, box, tr("Time"), false);
    if (!touch.held && tick == 0)
        ui_tip(game->ui, tr("Drag to see the roll at any moment"));
    Rect body = hud_plate(game->canvas, box);
    canvas_icon(game->canvas, ICON_CLOCK, rect_middle(rect_cut_left(&body, 20, 6)), 20, UI_DIM);
    ui_textf(game->ui, rect_cut_left(&body, 52, 10), text_coloured(TEXT_CAPTION, UI_INK), tr("%.1f s"), tick * TICK);

    Track track = {preview->shown, rect_centred(body, body.w - 16, 8),
                   greater(trail_seconds_at(preview->shown, preview->shown->ticks), TICK)};
    Spot thumb = spot_at(&track, tick);
    canvas_box(game->canvas, track.rect, 4, UI_RAISED);
    canvas_box(game->canvas, (Rect){track.rect.x, track.rect.y, thumb.x - track.rect.x, track.rect.h}, 4, UI_BLUE);
    draw_marks(game, &track, &preview->fault);
    canvas_box(game->canvas, rect_around(thumb, 12 + 2 * touch.glow, 32), 6, UI_NIGHT);
    canvas_box(game->canvas, rect_around(thumb, 8 + 2 * touch.glow, 28), 4, UI_INK);
    return touch.held || touch.pressed ? tick_under(&track, &preview->fault, ui_pointer(game->ui).x) : -1;
}
