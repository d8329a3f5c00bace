#include "arcade/quake.h"

#include <stdlib.h>

#define SPACING (ISLAND_TILE_SIZE / ISLAND_DEGREE)

// A smooth bump on the lattice: (height + tilt . r) * (1 - r^2 / span^2)^2 at r from its middle.
typedef struct Bump {
    Vec2 middle;
    double span, height;
    Vec2 tilt;
} Bump;

void quake_start(Quake *quake, const Lattice *lattice) {
    *quake = (Quake){0};
    for (int handle = 0; handle < lattice_count(lattice); handle++) {
        if (handle_exists(lattice, handle)) {
            quake->handles[quake->handle_count].handle = handle;
            quake->handles[quake->handle_count++].taps = handle_taps(lattice, handle);
        }
    }
}

static int point_near(double metres) {
    return (int)clamp(metres / SPACING, 0, ISLAND_POINTS - 1);
}

static void add_bump(double *heights, Bump bump) {
    int west = point_near(bump.middle.x - bump.span), east = point_near(bump.middle.x + bump.span);
    int north = point_near(bump.middle.z - bump.span), south = point_near(bump.middle.z + bump.span);
    double per_area = 1 / square(bump.span);
    for (int row = north; row <= south; row++) {
        for (int column = west; column <= east; column++) {
            Vec2 r = vec2_sub((Vec2){column * SPACING, row * SPACING}, bump.middle);
            heights[row * ISLAND_POINTS + column] +=
                (bump.height + vec2_dot(bump.tilt, r)) * square(greater(0, 1 - vec2_dot(r, r) * per_area));
        }
    }
}

Vec2 quake_faded(const Tuning *tuning, Vec2 lean, Vec2 velocity) {
    double fade = clamp((vec2_length(velocity) - tuning->fade_from) / (tuning->fade_to - tuning->fade_from), 0, 1);
    Vec2 heading = vec2_unit(velocity);
    return vec2_add_scaled(lean, heading, -fade * greater(0, vec2_dot(lean, heading)));
}

// Reads heights as offsets, scaled together to fit the budget.
static void aim_at(Quake *quake, const Tuning *tuning, const Range *ranges, const double *heights) {
    double wanted[ISLAND_POINT_COUNT], bent = 0;
    for (int i = 0; i < quake->handle_count; i++) {
        const Pattern *taps = &quake->handles[i].taps;
        double sum = 0;
        for (int tap = 0; tap < taps->count; tap++)
            sum += taps->points[tap].sign * heights[taps->points[tap].index];
        wanted[i] = sum * OFFSET_PER_METRE / taps->count;
        bent += fabs(wanted[i]);
    }
    // Easing rounds each offset by under one step, which the budget must leave room for.
    double allowed = tuning->budget * OFFSET_PER_BUDGET_POINT - quake->handle_count * tuning->ease;
    double scale = bent > allowed ? allowed / bent : 1;
    for (int i = 0; i < quake->handle_count; i++) {
        Range range = ranges[quake->handles[i].handle];
        quake->aims[i] = int_clamp((int32_t)(wanted[i] * scale), range.low, range.high);
    }
}

void quake_aim(Quake *quake, const Tuning *tuning, const Attempt *attempt, Steer steer) {
    const Ball *ball = &attempt->state.balls[0];
    double heights[ISLAND_POINT_COUNT] = {0};
    quake->lean = quake_faded(tuning, steer_lean(steer), vec3_on_map(ball->velocity));
    add_bump(heights, (Bump){.middle = vec3_on_map(ball->at),
                             .span = tuning->lean_span,
                             .tilt = vec2_scale(quake->lean, -tuning->lean_slope)});
    if (steer_heaves(steer)) {
        quake->hill = steer_hill(steer);
        quake->heave = lesser(1, quake->heave + TICKS_PER_STEER * TICK / tuning->hill_time);
        add_bump(heights, (Bump){.middle = quake->hill,
                                 .span = tuning->hill_span,
                                 .height = tuning->hill_height * smooth_step(quake->heave)});
    } else {
        quake->heave = 0;
    }
    aim_at(quake, tuning, attempt->playfield->level->ranges, heights);
}

void quake_tick(const Quake *quake, const Tuning *tuning, Attempt *attempt) {
    Ground *ground = &attempt->ground;
    for (int i = 0; i < quake->handle_count; i++) {
        int handle = quake->handles[i].handle;
        int32_t left = quake->aims[i] - ground->offsets[handle];
        if (left == 0)
            continue;
        int32_t step = (abs(left) + tuning->ease - 1) / tuning->ease; // rounded up, so that the aim is reached
        ground_set_offset(ground, handle, ground->offsets[handle] + (left > 0 ? step : -step));
        attempt->state.ground_moved = true;
    }
}
