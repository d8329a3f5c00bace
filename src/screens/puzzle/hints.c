#include "screens/puzzle/hints.h"

#include <stdlib.h>

#include "base/hash.h"
#include "base/memory.h"
#include "sim/roll.h"

enum { CLOSE_ENOUGH = 2 * OFFSET_PER_CENTIMETRE };

static void search_on(Job *job, void *search) {
    while (!job_is_cancelled(job) && !hint_search_step(search))
        continue;
}

static uint64_t others_of(const Hints *hints, const Ground *ground) {
    uint64_t hash = HASH_START;
    for (int handle = 0; handle < lattice_count(&ground->lattice); handle++)
        if (ground->offsets[handle] && handle != hints->hint.handle)
            hash = hash_int(hash_int(hash, handle), ground->offsets[handle]);
    return hash;
}

static void take_next(Hints *hints, const Ground *ground, const int32_t *offsets) {
    const int32_t *goal = hint_search_goal(hints->search);
    hints->hint.handle = -1;
    hints->detail = !goal                                                      ? HINT_NOT_FOUND
                    : hint_search_next(hints->search, offsets, &hints->hint) ? HINT_POINT
                                                                               : HINT_ROLL;
    hints->others = others_of(hints, ground);
}

void hints_ask(Hints *hints, const Attempt *attempt) {
    if (hints->job)
        return;
    if (hints->detail == HINT_POINT || hints->detail == HINT_DIRECTION) {
        hints->detail++;
    } else if (hints->detail != HINT_AMOUNT) {
        hints_free(hints);
        hints->search = hint_search_create(attempt->playfield, attempt->ground.offsets);
        hints->job = job_start(search_on, hints->search);
    }
}

bool hints_update(Hints *hints, const Attempt *attempt) {
    const Ground *ground = &attempt->ground;
    if (hints->job && job_is_done(hints->job)) {
        job_end(hints->job);
        hints->job = NULL;
        take_next(hints, ground, ground->offsets);
        return true;
    }
    if (hints->detail == HINT_NONE)
        return false;
    if (hints->others != others_of(hints, ground))
        hints->detail = HINT_NONE;
    return false;
}

void hints_move_on(Hints *hints, const Attempt *attempt) {
    const Ground *ground = &attempt->ground;
    if (hints->detail < HINT_POINT || hints->detail > HINT_AMOUNT)
        return;
    int32_t offset = ground->offsets[hints->hint.handle];
    if (abs(offset - hints->hint.offset) > CLOSE_ENOUGH || hints->missed == hash_int(hints->others, offset))
        return;
    // A hand is not exact, so whatever is near its goal counts as there, unless that loses.
    const int32_t *goal = hint_search_goal(hints->search);
    int32_t *near = memory_copy(ground->offsets, lattice_count(&ground->lattice), sizeof *near);
    for (int handle = 0; handle < lattice_count(&ground->lattice); handle++)
        near[handle] = abs(near[handle] - goal[handle]) <= CLOSE_ENOUGH ? goal[handle] : near[handle];
    take_next(hints, ground, near);
    if (hints->detail == HINT_ROLL && !roll_offsets(attempt->playfield, ground->offsets).won) {
        take_next(hints, ground, ground->offsets);
        hints->detail = HINT_AMOUNT;
        hints->missed = hash_int(hints->others, ground->offsets[hints->hint.handle]);
    }
    free(near);
}

void hints_free(Hints *hints) {
    job_end(hints->job);
    hint_search_destroy(hints->search);
    *hints = (Hints){0};
}
