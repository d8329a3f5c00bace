// A hole is made backwards: the ball is steered along a winding lane, and the goals are put where it went. The solver
// then makes that win robust and cheap. A draft that fails at any stage, or falls to one knob, gives way to another.
#include "generate/generate.h"

#include "base/memory.h"
#include "generate/generated_ground.h"
#include "generate/generated_things.h"
#include "generate/steering.h"
#include "level/thing_types.h"
#include "sim/roll.h"
#include "solve/one_knob.h"
#include "solve/solve.h"

enum {
    GENERATOR_STREAM = 0x6e6e,
    HONEST_DIFFICULTY = 3,
    DRAFTS_TO_FULL_EASE = 4,
    LAST_TWO_BALL_DRAFT = 5,
    SECOND_TEE_TRIES = 100
};
// The solver's effort, in place of a clock.
#define FINDING_WORK (WORK_PER_SECOND / 16)
#define CHEAPENING_WORK (WORK_PER_SECOND / 5)
#define LEAST_PRICE 2.5      // for each step of difficulty
#define SECOND_BALL_TIME 1.0 // seconds more on the clock
#define BUDGET_PER_PAR 2.5

typedef enum Phase { DRAFTING, STEERING, SOLVING, ADDING_TEE, PROVING_TEE, PROVING_BEACON, SWEEPING, FINISHED } Phase;

struct Generator {
    Random random;
    int difficulty;
    World world;
    bool wants_two_balls;
    int drafts, second_tees;

    Phase phase;
    Lane lane;
    Level level;
    Playfield *playfield;
    Steering *steering;
    Solver *solver;
    Proof proof;
    OneKnobSweep *sweep;
};

Generator *generator_create(uint64_t seed, int difficulty) {
    Generator *generator = NEW(Generator, 1);
    generator->random = random_stream(seed, GENERATOR_STREAM + (uint64_t)difficulty);
    generator->difficulty = difficulty;
    generator->world = (World)random_int(&generator->random, 0, WORLD_COUNT - 1);
    generator->wants_two_balls = random_chance(&generator->random, 0.3 * (difficulty - 2));
    return generator;
}

// The level may be changed only after this.
static void stop_searching(Generator *generator) {
    one_knob_sweep_destroy(generator->sweep);
    if (generator->proof.attempt)
        proof_free(&generator->proof);
    solver_destroy(generator->solver);
    steering_destroy(generator->steering);
    playfield_destroy(generator->playfield);
    generator->sweep = NULL;
    generator->solver = NULL;
    generator->steering = NULL;
    generator->playfield = NULL;
}

void generator_destroy(Generator *generator) {
    if (!generator)
        return;
    stop_searching(generator);
    level_free(&generator->level);
    free(generator);
}

static void make_playfield(Generator *generator) {
    generator->playfield = playfield_create(&generator->level, rules_of(RULES_VERSION));
}

// Returns the solution by handle, to be freed.
static int32_t *solution_offsets(const Level *level) {
    int32_t *offsets = NEW(int32_t, lattice_count(&level->lattice));
    moves_to_offsets(&level->solution, &level->lattice, level->ranges, offsets);
    return offsets;
}

static void take_solution(Generator *generator, const int32_t *offsets) {
    Level *level = &generator->level;
    Moves solution = moves_from_offsets(&level->lattice, offsets);
    stop_searching(generator);
    moves_free(&level->solution);
    level->solution = solution;
    level->has_solution = true;
}

// Each failure makes the next draft a little easier, so that one soon succeeds.
static Phase draft(Generator *generator) {
    double ease = lesser((double)generator->drafts++ / DRAFTS_TO_FULL_EASE, 1);
    if (generator->drafts > LAST_TWO_BALL_DRAFT)
        generator->wants_two_balls = false;
    stop_searching(generator);
    level_free(&generator->level);
    generator->level =
        generate_draft(generator->world, generator->difficulty, ease, &generator->lane, &generator->random);
    // A ball that cannot fall off rolls for long, and wins by luck more often, both of which make the sweep dear.
    if (generator->difficulty >= HONEST_DIFFICULTY && (generator->wants_two_balls || ease > 0.3))
        generator->level.rails = false;
    generator->second_tees = 0;
    make_playfield(generator);
    generator->steering = steering_create(generator->playfield, &generator->lane, &generator->random);
    return STEERING;
}

