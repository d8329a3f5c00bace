#include "level/moves.h"

#include "base/memory.h"

void moves_add(Moves *moves, Move move) {
    moves->items = memory_resize(moves->items, (size_t)moves->count + 1, sizeof(Move));
    moves->items[moves->count++] = move;
}

Moves moves_copy(const Moves *moves) {
    return (Moves){memory_copy(moves->items, (size_t)moves->count, sizeof(Move)), moves->count};
}

void moves_free(Moves *moves) {
    free(moves->items);
    *moves = (Moves){0};
}

// The twin that the player can see: the handle's own point, unless only another is on a tile.
static Point visible_point(const Lattice *lattice, int handle) {
    Point own = lattice_point(lattice, handle);
    Pattern pattern = handle_pattern(lattice, handle);
    for (int i = 0; i < pattern.count; i++) {
        Point twin = lattice_point(lattice, pattern.points[i].index);
        if (handle_at(lattice, twin).handle == handle && lattice_point_is_solid(lattice, twin))
            return twin;
    }
    return own;
}

Moves moves_from_offsets(const Lattice *lattice, const int32_t *offsets) {
    Moves moves = {0};
    for (int handle = 0; handle < lattice_count(lattice); handle++) {
        if (offsets[handle]) {
            Point point = visible_point(lattice, handle);
            moves_add(&moves, (Move){point, handle_at(lattice, point).sign * offsets[handle] / OFFSET_PER_CENTIMETRE});
        }
    }
    return moves;
}

int moves_to_offsets(const Moves *moves, const Lattice *lattice, const Range *ranges, int32_t *offsets) {
    int misfit = -1;
    int64_t *sums = NEW(int64_t, lattice_count(lattice));
    for (int i = 0; i < moves->count; i++) {
        Move move = moves->items[i];
        if (lattice_has_point(lattice, move.point)) {
            Grip grip = handle_at(lattice, move.point);
            sums[grip.handle] += (int64_t)grip.sign * move.centimetres;
        } else if (misfit < 0) {
            misfit = i;
        }
    }
    for (int handle = 0; handle < lattice_count(lattice); handle++) {
        int low = ranges[handle].low / OFFSET_PER_CENTIMETRE, high = ranges[handle].high / OFFSET_PER_CENTIMETRE;
        offsets[handle] = (int32_t)clamp((double)sums[handle], low, high) * OFFSET_PER_CENTIMETRE;
    }
    for (int i = moves->count - 1; i >= 0 && misfit < 0; i--) { // the last move of a handle is the one to blame
        int handle = handle_at(lattice, moves->items[i].point).handle;
        if (sums[handle] * OFFSET_PER_CENTIMETRE != offsets[handle])
            misfit = i;
    }
    free(sums);
    return misfit;
}

int moves_apply(const Moves *moves, const Range *ranges, Ground *ground) {
    int32_t *offsets = NEW(int32_t, lattice_count(ground->rest));
    int misfit = moves_to_offsets(moves, ground->rest, ranges, offsets);
    ground_set_offsets(ground, offsets);
    free(offsets);
    return misfit;
}
