#include "view/overlays.h"

#include <stdio.h>

#include "ground/surface.h"

enum { MOST_SIGNS = 24 }; // past so many blobs, signs would hide the hole

void overlay_blobs(Markers *markers, const Attempt *attempt, double opacity, double time) {
    const Level *level = attempt->playfield->level;
    const Lattice *ground = &attempt->ground.lattice;
    for (int i = 0; i < int_min(level->blob_count, MOST_SIGNS) && opacity > 0.02; i++) {
        const Spawn *spawn = &level->blobs[i];
        Colour colour = spawn->kind == BLOB_BOMBER ? colour_hex(0xff9a2a) : blob_colour(spawn->kind);
        Stroke stroke = {.colour = colour_fade(colour, opacity), .width = 3, .dash = 0.3, .travel = 0.3 * time};
        for (int stop = 0; stop < spawn->path.count; stop++) {
            stroke.arrow = stop == spawn->path.count - 1;
            markers_ground_line(markers, ground, stop ? spawn->path.items[stop - 1] : spawn->at,
                                spawn->path.items[stop], stroke);
        }
        stroke = (Stroke){.colour = colour_fade(colour, 0.6 * opacity), .width = 1.8};
        markers_ground_ring(markers, ground, spawn->at, BLOB_RADIUS * spawn->size + BALL_RADIUS, stroke);
        stroke.dash = 0.5;
        if (spawn->kind == BLOB_HUNTER || spawn->kind == BLOB_BOMBER)
            markers_ground_ring(markers, ground, spawn->at,
                                spawn->kind == BLOB_HUNTER ? attempt->playfield->rules.hunt_sight
                                                           : attempt->playfield->rules.blast_radius,
                                stroke);
    }
}

void overlay_trail(Markers *markers, const Trail *trail, Stroke stroke) {
    double opacity = stroke.colour.a;
    if (trail->length == 0 || opacity < 0.02)
        return;
    stroke.tail = trail->outcome == OUTCOME_NONE ? 1.5 : 0;
    markers_path(markers, trail->path, trail->length, stroke);
    if (trail->outcome != OUTCOME_NONE)
        markers_badge(markers, trail->path[trail->length - 1],
                      trail->outcome == OUTCOME_HOLED ? SPRITE_RING : SPRITE_CROSS,
                      trail->outcome == OUTCOME_HOLED ? 22 : 13, stroke.colour);
    for (const Footprint *print = trail->footprints;
         print < trail->footprints + int_min(trail->footprint_count, 10 * MOST_SIGNS); print++)
        if (print->kind == BLOB_HUNTER)
            markers_badge(markers, print->at, SPRITE_DISC, 4, colour_fade(blob_colour(print->kind), opacity));
    for (const Encounter *met = trail->encounters; met < trail->encounters + int_min(trail->blob_count, MOST_SIGNS);
         met++) {
        if (!met->moved || met->gap > 2)
            continue;
        Vec3 middle = vec3_add(met->blob, (Vec3){0, 0.3, 0});
        markers_ghost(markers, middle, 0.6 * met->reach, colour_fade(blob_colour(met->kind), opacity));
        markers_ghost(markers, met->ball, BALL_RADIUS, stroke.colour);
    }
    for (const Event *mark = trail->marks; mark < trail->marks + trail->mark_count; mark++)
        if (mark->type != EVENT_EAT)
            markers_badge(markers, mark->at, SPRITE_SPARK, mark->type == EVENT_POP ? 30 : 16,
                          colour_fade(colour_hex(0xffe784), opacity));
}

void overlay_label(const AttemptView *view, const Camera *camera, Vec3 place, Icon icon, Colour colour,
                   const char *text) {
    Canvas *canvas = view->game->canvas;
    Spot spot;
    if (!attempt_view_locate(view, camera, place, &spot))
        return;
    TextStyle style = text_coloured(text_sized(TEXT_CAPTION, 15), colour);
    double lead = icon ? 18 : 0;
    Rect plate = rect_around((Spot){spot.x, spot.y - 30}, canvas_text_width(canvas, style, text) + lead + 16, 24);
    canvas_box(canvas, plate, 12, colour_fade(UI_NIGHT, 0.82 * colour.a));
    canvas_icon(canvas, icon, (Spot){plate.x + 15, plate.y + 12}, 15, colour);
    canvas_text_at(canvas, (Spot){plate.x + 8 + lead, plate.y + 12}, style, text);
}

void overlay_toughness(const AttemptView *view, const Camera *camera, bool rolling) {
    const Attempt *attempt = view->moment.attempt;
    const Ball *ball = &attempt->state.balls[0];
    for (int i = 0, shown = 0; i < attempt->state.blob_count && shown < MOST_SIGNS; i++) {
        const Blob *blob = &attempt->state.blobs[i];
        double near = rolling ? smooth_step((6 - vec3_distance(blob->at, ball->at)) / 1.5) : 1;
        if (!blob_has_body(blob) || blob->kind == BLOB_JELLY || blob->kind == BLOB_BOMBER || near == 0)
            continue;
        bool enough = vec3_length(ball->velocity) >= blob->toughness;
        char text[32];
        snprintf(text, sizeof text, rolling ? "%.1f" : "%.1f m/s", blob->toughness);
        overlay_label(view, camera, vec3_add(blob->at, (Vec3){0, 0.9 * blob->size, 0}),
                      !rolling ? ICON_BOLT
                      : enough ? ICON_CHECK
                               : ICON_WARNING,
                      colour_fade(!rolling ? UI_INK
                                  : enough ? UI_GREEN
                                           : UI_RED,
                                  near),
                      text);
        shown++;
    }
}
