#include "ground/ground.h"

#include "base/memory.h"

Ground ground_make(const Lattice *rest) {
    return (Ground){.lattice = lattice_copy(rest),
                    .rest = rest,
                    .offsets = NEW(int32_t, lattice_count(rest)),
                    .lifts = NEW(int32_t, lattice_count(rest))};
}

void ground_free(Ground *ground) {
    lattice_free(&ground->lattice);
    free(ground->offsets);
    free(ground->lifts);
    *ground = (Ground){0};
}

void ground_dent(Ground *ground, int handle, int32_t by) {
    Pattern pattern = handle_pattern(ground->rest, handle);
    for (int i = 0; i < pattern.count; i++)
        ground_lift_point(ground, pattern.points[i].index, pattern.points[i].sign * by);
}

void ground_set_offset(Ground *ground, int handle, int32_t offset) {
    int32_t old = ground->offsets[handle];
    if (offset == old)
        return;
    ground->offsets[handle] = offset;
    ground->bent += abs(offset) - abs(old);
    ground_dent(ground, handle, offset - old);
}

void ground_set_offsets(Ground *ground, const int32_t *offsets) {
    for (int handle = 0; handle < lattice_count(ground->rest); handle++)
        ground_set_offset(ground, handle, offsets ? offsets[handle] : 0);
}
