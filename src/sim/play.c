#include "sim/play.h"

Result play_moves(const Level *level, const Moves *moves) {
    Course *course = course_create(level, rules_of(RULES_VERSION));
    Attempt *attempt = attempt_create(course);
    moves_apply(moves, level->ranges, &attempt->ground);
    attempt_restart(attempt);
    attempt_finish(attempt);
    Result result = attempt_result(attempt);
    attempt_destroy(attempt);
    course_destroy(course);
    return result;
}
