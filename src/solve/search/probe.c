#include "solve/search/probe.h"

#include "base/memory.h"
#include "ground/surface.h"

#include <string.h>

enum { STAGE_SAMPLES = 8, STAGE_TICKS = STAGE_SAMPLES * SAMPLE_TICKS };
enum { MAX_STAGES = MAX_SAMPLES / STAGE_SAMPLES, SNAPSHOT_BYTES = 4 << 20 };
enum { SPENT_PATIENCE_TICKS = TICKS_PER_SECOND }; // for a ball that lacks the energy to reach a cup
enum { WORK_TRIAL = 2000, WORK_SAMPLE = 60, WORK_MOVER = 12, BYTES_PER_WORK = 16 };
#define BALL_FEEL 0.2 // ground so far from a ball's centre may matter
#define BLOB_FEEL 0.7
#define MISS_PER_POINT 0.1
#define MISS_PER_GOAL 4.0

static bool keeps_energy(const Playfield *playfield) {
    const Level *level = playfield->level;
    if (level->tee_count > 1 || level->pipe_count > 0 || level->swell_count > 0 || playfield->has_machines)
        return false;
    for (int i = 0; i < level->pad_count; i++)
        if (PAD_KINDS[level->pads[i].kind].gives_energy)
            return false;
    for (int i = 0; i < level->blob_count; i++) {
        const Spawn *spawn = &level->blobs[i];
        if (!BLOB_KINDS[spawn->kind].eats || spawn->hits > 1)
            return false;
    }
    return true;
}

static Recording recording_make(const Probe *probe) {
    int balls = probe->playfield.level->tee_count;
    int movers = balls + probe->targets.watched_count;
    return (Recording){
        .track = {.movers = NEW(Mover, movers * MAX_SAMPLES), .ball_count = balls, .mover_count = movers},
        .snapshots = memory_new((size_t)probe->most_stages, probe->snapshot_size),
        .shortfalls = NEW(Shortfall, probe->most_stages)};
}

static void recording_free(Recording *recording) {
    free(recording->track.movers);
    free(recording->snapshots);
    free(recording->shortfalls);
}

static char *snapshot_of(const Probe *probe, const Recording *recording, int stage) {
    return recording->snapshots + (size_t)stage * probe->snapshot_size;
}

Probe *probe_create(const Playfield *playfield, const int32_t *start) {
    Probe *probe = NEW(Probe, 1);
    probe->playfield = *playfield;
    probe->playfield.rules.balls_return = true;
    probe->attempt = attempt_create(&probe->playfield);
    ground_set_offsets(&probe->attempt->ground, start);
    probe->start =
        memory_copy(probe->attempt->ground.offsets, lattice_count(&playfield->level->lattice), sizeof *start);
    probe->targets = targets_make(playfield);
    probe->patience = ENDLESS;
    probe->keeps_energy = keeps_energy(playfield);
    probe->snapshot_size = attempt_snapshot_size(playfield);
    probe->most_stages = int_min(MAX_STAGES, (int)(SNAPSHOT_BYTES / probe->snapshot_size));
    probe->kept = recording_make(probe);
    probe->trial = recording_make(probe);
    return probe;
}

void probe_destroy(Probe *probe) {
    attempt_destroy(probe->attempt);
    targets_free(&probe->targets);
    recording_free(&probe->kept);
    recording_free(&probe->trial);
    free(probe->start);
    free(probe);
}

Range probe_room(const Probe *probe, int handle) {
    Range range = probe->playfield.level->ranges[handle];
    return (Range){(range.low - probe->start[handle]) / OFFSET_PER_CENTIMETRE,
                   (range.high - probe->start[handle]) / OFFSET_PER_CENTIMETRE};
}

// The first stage in which any tile that the handle moves mattered.
static int stage_meeting(const Probe *probe, int handle) {
    const Lattice *lattice = &probe->attempt->ground.lattice;
    Pattern pattern = handle_pattern(lattice, handle);
    int stage = ENDLESS;
    for (int i = 0; i < pattern.count; i++) { // a pattern with a point on a seam has points on both sides of it too
        Point point = lattice_point(lattice, pattern.points[i].index);
        int x = int_min(point.column / lattice->degree, lattice->wide - 1);
        int z = int_min(point.row / lattice->degree, lattice->deep - 1);
        stage = int_min(stage, probe->tile_stages[z][x]);
    }
    return stage;
}

