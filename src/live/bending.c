#include "live/bending.h"

#include <string.h>

#include "base/memory.h"

// A smooth bump on the lattice: (height + tilt . r) * (1 - r^2 / span^2)^2 at r from its middle.
typedef struct Bump {
    Vec2 middle;
    double span, height;
    Vec2 tilt;
} Bump;

// The points from one corner to the other, both included.
typedef struct PointBox {
    Point low, high;
} PointBox;

Bending bending_make(const LiveRules *rules, const Lattice *lattice) {
    int count = lattice_count(lattice);
    Bending bending = {.rules = *rules,
                       .budget = rules->budget * greater(1, square(rules->budget_spacing / lattice_spacing(lattice))),
                       .aims = NEW(int32_t, count),
                       .taps = NEW(Pattern, count),
                       .is_moving = NEW(bool, count),
                       .moving = NEW(int, count),
                       .heights = NEW(double, count),
                       .wanted = NEW(double, count)};
    for (int handle = 0; handle < count; handle++) {
        if (handle_exists(lattice, handle)) {
            bending.taps[handle] = handle_taps(lattice, handle);
            bending.handle_count++;
        }
    }
    return bending;
}

void bending_free(Bending *bending) {
    free(bending->aims);
    free(bending->taps);
    free(bending->is_moving);
    free(bending->moving);
    free(bending->heights);
    free(bending->wanted);
    *bending = (Bending){0};
}

static void set_moving(Bending *bending, int handle) {
    if (!bending->is_moving[handle])
        bending->moving[bending->moving_count++] = handle;
    bending->is_moving[handle] = true;
}

void bending_resume(Bending *bending, const Ground *ground, const int32_t *aims) {
    bending->moving_count = 0;
    for (int handle = 0; handle < lattice_count(&ground->lattice); handle++) {
        bending->aims[handle] = aims ? aims[handle] : 0;
        bending->is_moving[handle] = false;
        if (bending->aims[handle] != 0 || ground->offsets[handle] != 0)
            set_moving(bending, handle);
    }
}

void bending_reset(Bending *bending, Ground *ground) {
    ground_set_offsets(ground, NULL);
    bending_resume(bending, ground, NULL);
    memset(bending->players, 0, sizeof bending->players);
}

Vec2 lean_faded(const LiveRules *rules, Vec2 lean, Vec2 velocity) {
    double fade = clamp((vec2_length(velocity) - rules->fade_from) / (rules->fade_to - rules->fade_from), 0, 1);
    Vec2 heading = vec2_unit(velocity);
    return vec2_add_scaled(lean, heading, -fade * greater(0, vec2_dot(lean, heading)));
}

static Point point_near(const Lattice *lattice, double x, double z) {
    double spacing = lattice_spacing(lattice);
    return (Point){(int)clamp(x / spacing, 0, lattice->columns - 1), (int)clamp(z / spacing, 0, lattice->rows - 1)};
}

static PointBox box_of(const Lattice *lattice, Bump bump) {
    return (PointBox){point_near(lattice, bump.middle.x - bump.span, bump.middle.z - bump.span),
                      point_near(lattice, bump.middle.x + bump.span, bump.middle.z + bump.span)};
}

static PointBox box_of_both(PointBox a, PointBox b) {
    return (PointBox){{int_min(a.low.column, b.low.column), int_min(a.low.row, b.low.row)},
                      {int_max(a.high.column, b.high.column), int_max(a.high.row, b.high.row)}};
}

// A handle's taps lie from one point before its own to two after.
static PointBox handles_tapping(const Lattice *lattice, PointBox box) {
    return (PointBox){
        {int_max(box.low.column - 2, 0), int_max(box.low.row - 2, 0)},
        {int_min(box.high.column + 1, lattice->columns - 1), int_min(box.high.row + 1, lattice->rows - 1)}};
}

static void add_bump(double *heights, const Lattice *lattice, Bump bump) {
    PointBox box = box_of(lattice, bump);
    double per_area = 1 / square(bump.span);
    double spacing = lattice_spacing(lattice);
    for (int row = box.low.row; row <= box.high.row; row++) {
        for (int column = box.low.column; column <= box.high.column; column++) {
            Vec2 r = vec2_sub((Vec2){column * spacing, row * spacing}, bump.middle);
            heights[row * lattice->columns + column] +=
                (bump.height + vec2_dot(bump.tilt, r)) * square(greater(0, 1 - vec2_dot(r, r) * per_area));
        }
    }
}

static double claim_to(const Bending *bending, const Ball *ball, Vec2 place) {
    if (ball->phase != BALL_ROLLING)
        return 0;
    return 1 / square(vec2_distance_squared(vec3_on_map(ball->at), place) + bending->rules.claim_softness);
}

// Each point mostly follows the lean of the player whose ball is nearest. Summed plainly, leans would throw the balls.
static void yield_to_rivals(Bending *bending, const Attempt *attempt, const Ball *ball, PointBox box) {
    const AttemptState *state = &attempt->state;
    const Lattice *lattice = &attempt->ground.lattice;
    for (Point point = box.low; point.row <= box.high.row; point.row++) {
        for (point.column = box.low.column; point.column <= box.high.column; point.column++) {
            Vec2 place = lattice_place(lattice, point);
            double claims = 0;
            for (int i = 0; i < state->ball_count; i++)
                claims += claim_to(bending, &state->balls[i], place);
            bending->heights[lattice_index(lattice, point)] *= claim_to(bending, ball, place) / claims;
        }
    }
}

