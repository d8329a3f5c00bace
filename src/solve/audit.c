#include "solve/audit.h"

#include "base/memory.h"
#include "ground/surface.h"
#include "sim/roll.h"
#include "solve/knob.h"
#include "solve/proof.h"

#define SLOW 1.0 // m/s

static double most_turf_moved(const Ground *ground) {
    const Lattice *lattice = &ground->lattice;
    double step = lattice_spacing(lattice) / 2;
    double most = 0;
    for (int z = 0; z < 2 * lattice->rows - 1; z++) {
        for (int x = 0; x < 2 * lattice->columns - 1; x++) {
            Vec2 place = {x * step, z * step};
            if (lattice_covers(lattice, place))
                most = greater(most, fabs(surface_height(lattice, place) - surface_height(ground->rest, place)));
        }
    }
    return most;
}

static void watch_roll(Audit *audit, Attempt *attempt) {
    const AttemptState *state = &attempt->state;
    int looks = 0;
    for (attempt_restart(attempt); state->outcome == OUTCOME_NONE; attempt_tick(attempt)) {
        double fastest = -1;
        for (const Ball *ball = state->balls; ball < state->balls + state->ball_count; ball++) {
            if (ball->phase != BALL_ROLLING)
                continue;
            fastest = greater(fastest, vec3_length(ball->velocity));
            audit->mean_speed += vec3_length(ball->velocity);
            looks++;
        }
        if (fastest >= 0 && fastest < SLOW)
            audit->slow_time += TICK;
    }
    audit->mean_speed /= int_max(looks, 1);
    audit->result = attempt_result(attempt);
}

static void weigh_moves(Audit *audit, const Playfield *playfield, int32_t *offsets) {
    const Level *level = playfield->level;
    for (int handle = 0; handle < lattice_count(&level->lattice); handle++) {
        Point knob;
        if (!range_is_fixed(level->ranges[handle]) && knob_of_handle(&level->lattice, handle, &knob))
            audit->knobs++;
        int32_t offset = offsets[handle];
        if (offset == 0)
            continue;
        audit->moves++;
        if (abs(offset) >= REAL_MOVE * OFFSET_PER_CENTIMETRE)
            audit->real_moves++;
        offsets[handle] = 0;
        if (roll_offsets(playfield, offsets).won)
            moves_add(&audit->spare_moves,
                      (Move){lattice_point(&level->lattice, handle), offset / OFFSET_PER_CENTIMETRE});
        offsets[handle] = offset;
    }
}

Audit audit_level(const Playfield *playfield) {
    const Level *level = playfield->level;
    Audit audit = {.wins_untouched = roll_offsets(playfield, NULL).won};
    int32_t *offsets = NEW(int32_t, lattice_count(&level->lattice));
    moves_to_offsets(&level->solution, &level->lattice, level->ranges, offsets);
    Ground ground = ground_make(&level->lattice); // an attempt would add its swells and mounds
    ground_set_offsets(&ground, offsets);
    audit.turf_moved = most_turf_moved(&ground);
    ground_free(&ground);
    Attempt *attempt = attempt_create(playfield);
    ground_set_offsets(&attempt->ground, offsets);

    watch_roll(&audit, attempt);
    attempt_destroy(attempt);
    audit.is_robust = edit_is_robust(playfield, offsets);
    audit.has_right_par = level_par(level) == par_for_price(audit.result.spent);
    weigh_moves(&audit, playfield, offsets);
    free(offsets);
    return audit;
}
