// The inside of a closed curve, sorted into bands from north to south so that a place is tested against few sides.
#pragma once

#include "ground/curve.h"

#include <stdint.h>

enum { POLYGON_BANDS = 64 };

// A zeroed one has no sides, and holds nothing.
typedef struct Polygon {
    Segments sides; // clockwise as seen from above, so that the inside is on their right
    Vec2 low, high; // the corners of its bounding box
    int *starts;    // by band, into `banded`, and one more for the end
    int *banded;    // the sides that reach into each band
    // Each band is cut into 64 columns, with a bit for each. Only a place in one that a side may cross needs the test.
    uint64_t crossed[POLYGON_BANDS], inside[POLYGON_BANDS];
} Polygon;

Polygon polygon_make(Places places, bool smooth);
Polygon polygon_copy(const Polygon *polygon);
void polygon_free(Polygon *polygon);

bool polygon_holds(const Polygon *polygon, Vec2 place);
// In square metres.
double polygon_area(const Polygon *polygon);
