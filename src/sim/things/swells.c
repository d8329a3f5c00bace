// A swell moves a handle on a swing, on top of the player's edit and free of charge.
#include "sim/things/motion.h"
#include "sim/tick.h"

static void dent(Attempt *attempt, const Swell *swell, int32_t by) {
    Grip grip = handle_at(&attempt->ground.lattice, swell->point);
    ground_dent(&attempt->ground, grip.handle, grip.sign * by);
    attempt->work += WORK_HANDLE / 2;
}

void swells_move(Attempt *attempt) {
    const Level *level = attempt->playfield->level;
    AttemptState *state = &attempt->state;
    for (int i = 0; i < level->swell_count; i++) {
        const Swell *swell = &level->swells[i];
        int32_t moved = round_to_int(swell->by * swing_at(swell->cycle, state->tick * TICK) * OFFSET_PER_METRE);
        if (moved != state->swells[i])
            dent(attempt, swell, moved - state->swells[i]);
        state->swells[i] = moved;
    }
}

void swells_apply(Attempt *attempt, int sign) {
    const Level *level = attempt->playfield->level;
    for (int i = 0; i < level->swell_count; i++)
        dent(attempt, &level->swells[i], sign * attempt->state.swells[i]);
}

bool swells_reach(const Playfield *playfield, Vec2 place) {
    for (int i = 0; i < playfield->level->swell_count; i++)
        if (map_box_holds(playfield->swell_boxes[i], place))
            return true;
    return false;
}
