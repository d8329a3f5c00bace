// Lines and dots on the ground, for every tool.
#pragma once

#include "ground/surface.h"
#include "render/scene/markers.h"

#define BALL_STROKE ((Stroke){.colour = colour_hex(0xff8a2a), .width = 2.4}) // for the way that it rolls

static inline void mark_segments(Markers *markers, const Lattice *ground, const Segments *line, Stroke stroke) {
    for (int i = 0; i < line->count; i++)
        markers_ground_line(markers, ground, line->items[i].from, line->items[i].to, stroke);
}

static inline void mark_place(Markers *markers, const Lattice *ground, Vec2 place, Sprite sprite, double size,
                              Colour colour) {
    const double over_ground = 0.04; // metres
    markers_badge(markers, vec2_at_height(place, surface_height(ground, place) + over_ground), sprite, size, colour);
}
