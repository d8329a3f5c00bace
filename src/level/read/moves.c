// Moves, in a file of their own or as a level's solution.
#include "base/memory.h"
#include "level/read.h"
#include "level/read/ground.h"

Moves value_moves(Value list) {
    int count = value_count(list, MAX_MOVES);
    Moves moves = {NEW(Move, count), count};
    for (int i = 0; i < count; i++) {
        Value entry = value_entry(list, i);
        value_keys(entry, "point by");
        moves.items[i].point = read_point(value_need(entry, "point", "[9, 1]"));
        moves.items[i].centimetres =
            round_to_int(100 * value_real(value_need(entry, "by", "0.6"), -MAX_PLACE, MAX_PLACE, 0));
    }
    return moves;
}

void value_fit_moves(Value list, const Moves *moves, const Level *level) {
    const Lattice *lattice = &level->lattice;
    int32_t *offsets = NEW(int32_t, lattice_count(lattice));
    int misfit = moves_to_offsets(moves, lattice, level->ranges, offsets);
    free(offsets);
    if (misfit < 0)
        return;
    Value entry = value_entry(list, misfit);
    Point point = moves->items[misfit].point;
    check_point(value_at(entry, "point"), point, lattice);
    if (!tree_ok(list))
        return;
    Grip grip = handle_at(lattice, point);
    Range range = range_seen(level->ranges[grip.handle], grip.sign);
    if (range_is_fixed(range))
        value_fail(entry, "the point [%d, %d] is fixed, with a range of [0, 0]; move another", point.column, point.row);
    else
        value_fail(entry, "the moves take the point [%d, %d] out of its range, [%g, %g]; move it less", point.column,
                   point.row, (double)range.low / OFFSET_PER_METRE, (double)range.high / OFFSET_PER_METRE);
}

bool moves_load(const char *path, const Level *level, Moves *moves, Error *error) {
    Value root = tree_load(path), list = value_at(root, "moves");
    value_format(root, LEVEL_FORMAT);
    if (value_given(value_at(root, "tiles")))
        value_fail(root, "this is a level, not a file of moves; give one that has 'moves'");
    value_keys(root, "format moves");
    *moves = value_moves(list);
    value_fit_moves(list, moves, level);
    if (tree_close(root, error))
        return true;
    moves_free(moves);
    return false;
}
