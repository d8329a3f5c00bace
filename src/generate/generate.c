// A hole is made backwards: a few handles are moved at random, the cup is put where that sends the ball, and the
// solver then finds what the hole is really worth. Of several such drafts, the one that resists best is kept.
#include "generate/generate.h"

#include "base/memory.h"
#include "base/text.h"
#include "generate/generated_ground.h"
#include "solve/solve.h"

enum { GENERATOR_STREAM = 0x6e6e, SAMPLE_TICKS = 12, MAX_SAMPLES = 400, MAX_FREE = 9, MAX_PROPS = 8, PLANTINGS = 12 };
enum { DRAFT_TICKS = 700000, FINAL_TICKS = 1500000, MAX_DRAFTS = 5 }; // the solver's effort, in place of a clock
#define EDGE_ROOM 0.9

// A roll, sampled.
typedef struct Route {
    Ball balls[MAX_SAMPLES];
    int count;
} Route;

typedef struct Draft {
    Level level;
    int handles[MAX_FREE], handle_count;
    Route untouched, planted;
} Draft;

// Plays the level's solution, and returns whether that is a robust win.
static bool roll(const Level *level, Route *route) {
    Playfield *playfield = playfield_create(level, rules_of(RULES_VERSION));
    Attempt *attempt = attempt_create(playfield);
    moves_apply(&level->solution, level->ranges, &attempt->ground);
    attempt_restart(attempt);
    for (route->count = 0; route->count < MAX_SAMPLES && attempt->state.outcome == OUTCOME_NONE; route->count++) {
        route->balls[route->count] = attempt->state.balls[0];
        for (int i = 0; i < SAMPLE_TICKS; i++)
            attempt_tick(attempt);
    }
    bool robust = attempt->state.outcome == OUTCOME_HOLED && edit_is_robust(playfield, attempt->ground.offsets);
    attempt_destroy(attempt);
    playfield_destroy(playfield);
    return robust;
}

static double distance_to(const Route *route, Vec2 place) {
    double least = INFINITY;
    for (int i = 0; i < route->count; i++)
        least = lesser(least, vec2_distance_squared(vec3_on_map(route->balls[i].at), place));
    return sqrt(least);
}

// To 10 cm, as a person would write it.
static Vec2 tidy(Vec2 place) {
    return (Vec2){round(place.x * 10) / 10, round(place.z * 10) / 10};
}

static Vec2 place_along(const Route *route, double from, double to, Random *random) {
    return tidy(vec3_on_map(route->balls[(int)(route->count * random_real(random, from, to))].at));
}

// Close to the untouched roll and away from the tee, where a nudge would decide everything.
static void free_handles(Draft *draft, int wanted, Random *random) {
    Level *level = &draft->level;
    for (int tries = 0; tries < 100 && draft->handle_count < wanted; tries++) {
        Vec2 place = place_along(&draft->untouched, 0.1, 0.7, random);
        Point point = {round_to_int(place.x), round_to_int(place.z) + random_int(random, -2, 2)};
        if (point.column < 5 || !lattice_has_point(&level->lattice, point) ||
            !lattice_point_is_solid(&level->lattice, point))
            continue;
        int handle = handle_at(&level->lattice, point).handle;
        bool is_strong = point_kind(&level->lattice, point) == POINT_SHARED_GLUED;
        if (range_is_fixed(level->ranges[handle]) && !is_strong) {
            level->ranges[handle] = (Range){-3 * OFFSET_PER_METRE / 2, 3 * OFFSET_PER_METRE / 2};
            draft->handles[draft->handle_count++] = handle;
        }
    }
}

static bool suits_cup(const Draft *draft, const Ball *ball) {
    const Lattice *lattice = &draft->level.lattice;
    Vec2 place = vec3_on_map(ball->at);
    return ball->grounded && vec3_length(ball->velocity) < 2.2 && ball->normal.y > 0.98 &&
           place.x > 0.65 * lattice->wide * lattice->tile_size && lattice_has_room(lattice, place, EDGE_ROOM) &&
           distance_to(&draft->untouched, place) > 1.8;
}

// Sets a solution and a cup that it reaches. False if this try finds none.
static bool plant(Draft *draft, int moves, Random *random) {
    Level *level = &draft->level;
    moves_free(&level->solution);
    int first = random_int(random, 0, draft->handle_count - 1);
    for (int i = 0; i < int_min(moves, draft->handle_count); i++) {
        int by = random_int(random, 50, 140), handle = draft->handles[(first + i) % draft->handle_count];
        moves_add(&level->solution,
                  (Move){lattice_point(&level->lattice, handle), random_chance(random, 0.5) ? by : -by});
    }
    level->cups[0].at = (Vec2){-MAX_PLACE, -MAX_PLACE};
    roll(level, &draft->planted);
    int suitable = 0;
    for (const Ball *ball = draft->planted.balls; ball < draft->planted.balls + draft->planted.count / 2; ball++)
        if (suits_cup(draft, ball) && random_int(random, 0, suitable++) == 0)
            level->cups[0].at = tidy(vec3_on_map(ball->at));
    return suitable > 0 && roll(level, &draft->planted);
}

static bool is_vacant(const Level *level, Vec2 place) {
    bool vacant = vec2_distance(place, level->cups[0].at) > 1.5 && vec2_distance(place, level->tees[0].at) > 3;
    for (int i = 0; i < level->blob_count; i++)
        vacant &= vec2_distance(place, level->blobs[i].at) > 1.8;
    for (int i = 0; i < level->coin_count; i++)
        vacant &= vec2_distance(place, level->coins[i]) > 1.2;
    return vacant && lattice_has_room(&level->lattice, place, EDGE_ROOM);
}

