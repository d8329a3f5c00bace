#include "sim/nearby.h"

#include "base/memory.h"

// Moves the end of each cell that the box reaches on by one, having stored the index there if there are `items`.
static void enter(const Lattice *lattice, MapBox box, int index, int *ends, int *items) {
    Tile first = lattice_tile_at(lattice, box.low);
    Tile last = lattice_tile_at(lattice, box.high);
    for (int z = first.z; z <= last.z; z++) {
        for (int cell = z * lattice->wide + first.x; cell <= z * lattice->wide + last.x; cell++) {
            if (items)
                items[ends[cell]] = index;
            ends[cell]++;
        }
    }
}

Nearby nearby_make(const Lattice *lattice, int count, MapBox (*box_of)(const void *owner, int index),
                   const void *owner) {
    int cells = lattice->wide * lattice->deep;
    Nearby nearby = {.starts = NEW(int, cells + 1)};
    for (int i = 0; i < count; i++)
        enter(lattice, box_of(owner, i), i, nearby.starts + 1, NULL);
    for (int cell = 0; cell < cells; cell++)
        nearby.starts[cell + 1] += nearby.starts[cell];
    nearby.items = NEW(int, nearby.starts[cells]);
    int *ends = memory_copy(nearby.starts, (size_t)cells, sizeof(int));
    for (int i = 0; i < count; i++)
        enter(lattice, box_of(owner, i), i, ends, nearby.items);
    free(ends);
    return nearby;
}

void nearby_free(Nearby *nearby) {
    free(nearby->starts);
    free(nearby->items);
    *nearby = (Nearby){0};
}
