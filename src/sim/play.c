#include "sim/play.h"

#include "base/memory.h"

#include <stdlib.h>

Result play_offsets(const Course *course, const int32_t *offsets) {
    Attempt *attempt = attempt_create(course);
    ground_set_offsets(&attempt->ground, offsets);
    attempt_restart(attempt);
    attempt_finish(attempt);
    Result result = attempt_result(attempt);
    attempt_destroy(attempt);
    return result;
}

Result play_moves(const Level *level, const Moves *moves) {
    Course *course = course_create(level, rules_of(RULES_VERSION));
    int32_t *offsets = NEW(int32_t, lattice_count(&level->lattice));
    moves_to_offsets(moves, &level->lattice, level->ranges, offsets);
    Result result = play_offsets(course, offsets);
    free(offsets);
    course_destroy(course);
    return result;
}