static Phase steer(Generator *generator) {
    if (!steering_step(generator->steering))
        return STEERING;
    const int32_t *edit = steering_result(generator->steering, &generator->lane);
    if (!edit)
        return DRAFTING;
    take_solution(generator, edit);
    generate_built_in_moves(&generator->level, generator->difficulty + 1);
    if (!generate_goals(&generator->level, &generator->lane, generator->difficulty, &generator->random))
        return DRAFTING;
    make_playfield(generator);
    generator->solver = solver_create(generator->playfield, (SolverOptions){.seed = random_bits(&generator->random)});
    int32_t *offsets = solution_offsets(&generator->level);
    solver_suggest(generator->solver, offsets);
    free(offsets);
    return SOLVING;
}

static Phase finish(Generator *generator) {
    stop_searching(generator);
    if (roll_moves(&generator->level, &(Moves){0}).won) // by luck, as the solver found no robust win so cheap
        return DRAFTING;
    generator->level.budget = ceil(BUDGET_PER_PAR * generator->level.par);
    generate_trimmings(&generator->level, &generator->lane, &generator->random);
    return FINISHED;
}

static Phase start_sweeping(Generator *generator) {
    if (generator->difficulty < HONEST_DIFFICULTY)
        return finish(generator);
    make_playfield(generator);
    generator->sweep = one_knob_sweep_create(generator->playfield);
    return SWEEPING;
}

static Phase solve(Generator *generator) {
    Solver *solver = generator->solver;
    solver_step(solver);
    if (!solver_best(solver))
        return solver_work(solver) < FINDING_WORK ? SOLVING : DRAFTING;
    if (solver_price(solver) < LEAST_PRICE * generator->difficulty)
        return DRAFTING;
    if (solver_work(solver) < CHEAPENING_WORK)
        return SOLVING;
    generator->level.par = par_for_price(solver_price(solver));
    generator->level.has_par = true;
    take_solution(generator, solver_best(solver));
    return generator->wants_two_balls ? ADDING_TEE : start_sweeping(generator);
}

static void start_proving(Generator *generator) {
    make_playfield(generator);
    generator->proof = proof_make(generator->playfield);
    int32_t *offsets = solution_offsets(&generator->level);
    proof_begin(&generator->proof, offsets, NULL);
    free(offsets);
}

// Call once the proof has finished. Returns whether the solution is still robust.
static bool stop_proving(Generator *generator) {
    bool is_robust = generator->proof.is_robust;
    stop_searching(generator);
    return is_robust;
}

static Phase add_tee(Generator *generator) {
    if (generator->second_tees++ == SECOND_TEE_TRIES)
        return start_sweeping(generator);
    if (!generate_second_tee(&generator->level, &generator->lane, &generator->random))
        return ADDING_TEE;
    generator->level.time_limit += SECOND_BALL_TIME;
    start_proving(generator);
    return PROVING_TEE;
}

// The second tee stays if the same solution brings its ball home too.
static Phase prove_tee(Generator *generator) {
    Level *level = &generator->level;
    if (!proof_step(&generator->proof, STEP_WORK))
        return PROVING_TEE;
    if (!stop_proving(generator)) {
        things_remove(level, THING_TEE, 1);
        level->time_limit -= SECOND_BALL_TIME;
        return ADDING_TEE;
    }
    if (!generate_second_beacon(level))
        return start_sweeping(generator);
    start_proving(generator);
    return PROVING_BEACON;
}

static Phase prove_beacon(Generator *generator) {
    if (!proof_step(&generator->proof, STEP_WORK))
        return PROVING_BEACON;
    if (!stop_proving(generator))
        things_remove(&generator->level, THING_BEACON, generator->level.beacon_count - 1);
    return start_sweeping(generator);
}

static Phase sweep(Generator *generator) {
    Move move;
    if (!one_knob_sweep_step(generator->sweep))
        return SWEEPING;
    return one_knob_sweep_found(generator->sweep, &move) ? DRAFTING : finish(generator);
}

bool generator_step(Generator *generator) {
    static Phase (*const STEPS[FINISHED])(Generator *) = {
        [DRAFTING] = draft,     [STEERING] = steer,        [SOLVING] = solve,
        [ADDING_TEE] = add_tee, [PROVING_TEE] = prove_tee, [PROVING_BEACON] = prove_beacon,
        [SWEEPING] = sweep};
    if (generator->phase != FINISHED)
        generator->phase = STEPS[generator->phase](generator);
    return generator->phase == FINISHED;
}

Level generator_finish(Generator *generator) {
    while (!generator_step(generator))
        continue;
    Level level = generator->level;
    free(generator);
    return level;
}

Level generate_level(uint64_t seed, int difficulty) {
    return generator_finish(generator_create(seed, difficulty));
}
