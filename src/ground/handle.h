// Handles: the patterns of points that move together, so that the ground stays C1.
// A handle is known by the lattice index of its own point: the seam point of a shared pattern, and the first of twins.
// Arrays by handle therefore have an entry per lattice point, unused for second twins.
#pragma once

#include "ground/lattice.h"

// An offset counts tenths of a millimetre.
enum { OFFSET_PER_CENTIMETRE = 100, OFFSET_PER_METRE = 10000, OFFSET_PER_BUDGET_POINT = 1000 };

typedef enum PointKind { POINT_SINGLE, POINT_SHARED, POINT_GLUED, POINT_SHARED_GLUED } PointKind;

// A handle as seen from one of its twins: raising that point by d adds sign * d to the offset.
typedef struct Grip {
    int handle;
    int sign;
} Grip;

// The offsets that a handle may take. It contains 0; {0, 0} is fixed.
typedef struct Range {
    int32_t low, high;
} Range;

typedef struct Pattern {
    int count;
    struct {
        int index; // of a lattice point
        int sign;
    } points[9];
} Pattern;

PointKind point_kind(const Lattice *lattice, Point point);
Grip handle_at(const Lattice *lattice, Point point);
// Whether a lattice index names a handle.
bool handle_exists(const Lattice *lattice, int index);
// The points that a positive offset raises (+1) and lowers (-1).
Pattern handle_pattern(const Lattice *lattice, int handle);
// The points that tell a handle's offset: after gluing any heights, it is the mean of sign * height over these.
Pattern handle_taps(const Lattice *lattice, int handle);
// Whether it moves any solid tile.
bool handle_is_solid(const Lattice *lattice, int handle);

static inline bool range_is_fixed(Range range) {
    return range.low == 0 && range.high == 0;
}

// The range from the side of a grip's sign, and back again.
static inline Range range_seen(Range range, int sign) {
    return sign > 0 ? range : (Range){-range.high, -range.low};
}
