// What the Course screen draws into the scene: trails, knobs, hints, and the words that go with them.
#include "game/signs.h"

#include <stdio.h>

#include "game/course/net.h"
#include "game/course/play.h"
#include "platform/language.h"

static void draw_hint(const Play *play, Markers *markers) {
    const Hints *hints = &play->hints;
    const Ground *ground = &play->attempt->ground;
    if (hints->detail < HINT_POINT || hints->detail > HINT_AMOUNT)
        return;
    Vec3 at = knob_place(&ground->lattice, lattice_point(&ground->lattice, hints->hint.handle)), goal = at;
    double rise = (double)(hints->hint.offset - ground->offsets[hints->hint.handle]) / OFFSET_PER_METRE,
           beat = sin(6 * play->game->time);
    markers_badge(markers, at, SPRITE_RING, 36 + 4 * beat, UI_BLUE);
    goal.y +=
        hints->detail == HINT_AMOUNT ? rise : copysign((38 + 4 * beat) * view_point_size(&markers->view, at), rise);
    if (hints->detail == HINT_DIRECTION)
        markers_badge(markers, goal, rise > 0 ? SPRITE_UP : SPRITE_DOWN, 24, UI_BLUE);
    else if (hints->detail == HINT_AMOUNT)
        markers_badge(markers, goal, SPRITE_RING, 20, UI_BLUE);
}

void play_draw_signs(Play *play, Markers *markers) {
    const Level *level = &play->visit.level;
    double shown = play->stage.moment.sculpting, time = play->game->time;
    if (lesson_shows_net(&play->lesson))
        net_draw(markers, &play->attempt->ground.lattice, (Tile){level->lattice.wide / 2, level->lattice.deep / 2},
                 time);
    if (play->phase == PLAY_SCULPTING) {
        signs_of_blobs(markers, play->attempt, shown, time);
        if (play->has_trail)
            signs_of_trail(markers, play->trail,
                           (Stroke){.colour = colour_fade(colour_hex(0xff8a2a), 0.8 * shown), .width = 2.4});
        signs_of_trail(markers, play->preview.shown,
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
        signs_of_toughness(&play->stage, camera, play->phase == PLAY_ROLLING);
    if (play->phase != PLAY_SCULPTING)
        return;
    const Trail *coming = play->preview.shown;
    if (coming->outcome == OUTCOME_EATEN) {
        const Event *bite = &coming->marks[coming->mark_count - 1];
        snprintf(text, sizeof text, tr("only %.1f m/s"), floor(10 * bite->speed) / 10);
        sign_label(&play->stage, camera,
                   vec3_add(coming->path[coming->length - 1],
                            (Vec3){0, -52 / camera_scale_at(camera, bite->at) * camera->height / PICTURE_POINTS, 0}),
                   ICON_WARNING, UI_RED, text);
    }
    if (play->has_chosen) {
        int centimetres = sculpt_centimetres(&play->sculpt, play->sculpt.pick);
        snprintf(text, sizeof text, centimetres ? tr("%+d cm, costs %.1f") : tr("Drag up or down"), centimetres,
                 fabs(centimetres / 10.0));
        if (centimetres || play->game->input.device == DEVICE_MOUSE)
            sign_label(&play->stage, camera, knob_place(&play->attempt->ground.lattice, play->sculpt.pick), ICON_NONE,
                       UI_INK, text);
    }
}