// Blobs stand near either roll. One that spoils the planted win is taken away again.
static void add_blobs(Draft *draft, int difficulty, Random *random) {
    static const BlobKind KINDS[] = {BLOB_GRAZER, BLOB_GRAZER, BLOB_JELLY, BLOB_HUNTER, BLOB_BOMBER, BLOB_SPLITTER};
    Level *level = &draft->level;
    level->blobs = NEW(Spawn, MAX_PROPS);
    for (int tries = 0; tries < 30 && level->blob_count < difficulty; tries++) {
        Vec2 place = place_along(random_chance(random, 0.5) ? &draft->untouched : &draft->planted, 0.15, 0.9, random);
        place.z += random_int(random, -2, 2);
        if (!is_vacant(level, place))
            continue;
        Spawn *spawn = &level->blobs[level->blob_count++];
        *spawn = (Spawn){.kind = KINDS[random_int(random, 0, difficulty)], .at = tidy(place), .size = 1, .hits = 1};
        Vec2 turn = tidy((Vec2){place.x, place.z + (random_chance(random, 0.5) ? 2 : -2)});
        if (spawn->kind == BLOB_GRAZER && lattice_has_room(&level->lattice, turn, EDGE_ROOM)) {
            places_insert(&spawn->path, 0, turn);
        }
        if (!roll(level, &draft->planted)) {
            free(spawn->path.items);
            level->blob_count--;
        }
    }
    roll(level, &draft->planted);
}

static void add_coins(Draft *draft, Random *random) {
    Level *level = &draft->level;
    level->coins = NEW(Vec2, MAX_PROPS);
    for (int tries = 0; tries < 12 && level->coin_count < 2; tries++) {
        Vec2 place = place_along(&draft->planted, 0.4, 0.9, random);
        if (is_vacant(level, place) && distance_to(&draft->untouched, place) > 0.7)
            level->coins[level->coin_count++] = place;
    }
}

// Replaces the solution with the cheapest that so much effort finds, and returns its price.
static double cheapen(Level *level, int effort, uint64_t seed) {
    Playfield *playfield = playfield_create(level, rules_of(RULES_VERSION));
    Solver *solver = solver_create(playfield, (SolverOptions){.seed = seed});
    int32_t *offsets = NEW(int32_t, lattice_count(&level->lattice));
    moves_to_offsets(&level->solution, &level->lattice, level->ranges, offsets);
    solver_suggest(solver, offsets);
    while (solver_work(solver) < 150LL * effort && !solver_is_done(solver))
        solver_step(solver);
    double price = solver_best(solver) ? solver_price(solver) : 0;
    if (price > 0) {
        moves_free(&level->solution);
        level->solution = moves_from_offsets(&level->lattice, solver_best(solver));
    }
    free(offsets);
    solver_destroy(solver);
    playfield_destroy(playfield);
    return price;
}

// Returns the price of the draft's solution: 0 if the draft is of no use. Its level is the caller's to free.
static double make_draft(Draft *draft, int difficulty, Random *random) {
    draft->level = generate_ground(difficulty, random);
    draft->handle_count = 0;
    roll(&draft->level, &draft->untouched);
    free_handles(draft, 3 + difficulty, random);
    for (int tries = 0; tries < PLANTINGS && draft->handle_count >= 3; tries++) {
        if (plant(draft, 2 + difficulty / 3, random)) {
            add_blobs(draft, difficulty, random);
            add_coins(draft, random);
            return cheapen(&draft->level, DRAFT_TICKS, 0);
        }
    }
    return 0;
}

static void christen(Level *level, Random *random) {
    static const char *const FIRST[] = {"Crooked", "Sleepy", "Wobbly",  "Windy", "Hollow", "Rolling",
                                        "Lucky",   "Mossy",  "Distant", "Tipsy", "Quiet",  "Restless"};
    static const char *const SECOND[] = {"Acre",  "Bend", "Brae",  "Dell",  "Drift", "Furlong",
                                         "Knoll", "Lane", "Ledge", "Reach", "Run",   "Terrace"};
    Text name = {0};
    text_print(&name, "%s ", FIRST[random_int(random, 0, COUNT_OF(FIRST) - 1)]);
    text_print(&name, "%s", SECOND[random_int(random, 0, COUNT_OF(SECOND) - 1)]);
    free(level->name);
    level->name = name.bytes;
    level->world = (World)random_int(random, 0, WORLD_COUNT - 1);
}

Level generate_level(uint64_t seed, int difficulty) {
    Random random = random_stream(seed, GENERATOR_STREAM + (uint64_t)difficulty);
    Draft *draft = NEW(Draft, 1);
    Level level = {0};
    double price = 0, enough = 3 + 1.5 * difficulty;
    for (int drafts = 0; drafts < MAX_DRAFTS && price < enough;) {
        double worth = make_draft(draft, difficulty, &random);
        drafts += worth > 0;
        if (worth > price) {
            level_free(&level);
            level = draft->level;
            price = worth;
        } else {
            level_free(&draft->level);
        }
    }
    free(draft);
    level.par = par_for_price(cheapen(&level, FINAL_TICKS, 1));
    level.budget = 2 * level.par + 2;
    level.has_par = level.has_solution = true;
    christen(&level, &random);
    return level;
}
