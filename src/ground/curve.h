// Lines on the map: through a list of places, straight or smooth, cut into short straight segments.
#pragma once

#include "base/vec.h"

#include <stdbool.h>

enum { MAX_SEGMENTS_PER_SPAN = 16 }; // between two places of a smooth curve

typedef struct Places {
    Vec2 *items; // owned
    int count;
} Places;

typedef struct Segment {
    Vec2 from, to;
    Vec2 from_tangent, to_tangent; // of the smooth curve that it stands for, of length 1; zero if it is truly straight
} Segment;

typedef struct Segments {
    Segment *items; // owned
    int count, capacity;
} Segments;

Places places_copy(Places places);
void places_insert(Places *places, int index, Vec2 place);
void places_remove(Places *places, int index);
// Whether a path ends where it starts.
bool places_form_loop(Places places);

void segments_add(Segments *segments, Segment segment);
// Appends the line through the places, in order. It returns to the first if `closed`, or if the places form a loop.
void segments_add_curve(Segments *segments, Places places, bool closed, bool smooth);
void segments_free(Segments *segments);

// Positive if `place` is to the right of one who walks from `from` to `to`, as seen from above.
static inline double side_of_line(Vec2 from, Vec2 to, Vec2 place) {
    return (to.x - from.x) * (place.z - from.z) - (to.z - from.z) * (place.x - from.x);
}

// Whether the way from `start` to `end` goes from one side of a segment to the other. If so, `share` is how far
// along the way that happens.
bool segment_is_crossed(Vec2 from, Vec2 to, Vec2 start, Vec2 end, double *share);