int probe_tick_meeting(const Probe *probe, int handle) {
    int stage = stage_meeting(probe, handle);
    return stage == ENDLESS ? ENDLESS : stage * STAGE_TICKS;
}

static int stage_differing(const Probe *probe, const Plan *plan, const Plan *other) {
    int stage = int_max(probe->kept.stage_count - 1, 0);
    for (const Change *change = plan->changes; change < plan->changes + plan->count; change++)
        if (plan_get(other, change->handle) != change->centimetres)
            stage = int_min(stage, stage_meeting(probe, change->handle));
    return stage;
}

static void apply(Probe *probe, const Plan *plan) {
    Ground *ground = &probe->attempt->ground;
    const Plan *applied = &probe->trial.plan;
    for (const Change *old = applied->changes; old < applied->changes + applied->count; old++)
        if (plan_get(plan, old->handle) == 0)
            ground_set_offset(ground, old->handle, probe->start[old->handle]);
    for (const Change *change = plan->changes; change < plan->changes + plan->count; change++)
        ground_set_offset(ground, change->handle,
                          probe->start[change->handle] + change->centimetres * OFFSET_PER_CENTIMETRE);
    probe->trial.plan = *plan;
}

static Mover blob_mover(const Attempt *attempt, int index) {
    const Blob *blob = &attempt->state.blobs[index];
    if (index >= attempt->state.blob_count || !blob_has_body(blob))
        return (Mover){0};
    const Rules *rules = &attempt->playfield->rules;
    return (Mover){.at = blob->at,
                   .velocity = blob->velocity,
                   .reach = (float)(rules->blob_radius * blob->size + rules->ball_radius / 2),
                   .toughness = blob_kind(blob)->eats ? (float)blob->toughness : 0,
                   .life = int_max(blob->hits, 1),
                   .is_guard = blob->is_guard};
}

static void tell_archive(const Probe *probe, const Mover *movers, const double *to_go) {
    const AttemptState *state = &probe->attempt->state;
    const Plan *plan = &probe->trial.plan;
    int price = plan_price(plan);
    int left = probe->shortfall.goals_left - 1;
    for (int i = 0; i < state->ball_count; i++)
        if (state->balls[i].outcome != OUTCOME_HOLED)
            left++;
    uint64_t goals = situation_of_goals(probe->attempt, probe->shortfall.goals_left);
    for (int i = 0; i < probe->trial.track.mover_count; i++) {
        bool is_ball = i < state->ball_count;
        if (movers[i].life > 0 && (is_ball || movers[i].is_guard))
            plan_archive_note(probe->archive, situation_with_mover(goals, i, &movers[i]),
                              MISS_PER_GOAL * left + (is_ball ? to_go[i] : 1), plan, price);
    }
}

// Past the end of a track, its last sample is overwritten.
static void take_sample(Probe *probe) {
    Attempt *attempt = probe->attempt;
    const AttemptState *state = &attempt->state;
    Recording *trial = &probe->trial;
    Track *track = &trial->track;
    bool starts_stage = state->tick % STAGE_TICKS == 0;
    if (state->tick == trial->stage_count * STAGE_TICKS && trial->stage_count < probe->most_stages) {
        attempt_save(attempt, snapshot_of(probe, trial, trial->stage_count));
        trial->shortfalls[trial->stage_count++] = probe->shortfall;
        probe_charge(probe, (int64_t)probe->snapshot_size / BYTES_PER_WORK);
    }
    track->sample_count = int_min(track->sample_count + 1, MAX_SAMPLES);
    Mover *movers = track_ball(track, track->sample_count - 1, 0);
    for (const Ball *ball = state->balls; ball < state->balls + state->ball_count; ball++)
        movers[ball->index] = (Mover){.at = ball->at,
                                      .velocity = ball->velocity,
                                      .life = ball->phase == BALL_ROLLING ? 1 : 0,
                                      .grounded = ball->grounded};
    for (int i = 0; i < probe->targets.watched_count; i++)
        movers[state->ball_count + i] = blob_mover(attempt, probe->targets.watched[i]);
    if (track->open_sample < 0 && attempt_cups_are_open(attempt))
        track->open_sample = track->sample_count - 1;

    double to_go[MAX_TEES];
    shortfall_update(&probe->shortfall, &probe->targets, attempt, movers, to_go);
    if (probe->archive && starts_stage)
        tell_archive(probe, movers, to_go);
    probe_charge(probe, WORK_SAMPLE + WORK_MOVER * (track->mover_count + state->ball_count * state->beacons_left));
}

