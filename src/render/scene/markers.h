// Signs drawn into the 3D picture: knobs, lines, rings, arrows and ghosts. Add them anew before each scene_draw, which
// draws them and forgets them. Lines that the scene hides still show faintly; knobs and badges always show.
// Widths and sizes are in points (viewpoint.h); radii are in metres.
#pragma once

#include "render/mesh/sprites.h"

typedef struct Markers {
    Viewpoint view;
    Sprites lines, badges;
} Markers;

typedef struct Stroke {
    Colour colour;
    double width;
    double dash;   // metres from one dash to the next; 0 for an unbroken line
    double travel; // metres that the dashes have moved forward: let it grow to make them march
    double tail;   // metres over which the end fades away
    bool arrow;    // an arrowhead at the end
} Stroke;

// Through the places, in the air.
void markers_line(Markers *markers, Vec3 from, Vec3 to, Stroke stroke);
void markers_path(Markers *markers, const Vec3 *places, int count, Stroke stroke);

// These lie on the ground, missing tiles included.
void markers_ground_line(Markers *markers, const Lattice *ground, Vec2 from, Vec2 to, Stroke stroke);
void markers_ground_ring(Markers *markers, const Lattice *ground, Vec2 centre, double radius, Stroke stroke);

// A sprite that faces the camera, `size` across.
void markers_badge(Markers *markers, Vec3 at, Sprite sprite, double size, Colour colour);
// A dot with a dark rim, to be strung on a line.
void markers_bead(Markers *markers, Vec3 at, double size, Colour colour);
// A see-through sphere: where the ball or a blob was or will be, or a metaball.
void markers_ghost(Markers *markers, Vec3 centre, double radius, Colour colour);

// Whoever owns a knob eases its shares, each from 0 to 1.
typedef struct Knob {
    Vec3 at;
    PointKind kind;
    double low, high, start; // the heights of its bar's ends, and of the mark; no bar if low == high
    double opacity;
    double bar;      // how plainly the bar shows
    double lit;      // it is carried by the one in hand
    double selected; // it is under the pointer or in hand
    double size;     // in points
    bool fixed;      // small and grey
} Knob;

// How near, in points, the pointer should come to take a knob.
#define KNOB_REACH 18.0

void markers_knob(Markers *markers, const Knob *knob);

// For the scene.
void markers_draw(Markers *markers, const Viewpoint *view);
void markers_free(Markers *markers);
