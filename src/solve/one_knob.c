#include "solve/one_knob.h"

#include "base/memory.h"
#include "solve/knob.h"
#include "solve/proof.h"
#include "solve/search/vary.h"

enum { STRIDE = 4, WORK_LOOK = 20 };

struct OneKnobSweep {
    Probe *probe;
    Variety variety; // for its list of handles, which is cut down to those that the untouched roll meets
    bool has_begun, is_finished, is_found;
    int size, largest; // centimetres
    int turn;          // two for each handle
};

OneKnobSweep *one_knob_sweep_create(const Playfield *playfield) {
    OneKnobSweep *sweep = NEW(OneKnobSweep, 1);
    sweep->probe = probe_create(playfield, NULL);
    sweep->probe->playfield.rules.balls_return = false; // one lost ball is all that it needs to know
    sweep->variety = variety_make(sweep->probe, NULL, 1, false);
    sweep->size = STRIDE;
    probe_begin(sweep->probe, &(Plan){0}, ENDLESS);
    return sweep;
}

void one_knob_sweep_destroy(OneKnobSweep *sweep) {
    if (!sweep)
        return;
    variety_free(&sweep->variety);
    probe_destroy(sweep->probe);
    free(sweep);
}

static void list_handles(OneKnobSweep *sweep) {
    Variety *variety = &sweep->variety;
    int count = 0;
    for (int i = 0; i < variety->handle_count; i++) {
        if (probe_tick_meeting(sweep->probe, variety->handles[i]) == ENDLESS)
            continue;
        Range room = probe_room(sweep->probe, variety->handles[i]);
        sweep->largest = int_max(sweep->largest, int_max(-room.low, room.high));
        variety->handles[count++] = variety->handles[i];
    }
    variety->handle_count = count;
    const Playfield *playfield = &sweep->probe->playfield;
    double funds = playfield->level->budget + playfield->rules.coin_value * playfield->level->coin_count;
    sweep->largest = (int)lesser(sweep->largest, funds * OFFSET_PER_BUDGET_POINT / OFFSET_PER_CENTIMETRE);
}

// Begins the next move's trial, unless its handle has no room for it. The last stride stops at the end of the range.
static void try_next(OneKnobSweep *sweep) {
    if (sweep->turn == 2 * sweep->variety.handle_count) {
        sweep->turn = 0;
        sweep->size += STRIDE;
    }
    sweep->is_finished = sweep->size - STRIDE >= sweep->largest;
    if (sweep->is_finished)
        return;
    int handle = sweep->variety.handles[sweep->turn / 2];
    Range room = probe_room(sweep->probe, handle);
    int centimetres = int_clamp(sweep->turn++ % 2 ? -sweep->size : sweep->size, room.low, room.high);
    probe_charge(sweep->probe, WORK_LOOK);
    if (abs(centimetres) > sweep->size - STRIDE)
        probe_begin(sweep->probe, &(Plan){1, {{handle, centimetres}}}, ENDLESS);
}

bool one_knob_sweep_step(OneKnobSweep *sweep) {
    Probe *probe = sweep->probe;
    int64_t end = probe->attempt->work + STEP_WORK;
    while (!sweep->is_finished && probe->attempt->work < end) {
        if (probe->is_rolling) {
            probe_roll(probe, end - probe->attempt->work);
        } else if (!sweep->has_begun) {
            probe_keep(probe);
            list_handles(sweep);
            sweep->has_begun = true;
        } else if (probe->trial.plan.count > 0 && probe->trial.verdict.dropped && probe->trial.verdict.debt == 0) {
            sweep->is_finished = sweep->is_found = true;
        } else {
            try_next(sweep);
        }
    }
    return sweep->is_finished;
}

bool one_knob_sweep_found(const OneKnobSweep *sweep, Move *move) {
    if (!sweep->is_found)
        return false;
    const Lattice *lattice = &sweep->probe->playfield.level->lattice;
    Change change = sweep->probe->trial.plan.changes[0];
    knob_of_handle(lattice, change.handle, &move->point);
    move->centimetres = change.centimetres * handle_at(lattice, move->point).sign;
    return true;
}

int64_t one_knob_sweep_work(const OneKnobSweep *sweep) {
    return sweep->probe->attempt->work;
}