void probe_begin(Probe *probe, const Plan *plan, int last_tick) {
    const Recording *kept = &probe->kept;
    Recording *trial = &probe->trial;
    int stage = int_min(stage_differing(probe, plan, &kept->plan), stage_differing(probe, &kept->plan, plan));
    apply(probe, plan);
    if (stage == 0) { // the balls and the blobs may stand at other heights
        attempt_restart(probe->attempt);
        probe->shortfall = shortfall_start();
    } else {
        attempt_restore(probe->attempt, snapshot_of(probe, kept, stage));
        probe->shortfall = kept->shortfalls[stage];
    }
    trial->first_stage = trial->stage_count = stage;
    trial->track.sample_count = stage * STAGE_SAMPLES;
    trial->track.open_sample = kept->track.open_sample < trial->track.sample_count ? kept->track.open_sample : -1;
    size_t shared = sizeof(Mover) * trial->track.sample_count * trial->track.mover_count;
    memcpy(trial->track.movers, kept->track.movers, shared);
    probe_charge(probe, WORK_TRIAL + (int64_t)(shared + probe->snapshot_size) / BYTES_PER_WORK);

    const Level *level = probe->playfield.level;
    probe->lowest_cup = INFINITY;
    for (int i = 0; i < level->cup_count; i++)
        probe->lowest_cup =
            lesser(probe->lowest_cup, surface_height(&probe->attempt->ground.lattice, level->cups[i].at));
    probe->last_tick = last_tick;
    probe->is_rolling = true;
    take_sample(probe);
}

static bool is_hopeless(const Probe *probe) {
    const AttemptState *state = &probe->attempt->state;
    int waited = state->tick - probe->shortfall.gain_tick;
    if (waited > probe->patience)
        return true;
    if (waited < SPENT_PATIENCE_TICKS || !probe->keeps_energy || state->balls[0].phase != BALL_ROLLING)
        return false;
    // A rolling sphere climbs 0.7 v^2 / g.
    const Ball *ball = &state->balls[0];
    double climb = 0.7 * vec3_dot(ball->velocity, ball->velocity) / probe->playfield.level->physics.gravity;
    return ball->grounded && ball->at.y + climb < probe->lowest_cup - probe->playfield.rules.cup_radius / 2;
}

static int count_balls(const AttemptState *state, Outcome outcome) {
    int count = 0;
    for (int i = 0; i < state->ball_count; i++)
        if (state->balls[i].outcome == outcome)
            count++;
    return count;
}

static bool is_over(const AttemptState *state) {
    return state->outcome != OUTCOME_NONE || count_balls(state, OUTCOME_NONE) == 0;
}

static void conclude(Probe *probe) {
    const Attempt *attempt = probe->attempt;
    Recording *trial = &probe->trial;
    Verdict verdict = {.dropped = count_balls(&attempt->state, OUTCOME_HOLED) == attempt->state.ball_count,
                       .debt = MISS_PER_POINT * greater(-attempt_result(attempt).balance, 0)};
    verdict.miss = verdict.dropped ? 0 : shortfall_total(&probe->shortfall, &probe->targets, attempt);
    if (probe->archive && probe->last_tick == ENDLESS) {
        uint64_t goals = situation_of_goals(attempt, probe->shortfall.goals_left);
        plan_archive_note(probe->archive, situation_with_miss(goals, verdict.miss), verdict.miss, &trial->plan,
                          plan_price(&trial->plan));
    }
    trial->verdict = verdict;
    probe->is_rolling = false;
}