// Reads one player's heights as offsets, scales them together to fit the budget, and adds them to the aims.
static void add_aims(Bending *bending, const Lattice *lattice, PointBox points) {
    PointBox box = handles_tapping(lattice, points);
    double bent = 0;
    int handles = 0;
    for (int row = box.low.row; row <= box.high.row; row++) {
        int start = row * lattice->columns;
        for (int handle = start + box.low.column; handle <= start + box.high.column; handle++) {
            const Pattern *taps = &bending->taps[handle];
            if (taps->count == 0)
                continue;
            double sum = 0;
            for (int tap = 0; tap < taps->count; tap++)
                sum += taps->points[tap].sign * bending->heights[taps->points[tap].index];
            bending->wanted[handle] = sum * OFFSET_PER_METRE / taps->count;
            bent += fabs(bending->wanted[handle]);
            if (sum != 0)
                handles++;
        }
    }
    // Easing rounds each offset by under one step, which the budget must leave room for.
    int reserve = (bending->rules.reserves_for_all ? bending->handle_count : handles) * bending->rules.ease;
    double allowed = bending->budget * OFFSET_PER_BUDGET_POINT - reserve;
    double scale = bent > allowed ? allowed / bent : 1;
    for (int row = box.low.row; row <= box.high.row; row++) {
        int start = row * lattice->columns;
        for (int handle = start + box.low.column; handle <= start + box.high.column; handle++) {
            int32_t aim = (int32_t)(bending->wanted[handle] * scale);
            bending->heights[handle] = 0;
            bending->aims[handle] += aim;
            if (aim != 0)
                set_moving(bending, handle);
        }
    }
}

static Vec2 hill_asked_for(const LiveRules *rules, const Ball *ball, Steer steer) {
    if (rules->hill_grid > 0)
        return (Vec2){(steer.hill_x - 1) * rules->hill_grid, (steer.hill_z - 1) * rules->hill_grid};
    Vec2 way = steer_hill(steer);
    double distance = clamp(vec2_length(way), rules->hill_nearest, rules->hill_farthest);
    return vec2_add_scaled(vec3_on_map(ball->at), vec2_unit(way), distance);
}

// A hill stays where it was raised: one that followed the ball would drive it without limit.
static void heave(const LiveRules *rules, Bender *player, const Ball *ball, Steer steer) {
    bool stands = player->heave > 0;
    player->hill_left = int_max(player->hill_left - TICKS_PER_STEER, 0);
    player->rest_left = int_max(player->rest_left - TICKS_PER_STEER, 0);
    bool is_wanted = steer_heaves(steer) && ball->phase == BALL_ROLLING && player->rest_left == 0;
    if (stands && rules->hill_lasts > 0)
        is_wanted = player->hill_left > 0;
    if (!is_wanted) {
        if (stands)
            player->rest_left = ticks_in(rules->hill_rest);
        player->heave = 0;
        return;
    }
    if (!stands)
        player->hill_left = ticks_in(rules->hill_lasts);
    if (!stands || rules->hill_grid > 0)
        player->hill = hill_asked_for(rules, ball, steer);
    player->heave = lesser(1, player->heave + STEER_TIME / rules->hill_time);
}

static void aim_for_player(Bending *bending, const Attempt *attempt, const Ball *ball, Steer steer) {
    const LiveRules *rules = &bending->rules;
    const Lattice *lattice = &attempt->ground.lattice;
    Bender *player = &bending->players[ball->index];
    player->lean = (Vec2){0, 0};
    if (ball->phase == BALL_ROLLING)
        player->lean = lean_faded(rules, steer_lean(steer), vec3_on_map(ball->velocity));
    heave(rules, player, ball, steer);
    bool leans = vec2_dot(player->lean, player->lean) > 0;
    if (!leans && player->heave == 0)
        return;

    Bump lean = {.middle = vec3_on_map(ball->at),
                 .span = rules->lean_span,
                 .tilt = vec2_scale(player->lean, -rules->lean_slope)};
    PointBox box = box_of(lattice, lean);
    add_bump(bending->heights, lattice, lean);
    if (leans && attempt->state.ball_count > 1)
        yield_to_rivals(bending, attempt, ball, box);
    if (player->heave > 0) {
        Bump hill = {.middle = player->hill,
                     .span = rules->hill_span,
                     .height = rules->hill_height * smooth_step(player->heave)};
        add_bump(bending->heights, lattice, hill);
        box = box_of_both(box, box_of(lattice, hill));
    }
    add_aims(bending, lattice, box);
}

void bending_aim(Bending *bending, const Attempt *attempt, const Steer *steers) {
    const Range *ranges = attempt->playfield->level->ranges;
    for (int i = 0; i < bending->moving_count; i++)
        bending->aims[bending->moving[i]] = 0;
    for (int i = 0; i < attempt->state.ball_count; i++)
        aim_for_player(bending, attempt, &attempt->state.balls[i], steers[i]);
    for (int i = 0; i < bending->moving_count; i++) {
        int handle = bending->moving[i];
        bending->aims[handle] = int_clamp(bending->aims[handle], ranges[handle].low, ranges[handle].high);
    }
}

void bending_tick(Bending *bending, Attempt *attempt) {
    Ground *ground = &attempt->ground;
    int ease = bending->rules.ease;
    int kept = 0;
    for (int i = 0; i < bending->moving_count; i++) {
        int handle = bending->moving[i];
        int32_t left = bending->aims[handle] - ground->offsets[handle];
        if (left != 0) {
            int32_t step = (abs(left) + ease - 1) / ease; // rounded up, so that the aim is reached
            ground_set_offset(ground, handle, ground->offsets[handle] + (left > 0 ? step : -step));
            attempt->state.ground_moved = true;
        }
        bending->is_moving[handle] = bending->aims[handle] != 0 || ground->offsets[handle] != 0;
        if (bending->is_moving[handle])
            bending->moving[kept++] = handle;
    }
    bending->moving_count = kept;
}
