// For each tile, the things of one type that a ball over it could touch, so that a tick looks at no others.
#pragma once

#include "ground/lattice.h"

typedef struct MapBox {
    Vec2 low, high;
} MapBox;

// Those of a cell are items[starts[cell]] up to items[starts[cell + 1]], in rising order.
typedef struct Nearby {
    int *starts;
    int *items;
} Nearby;

// `box_of` gives all that the thing of an index reaches. Places off the map count as their nearest tile's.
Nearby nearby_make(const Lattice *lattice, int count, MapBox (*box_of)(const void *owner, int index),
                   const void *owner);
void nearby_free(Nearby *nearby);

static inline bool nearby_has_any(const Nearby *nearby, int cell) {
    return nearby->starts[cell] < nearby->starts[cell + 1];
}

// All within `margin` of the box that two places span.
static inline MapBox map_box_around(Vec2 a, Vec2 b, double margin) {
    return (MapBox){{lesser(a.x, b.x) - margin, lesser(a.z, b.z) - margin},
                    {greater(a.x, b.x) + margin, greater(a.z, b.z) + margin}};
}

static inline bool map_box_holds(MapBox box, Vec2 place) {
    return place.x >= box.low.x && place.x <= box.high.x && place.z >= box.low.z && place.z <= box.high.z;
}
