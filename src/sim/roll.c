#include "sim/roll.h"

#include "base/memory.h"

#include <stdlib.h>

Result roll_offsets(const Playfield *playfield, const int32_t *offsets) {
    Attempt *attempt = attempt_create(playfield);
    ground_set_offsets(&attempt->ground, offsets);
    attempt_restart(attempt);
    attempt_finish(attempt);
    Result result = attempt_result(attempt);
    attempt_destroy(attempt);
    return result;
}

Result roll_moves(const Level *level, const Moves *moves) {
    Playfield *playfield = playfield_create(level, rules_of(RULES_VERSION));
    int32_t *offsets = NEW(int32_t, lattice_count(&level->lattice));
    moves_to_offsets(moves, &level->lattice, level->ranges, offsets);
    Result result = roll_offsets(playfield, offsets);
    free(offsets);
    playfield_destroy(playfield);
    return result;
}
