#include "screens/puzzle/hints.h"

#include <stdlib.h>

#include "base/hash.h"
#include "base/memory.h"

enum { CLOSE_ENOUGH = 2 * OFFSET_PER_CENTIMETRE, NO_HANDLE = -1, MOST_STARS = 3 };

static bool step_search(void *search) {
    return hint_search_step(search);
}

static uint64_t hash_edit(const Ground *edit, int but_handle) {
    uint64_t hash = HASH_START;
    for (int handle = 0; handle < lattice_count(&edit->lattice); handle++)
        if (edit->offsets[handle] != 0 && handle != but_handle)
            hash = hash_int(hash_int(hash, handle), edit->offsets[handle]);
    return hash;
}

static bool is_content(const Hints *hints, HintSubject subject) {
    return subject.roll && subject.roll->won && (!hints->seeks_par || subject.roll->stars == MOST_STARS);
}

// A search keeps any edit that wins, so for par it starts from the level's solution.
static void start_search(Hints *hints, const Attempt *attempt) {
    const Level *level = attempt->playfield->level;
    int32_t *start = memory_copy(attempt->ground.offsets, lattice_count(&level->lattice), sizeof *start);
    if (hints->seeks_par)
        moves_to_offsets(&level->solution, &level->lattice, level->ranges, start);
    if (hints->search)
        hint_search_restart(hints->search, start);
    else
        hints->search = hint_search_create(attempt->playfield, start);
    free(start);
    hints->job = job_start_search(step_search, hints->search);
    hints->stage = HINT_THINKING;
}

bool hints_know_cheaper(const Hints *hints, const Attempt *attempt) {
    return !hints->seeks_par && attempt->playfield->level->has_solution && attempt_stars_at_stake(attempt) < MOST_STARS;
}

// A hand is not exact, so a knob that is near its goal counts as there, until only such knobs are left.
static bool find_next(Hints *hints, const Ground *edit) {
    const int32_t *goal = hint_search_goal(hints->search);
    int32_t *near = memory_copy(edit->offsets, lattice_count(&edit->lattice), sizeof *near);
    for (int handle = 0; handle < lattice_count(&edit->lattice); handle++)
        if (abs(near[handle] - goal[handle]) <= CLOSE_ENOUGH)
            near[handle] = goal[handle];
    bool is_far = hint_search_next(hints->search, near, &hints->hint);
    free(near);
    hints->stage = is_far ? HINT_DIRECTION : HINT_AMOUNT;
    return is_far || hint_search_next(hints->search, edit->offsets, &hints->hint);
}

static void take_next(Hints *hints, const Ground *edit) {
    if (!hint_search_goal(hints->search))
        hints->stage = HINT_NOT_FOUND;
    else if (!find_next(hints, edit))
        hints->stage = HINT_ROLL;
    hints->others = hash_edit(edit, hints_name_knob(hints) ? hints->hint.handle : NO_HANDLE);
    hints->asked = hash_edit(edit, NO_HANDLE);
}

void hints_ask(Hints *hints, HintSubject subject) {
    const Attempt *attempt = subject.attempt;
    if (hints->stage == HINT_THINKING || hints->stage == HINT_AMOUNT)
        return;
    hints->asked = hash_edit(&attempt->ground, NO_HANDLE);
    if (hints->stage == HINT_ROLL && hints_know_cheaper(hints, attempt))
        hints->seeks_par = true;
    if (hints->stage == HINT_DIRECTION) {
        hints->stage = HINT_AMOUNT;
    } else if (is_content(hints, subject)) {
        hints->stage = HINT_ROLL;
    } else if (!hints->tip_was_shown && *attempt->playfield->level->tip && !hints->seeks_par) {
        hints->tip_was_shown = true;
        hints->stage = HINT_TIP;
    } else {
        start_search(hints, attempt);
    }
}

static void follow_player(Hints *hints, HintSubject subject) {
    const Ground *edit = &subject.attempt->ground;
    if (is_content(hints, subject)) {
        hints->stage = HINT_ROLL;
        hints->asked = hash_edit(edit, NO_HANDLE);
    } else if (abs(edit->offsets[hints->hint.handle] - hints->hint.offset) > CLOSE_ENOUGH) {
        return;
    } else if (hints->others == hash_edit(edit, hints->hint.handle)) {
        take_next(hints, edit);
    } else {
        start_search(hints, subject.attempt);
    }
}

void hints_update(Hints *hints, HintSubject subject) {
    const Ground *edit = &subject.attempt->ground;
    if (hints->job && job_is_done(hints->job)) {
        job_end(hints->job);
        hints->job = NULL;
        take_next(hints, edit);
    }
    bool is_final = hints->stage == HINT_ROLL || hints->stage == HINT_NOT_FOUND;
    if ((!is_final && !(hints_name_knob(hints) && subject.roll)) || hints->asked == hash_edit(edit, NO_HANDLE))
        return;
    if (is_final)
        hints->stage = HINT_NONE;
    else
        follow_player(hints, subject);
}

int hints_rise(const Hints *hints, const Ground *edit) {
    Grip grip = handle_at(&edit->lattice, hints->hint.point);
    return grip.sign * (hints->hint.offset - edit->offsets[grip.handle]) / OFFSET_PER_CENTIMETRE;
}

void hints_free(Hints *hints) {
    job_end(hints->job);
    hint_search_destroy(hints->search);
    *hints = (Hints){0};
}
