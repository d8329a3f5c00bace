#include "solve/probe.h"

#include "base/memory.h"
#include "ground/surface.h"

enum {
    GLANCE_TICKS = 6, // between looks at the ball
    NOTE_TICKS = 8 * GLANCE_TICKS,
    STAGE_TICKS = 8 * GLANCE_TICKS,
    PATIENCE_TICKS = 14 * TICKS_PER_SECOND, // for a ball that comes no nearer
    SPENT_PATIENCE_TICKS = TICKS_PER_SECOND // for one that also lacks the energy to reach the cup
};
#define FEELING_REACH 0.7 // ground so far from the ball or a blob may matter before the next look
#define FLIGHT_MISS 0.3
#define MISS_PER_POINT 0.1

static bool has_motors(const Level *level) {
    for (int i = 0; i < level->pad_count; i++)
        if (level->pads[i].kind != PAD_BRAKE)
            return true;
    for (int i = 0; i < level->blob_count; i++)
        if (level->blobs[i].kind == BLOB_BOMBER || level->blobs[i].kind == BLOB_JELLY)
            return true;
    return false;
}

Probe *probe_create(const Playfield *playfield, const int32_t *start) {
    Probe *probe = NEW(Probe, 1);
    probe->attempt = attempt_create(playfield);
    ground_set_offsets(&probe->attempt->ground, start);
    probe->start =
        memory_copy(probe->attempt->ground.offsets, lattice_count(&playfield->level->lattice), sizeof *start);
    probe->distances = goal_distance_make(playfield);
    probe->archive = NEW(PlanArchive, 1);
    probe->has_motors = has_motors(playfield->level);
    probe->snapshot_size = attempt_snapshot_size(playfield);
    probe->snapshots = memory_new(MAX_STAGES, probe->snapshot_size);
    probe_follow(probe, &(Plan){0});
    return probe;
}

void probe_destroy(Probe *probe) {
    attempt_destroy(probe->attempt);
    goal_distance_free(&probe->distances);
    free(probe->start);
    free(probe->archive);
    free(probe->snapshots);
    free(probe);
}

Range probe_room(const Probe *probe, int handle) {
    Range range = probe->attempt->playfield->level->ranges[handle];
    return (Range){(range.low - probe->start[handle]) / OFFSET_PER_CENTIMETRE,
                   (range.high - probe->start[handle]) / OFFSET_PER_CENTIMETRE};
}

static void apply(Probe *probe, const Plan *plan) {
    Ground *ground = &probe->attempt->ground;
    for (const Change *old = probe->applied.changes; old < probe->applied.changes + probe->applied.count; old++)
        ground_set_offset(ground, old->handle, probe->start[old->handle]);
    for (const Change *change = plan->changes; change < plan->changes + plan->count; change++)
        ground_set_offset(ground, change->handle,
                          probe->start[change->handle] + change->centimetres * OFFSET_PER_CENTIMETRE);
    probe->applied = *plan;
}

// The first stage in which any tile that the handle moves mattered.
static int stage_meeting(const Probe *probe, int handle) {
    const Lattice *lattice = &probe->attempt->ground.lattice;
    Pattern pattern = handle_pattern(lattice, handle);
    int stage = MAX_STAGES;
    for (int i = 0; i < pattern.count; i++) { // a pattern with a point on a seam has points on both sides of it too
        Point point = lattice_point(lattice, pattern.points[i].index);
        int x = int_min(point.column / lattice->degree, lattice->wide - 1);
        int z = int_min(point.row / lattice->degree, lattice->deep - 1);
        stage = int_min(stage, probe->first_stage[z][x]);
    }
    return stage;
}

bool probe_meets(const Probe *probe, int handle) {
    return stage_meeting(probe, handle) < MAX_STAGES;
}

static int stage_differing(const Probe *probe, const Plan *plan, const Plan *other) {
    int stage = probe->stage_count - 1;
    for (const Change *change = plan->changes; change < plan->changes + plan->count; change++)
        if (plan_get(other, change->handle) != change->centimetres)
            stage = int_min(stage, stage_meeting(probe, change->handle));
    return stage;
}

static void visit(Probe *probe, Vec3 at, bool listed) {
    const Lattice *lattice = &probe->attempt->ground.lattice;
    Tile first = lattice_tile_at(lattice, (Vec2){at.x - FEELING_REACH, at.z - FEELING_REACH});
    Tile last = lattice_tile_at(lattice, (Vec2){at.x + FEELING_REACH, at.z + FEELING_REACH});
    for (int z = first.z; z <= last.z; z++)
        for (int x = first.x; x <= last.x; x++)
            probe->first_stage[z][x] = int_min(probe->first_stage[z][x], probe->stage_count - 1);
    if (listed && probe->visit_count < MAX_VISITS)
        probe->visits[probe->visit_count++] = vec3_on_map(at);
}

