// What the Course screen draws into the scene: trails, knobs, hints, and the words that go with them.
#include "view/overlays.h"

#include <stdio.h>

#include "platform/language.h"
#include "screens/puzzle/control_net.h"
#include "screens/puzzle/play.h"

static void draw_hint(const Play *play, Markers *markers) {
    const Hints *hints = &play->hints;
    const Ground *ground = &play->attempt->ground;
    if (hints->detail < HINT_POINT || hints->detail > HINT_AMOUNT)
        return;
    Vec3 at = knob_place(&ground->lattice, lattice_point(&ground->lattice, hints->hint.handle)), goal = at;
    double rise = (double)(hints->hint.offset - ground->offsets[hints->hint.handle]) / OFFSET_PER_METRE,
           beat = sin(6 * play->game->time);
    markers_badge(markers, at, SPRITE_RING, 36 + 4 * beat, UI_BLUE);
    goal.y += hints->detail == HINT_AMOUNT
                  ? rise
                  : copysign((38 + 4 * beat) * viewpoint_metres_per_point(&markers->view, at), rise);
    if (hints->detail == HINT_DIRECTION)
        markers_badge(markers, goal, rise > 0 ? SPRITE_UP : SPRITE_DOWN, 24, UI_BLUE);
    else if (hints->detail == HINT_AMOUNT)
        markers_badge(markers, goal, SPRITE_RING, 20, UI_BLUE);
}

void play_draw_signs(Play *play, Markers *markers) {
    const Level *level = &play->options.level;
    double shown = play->view.moment.sculpting, time = play->game->time;
    if (lesson_shows_net(&play->lesson))
        net_draw(markers, &play->attempt->ground.lattice, (Tile){level->lattice.wide / 2, level->lattice.deep / 2},
                 time);
    if (play->phase == PLAY_SCULPTING) {
        overlay_blobs(markers, play->attempt, shown, time);
        if (play->has_trail)
            overlay_trail(markers, play->trail,
                          (Stroke){.colour = colour_fade(colour_hex(0xff8a2a), 0.8 * shown), .width = 2.4});
        overlay_trail(markers, play->preview.shown,
                      (Stroke){.colour = colour_fade(colour_hex(level->world % 2 ? 0x20286e : 0xffffff), shown),
                               .width = 3.2,
                               .dash = 0.28,
                               .travel = 0.6 * time});
        draw_hint(play, markers);
    }
    KnobSource source = play_knob_source(play);
    knobs_draw(&play->knobs, &source, markers);
}

void play_draw_labels(Play *play) {
    const Camera *camera = &play->orbit.camera;
    char text[96];
    if (play->attempt->state.outcome == OUTCOME_NONE)
        overlay_toughness(&play->view, camera, play->phase == PLAY_ROLLING);
    if (play->phase != PLAY_SCULPTING)
        return;
    const Trail *coming = play->preview.shown;
    if (coming->outcome == OUTCOME_EATEN) {
        const Event *bite = &coming->marks[coming->mark_count - 1];
        snprintf(text, sizeof text, tr("only %.1f m/s"), floor(10 * bite->speed) / 10);
        overlay_label(&play->view, camera,
                      vec3_add(coming->path[coming->length - 1],
                               (Vec3){0, -52 / camera_scale_at(camera, bite->at) * camera->height / PICTURE_POINTS, 0}),
                      ICON_WARNING, UI_RED, text);
    }
    if (play->has_chosen) {
        int centimetres = sculpt_centimetres(&play->sculpt, play->sculpt.pick);
        snprintf(text, sizeof text, centimetres ? tr("%+d cm, costs %.1f") : tr("Drag up or down"), centimetres,
                 fabs(centimetres / 10.0));
        if (centimetres || play->game->input.device == DEVICE_MOUSE)
            overlay_label(&play->view, camera, knob_place(&play->attempt->ground.lattice, play->sculpt.pick), ICON_NONE,
                          UI_INK, text);
    }
}