void probe_roll(Probe *probe, int64_t work) {
    Attempt *attempt = probe->attempt;
    const AttemptState *state = &attempt->state;
    int64_t end = attempt->work + work;
    while (attempt->work < end) {
        if (is_over(state) || state->tick >= probe->last_tick || is_hopeless(probe)) {
            conclude(probe);
            return;
        }
        do
            attempt_tick(attempt);
        while (state->tick % SAMPLE_TICKS != 0 && !is_over(state));
        take_sample(probe);
    }
}

static void visit(Probe *probe, Vec3 at, double reach, int stage) {
    const Lattice *lattice = &probe->attempt->ground.lattice;
    Tile first = lattice_tile_at(lattice, (Vec2){at.x - reach, at.z - reach});
    Tile last = lattice_tile_at(lattice, (Vec2){at.x + reach, at.z + reach});
    for (int z = first.z; z <= last.z; z++)
        for (int x = first.x; x <= last.x; x++)
            probe->tile_stages[z][x] = int_min(probe->tile_stages[z][x], stage);
}

// From that stage on. A place that is seen in a sample or a snapshot may have mattered since the one before.
static void find_tile_stages(Probe *probe, int from) {
    const Recording *kept = &probe->kept;
    const Lattice *lattice = &probe->attempt->ground.lattice;
    bool is_whole = kept->stage_count < probe->most_stages;
    for (int z = 0; z < lattice->deep; z++)
        for (int x = 0; x < lattice->wide; x++)
            if (probe->tile_stages[z][x] >= from)
                probe->tile_stages[z][x] = is_whole ? ENDLESS : kept->stage_count - 1;
    for (int sample = from * STAGE_SAMPLES; sample < kept->track.sample_count; sample++) {
        for (int i = 0; i < kept->track.ball_count; i++) {
            const Mover *ball = track_ball(&kept->track, sample, i);
            double stride = (fabs(ball->velocity.x) + fabs(ball->velocity.z)) * SAMPLE_TIME;
            if (ball->life > 0)
                visit(probe, ball->at, BALL_FEEL + stride, int_max(sample - 1, 0) / STAGE_SAMPLES);
        }
    }
    for (int stage = from; stage < kept->stage_count; stage++) {
        const char *snapshot = snapshot_of(probe, kept, stage);
        int count;
        memcpy(&count, snapshot + offsetof(AttemptState, blob_count), sizeof count);
        const Blob *blobs = (const Blob *)(snapshot + offsetof(AttemptState, blobs));
        for (const Blob *blob = blobs; blob < blobs + count; blob++)
            if (blob_has_body(blob))
                visit(probe, blob->at, BLOB_FEEL + vec3_length(blob->velocity) * STAGE_TICKS * TICK, stage);
        probe_charge(probe, (int64_t)WORK_MOVER * (count + 2 * STAGE_SAMPLES * kept->track.ball_count));
    }
}

void probe_keep(Probe *probe) {
    Recording *kept = &probe->kept;
    Recording *trial = &probe->trial;
    int from = trial->first_stage;
    size_t stages = (size_t)(trial->stage_count - from);
    size_t movers = (size_t)trial->track.sample_count * trial->track.mover_count;
    memcpy(snapshot_of(probe, kept, from), snapshot_of(probe, trial, from), stages * probe->snapshot_size);
    memcpy(kept->shortfalls + from, trial->shortfalls + from, stages * sizeof(Shortfall));
    memcpy(kept->track.movers, trial->track.movers, movers * sizeof(Mover));
    probe_charge(probe, (int64_t)(stages * probe->snapshot_size + movers * sizeof(Mover)) / BYTES_PER_WORK);
    kept->plan = trial->plan;
    kept->verdict = trial->verdict;
    kept->stage_count = trial->stage_count;
    kept->track.sample_count = trial->track.sample_count;
    kept->track.open_sample = trial->track.open_sample;
    find_tile_stages(probe, from);
}
