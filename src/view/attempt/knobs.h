// A lattice's points as knobs: which are on show, which one the pointer is on, and how far a drag has pulled it.
// Nothing is kept by point, so the lattice may change its size from one frame to the next.
#pragma once

#include "ground/handle.h"
#include "render/camera.h"
#include "render/scene/markers.h"
#include "view/attempt/trail.h"

enum { MOST_KNOBS_AT_ONCE = 700, MAX_ROUTE_PLACES = 96 }; // of more knobs, only those round the focus show

// What the knobs stand for.
typedef struct KnobSource {
    const Lattice *lattice; // the present heights
    const Range *ranges;    // by handle
    const int32_t *offsets; // by handle, as far as they are already in the heights; NULL for none
    bool with_fixed;        // fixed points show too, and can be taken
} KnobSource;

typedef struct Highlight {
    Point point;
    double share;
} Highlight;

// Start from {0}.
typedef struct Knobs {
    // The owner's to set, each frame.
    bool shown;
    bool near_only; // only those round the focus show, as is always so where there are very many
    Vec2 focus;
    bool has_chosen;
    Point chosen; // it shows its bar, and lights the points that it carries

    // Among many knobs, those that are far from the focus and from this route recede.
    Vec2 route[MAX_ROUTE_PLACES];
    int route_count;

    int count; // of knobs, as far as it matters
    double opacity;
    double reach; // metres from the focus
    Vec2 centre;
    Highlight rising, fading;
} Knobs;

void knobs_set_route(Knobs *knobs, const Trail *trail);
void knobs_update(Knobs *knobs, const KnobSource *source, double seconds);
void knobs_draw(const Knobs *knobs, const KnobSource *source, Markers *markers);
// From 0, receded, to 1, standing out.
double knobs_prominence(const Knobs *knobs, const Lattice *lattice, Point point);
// How near, in points, the pointer must come to take a knob.
double knobs_reach(const Knobs *knobs);
// The knob on show that is nearest to the pointer, if one is within `reach` points of it.
bool knobs_pick(const Knobs *knobs, const KnobSource *source, const Camera *camera, Spot pointer, double reach,
                Point *point);
// The place that the pointer is over: on the ground, or else level with the camera's target.
Vec2 knobs_focus_at(const Lattice *lattice, const Camera *camera, Spot pointer);

Vec3 knob_place(const Lattice *lattice, Point point);

// A knob follows the pointer up and down. The farther the pointer strays to the side, the finer its pull.
typedef struct KnobDrag {
    Spot start, last;
    double pixels_per_metre;
    double pixels_per_point;
    double metres; // upward, so far
} KnobDrag;

KnobDrag knob_drag_start(const Camera *camera, Vec3 knob, Spot pointer);
// Returns how many metres the knob has been pulled up since the start.
double knob_drag_move(KnobDrag *drag, Spot pointer);