static void record(Probe *probe, Tally tally) {
    const AttemptState *state = &probe->attempt->state;
    bool starts_stage = state->tick % STAGE_TICKS == 0;
    if (starts_stage && probe->stage_count < MAX_STAGES) {
        attempt_save(probe->attempt, probe->snapshots + probe->stage_count * probe->snapshot_size);
        probe->tallies[probe->stage_count++] = tally;
    }
    visit(probe, state->balls[0].at, state->tick % (2 * GLANCE_TICKS) == 0);
    for (const Blob *blob = state->blobs; blob < state->blobs + state->blob_count; blob++)
        if (blob_has_body(blob))
            visit(probe, blob->at, starts_stage);
}

// The ball drops inside an ellipse of distance and speed. This is how far outside it the ball is.
static double present_miss(const Probe *probe) {
    const Ball *ball = &probe->attempt->state.balls[0];
    double distance = goal_distance_at(&probe->distances, vec3_on_map(ball->at));
    double haste =
        vec3_dot(ball->velocity, ball->velocity) * square(CUP_RADIUS / probe->attempt->playfield->rules.cup_speed);
    return greater(sqrt(square(distance) + haste) - CUP_RADIUS, 0) + (ball->grounded ? 0 : FLIGHT_MISS);
}

static bool is_hopeless(const Probe *probe, Tally tally, double cup_height) {
    const AttemptState *state = &probe->attempt->state;
    int waited = state->tick - tally.miss_tick;
    if (waited < SPENT_PATIENCE_TICKS || probe->has_motors)
        return waited > PATIENCE_TICKS;
    // A rolling sphere climbs 0.7 v^2 / g, and resistance takes 7/5 of its coefficient in height for every metre.
    const Level *level = probe->attempt->playfield->level;
    double climb = 0.7 * vec3_dot(state->balls[0].velocity, state->balls[0].velocity) / level->physics.gravity;
    double toll = level->physics.rolling_resistance * vec2_distance(vec3_on_map(state->balls[0].at), level->cups[0].at);
    return waited > PATIENCE_TICKS || state->balls[0].at.y + climb - toll < cup_height - CUP_RADIUS / 2;
}

static Verdict conclude(const Probe *probe, Tally tally) {
    const AttemptState *state = &probe->attempt->state;
    Verdict verdict = {.dropped = state->outcome == OUTCOME_HOLED || state->outcome == OUTCOME_OVERDRAWN,
                       .debt = MISS_PER_POINT * greater(-attempt_result(probe->attempt).balance, 0)};
    verdict.miss = verdict.dropped ? 0 : tally.miss;
    if (state->outcome == OUTCOME_EATEN) // speed is the way through
        verdict.miss +=
            lesser(state->blobs[state->balls[0].eater].toughness - vec3_length(state->balls[0].velocity), 3);
    return verdict;
}

static Verdict roll_on(Probe *probe, Tally tally, bool recording) {
    Attempt *attempt = probe->attempt;
    const AttemptState *state = &attempt->state;
    double cup_height = surface_height(&attempt->ground.lattice, attempt->playfield->level->cups[0].at);
    int price = plan_price(&probe->applied), first_tick = state->tick;
    while (state->outcome == OUTCOME_NONE && !is_hopeless(probe, tally, cup_height)) {
        if (recording)
            record(probe, tally);
        for (int i = 0; i < GLANCE_TICKS; i++)
            attempt_tick(attempt);
        double miss = present_miss(probe);
        if (miss < tally.miss)
            tally = (Tally){miss, state->tick};
        if (state->tick % NOTE_TICKS == 0)
            plan_archive_note(probe->archive, state, miss, &probe->applied, price);
    }
    probe->ticks += state->tick - first_tick;
    return conclude(probe, tally);
}

void probe_follow(Probe *probe, const Plan *plan) {
    apply(probe, plan);
    attempt_restart(probe->attempt);
    probe->followed = *plan;
    probe->stage_count = probe->visit_count = 0;
    const Lattice *lattice = &probe->attempt->ground.lattice;
    for (int z = 0; z < lattice->deep; z++)
        for (int x = 0; x < lattice->wide; x++)
            probe->first_stage[z][x] = MAX_STAGES;
    roll_on(probe, (Tally){.miss = INFINITY}, true);
}

Verdict probe_try(Probe *probe, const Plan *plan) {
    int stage = int_min(stage_differing(probe, plan, &probe->followed), stage_differing(probe, &probe->followed, plan));
    apply(probe, plan);
    if (stage == 0) // the ball and the blobs may stand at other heights
        attempt_restart(probe->attempt);
    else
        attempt_restore(probe->attempt, probe->snapshots + stage * probe->snapshot_size);
    return roll_on(probe, probe->tallies[stage], false);
}

Outcome probe_prove(Probe *probe, const Plan *plan) {
    apply(probe, plan);
    attempt_restart(probe->attempt);
    attempt_finish(probe->attempt);
    probe->ticks += probe->attempt->state.tick;
    return probe->attempt->state.outcome;
}
