#include "generate/generated_things.h"

#include "base/text.h"
#include "generate/generated_ground.h"
#include "level/thing_types.h"
#include "sim/attempt.h"

#include <assert.h>
#include <stdlib.h>

enum { SAMPLE_TICKS = 12, MAX_SAMPLES = 400, SCENERY_TRIES = 200, DRAFT_BUDGET = 100 };

typedef struct Theme {
    SceneryKind scenery[4];
    SurfaceKind surface;
    double pond_chance, rail_chance;
    BlobKind bystander;
    const char *words[4];
} Theme;

static const Theme THEMES[] = {
    [WORLD_MEADOW] = {{SCENERY_TREE, SCENERY_BUSH, SCENERY_FLOWERS, SCENERY_MUSHROOM},
                      SURFACE_SAND,
                      0.4,
                      0.6,
                      BLOB_GRAZER,
                      {"Acre", "Dell", "Knoll", "Lane"}},
    [WORLD_LAGOON] = {{SCENERY_PALM, SCENERY_PALM, SCENERY_ROCK, SCENERY_HUT},
                      SURFACE_SAND,
                      1,
                      0.3,
                      BLOB_JELLY,
                      {"Cove", "Reach", "Shoal", "Strand"}},
    [WORLD_EMBER] = {{SCENERY_VOLCANO, SCENERY_ROCK, SCENERY_ROCK, SCENERY_CRYSTAL},
                     SURFACE_SAND,
                     0.2,
                     0.3,
                     BLOB_BOMBER,
                     {"Cinders", "Furnace", "Ridge", "Scree"}},
    [WORLD_AURORA] = {{SCENERY_PINE, SCENERY_PINE, SCENERY_CRYSTAL, SCENERY_LAMP},
                      SURFACE_ICE,
                      0.3,
                      0.4,
                      BLOB_SPLITTER,
                      {"Drift", "Floe", "Glacier", "Ledge"}},
    [WORLD_CLOCKWORK] = {{SCENERY_GEAR, SCENERY_CHIMNEY, SCENERY_LAMP, SCENERY_GEAR},
                         SURFACE_ICE,
                         0,
                         0.8,
                         BLOB_GRAZER,
                         {"Dial", "Mill", "Spring", "Works"}},
};
static_assert(COUNT_OF(THEMES) == WORLD_COUNT, "every world has a theme");

static void add_beacon(Level *level, Vec2 place, double radius, int ball) {
    Beacon *beacon = things_add(level, THING_BEACON);
    beacon->at = place;
    beacon->radius = radius;
    beacon->ball = ball;
}

static Spawn *add_blob(Level *level, BlobKind kind, Vec2 place) {
    Spawn *spawn = things_add(level, THING_BLOB);
    spawn->kind = kind;
    spawn->at = place;
    return spawn;
}

// Beside the middle of a leg, but not the last, which is kept for the cup.
static Vec2 place_beside(const Lane *lane, double aside, Random *random) {
    int stop = random_int(random, 1, lane->count - 2);
    Vec2 leg = vec2_sub(lane->stops[stop], lane->stops[stop - 1]);
    double side = random_chance(random, 0.5) ? 1 : -1;
    return place_from(lane->stops[stop - 1], vec2_unit(leg), vec2_length(leg) / 2, side * aside);
}

static void add_surface(Level *level, SurfaceKind kind, Vec2 place, double radius) {
    Area *area = things_add(level, THING_SURFACE);
    area->kind = kind;
    area->at = place;
    area->radius = radius;
}

static bool is_vacant(const Level *level, Vec2 place, double room) {
    bool vacant = lattice_has_room(&level->lattice, place, 0.5);
    for (int i = 0; i < level->surface_count; i++)
        vacant = vacant && vec2_distance(place, level->surfaces[i].at) > level->surfaces[i].radius + room / 2;
    for (int i = 0; i < level->blob_count; i++)
        vacant = vacant && vec2_distance(place, level->blobs[i].at) > room + 0.4;
    for (int i = 0; i < level->beacon_count; i++)
        vacant = vacant && vec2_distance(place, level->beacons[i].at) > room + 0.4;
    for (int i = 0; i < level->tee_count; i++)
        vacant = vacant && vec2_distance(place, level->tees[i].at) > room + 0.4;
    for (int i = 0; i < level->cup_count; i++)
        vacant = vacant && vec2_distance(place, level->cups[i].at) > room + 0.4;
    for (int i = 0; i < level->coin_count; i++)
        vacant = vacant && vec2_distance(place, level->coins[i]) > room;
    for (int i = 0; i < level->scenery_count; i++)
        vacant = vacant && vec2_distance(place, level->scenery[i].at) > room;
    return vacant;
}

static void add_hazards(Level *level, const Lane *lane, int difficulty, Random *random) {
    const Theme *theme = &THEMES[level->world];
    for (int left = 1 + difficulty / 2; left > 0; left--) {
        double radius = random_int(random, 9, 14) / 10.0;
        Vec2 place = place_beside(lane, SURFACE_KINDS[theme->surface].is_soft ? radius + 0.7 : 0.4, random);
        if (is_vacant(level, place, radius) && lattice_has_room(&level->lattice, place, 0.7 * radius))
            add_surface(level, theme->surface, place, radius);
    }
    for (int left = difficulty - 1; left > 0 && level->blob_count < 2; left--) {
        Vec2 place = place_beside(lane, 1.8, random);
        if (is_vacant(level, place, 1.4))
            add_blob(level, theme->bystander, place);
    }
}

Level generate_draft(World world, int difficulty, double ease, Lane *lane, Random *random) {
    static const int GOALS[] = {1, 2, 3, 3, MAX_LANE_GOALS};
    const Theme *theme = &THEMES[world];
    int goals = GOALS[difficulty - 1];
    if (ease == 1)
        goals = int_min(goals, 3);
    *lane = lane_draw(goals, (0.85 + 0.08 * difficulty) * (1 - 0.25 * ease), random);
    Level level = generate_ground(lane, random_chance(random, theme->pond_chance), random);
    level.world = world;
    level.rails = difficulty == 1 || random_chance(random, theme->rail_chance);
    level.budget = DRAFT_BUDGET;
    level.time_limit = ceil(lane_length(lane) / 2.6 + 1.5); // with more, the cheapest win is a crawl
    if (difficulty > 1 && random_chance(random, 0.6)) {
        Spawn *guard = add_blob(&level, BLOB_GRAZER, lane->stops[random_int(random, 1, goals)]);
        guard->guard = true;
        guard->size = 0.8;
    }
    add_hazards(&level, lane, difficulty, random);
    return level;
}

static bool has_guard_near(const Level *level, Vec2 place) {
    return level->blob_count > 0 && level->blobs[0].guard && vec2_distance(level->blobs[0].at, place) < 2;
}

// A wall in the shape of a parabola throws a near miss back toward the cup, and sand keeps it there.
static void add_backstop(Level *level, Vec2 heading, Random *random) {
    Vec2 cup = level->cups[0].at;
    double half_width = random_real(random, 1.1, 1.6);
    Wall *wall = things_add(level, THING_WALL);
    wall->smooth = true;
    for (int i = -2; i <= 2; i++) {
        double aside = half_width * i / 2;
        Vec2 place = place_from(cup, heading, 0.5 - square(aside) / 1.7, aside);
        if (lattice_has_room(&level->lattice, place, 0.1))
            places_insert(&wall->path, wall->path.count, place);
    }
    add_surface(level, SURFACE_SAND, cup, random_int(random, 8, 11) / 10.0);
}

bool generate_goals(Level *level, const Lane *lane, int difficulty, Random *random) {
    int last = lane->count - 1;
    for (int i = 1; i <= last; i++)
        if (!lattice_has_room(&level->lattice, lane->stops[i], i == last ? 1.2 : 0.7))
            return false;
    for (int i = 1; i < last; i++)
        if (!has_guard_near(level, lane->stops[i]))
            add_beacon(level, lane->stops[i], difficulty < 3 ? 0.8 : DEFAULT_BEACON_RADIUS, 0);
    level->cups[0].at = lane->stops[last];
    add_backstop(level, lane->headings[last], random);
    return true;
}

// A ball's roll under the level's solution.
typedef struct Samples {
    Vec2 places[MAX_SAMPLES];
    int count;
} Samples;

static void sample_roll(const Level *level, int index, Samples *samples) {
    Playfield *playfield = playfield_create(level, rules_of(RULES_VERSION));
    Attempt *attempt = attempt_create(playfield);
    moves_apply(&level->solution, level->ranges, &attempt->ground);
    attempt_restart(attempt);
    const Ball *ball = &attempt->state.balls[index];
    for (samples->count = 0;
         samples->count < MAX_SAMPLES && ball->outcome == OUTCOME_NONE && attempt->state.outcome == OUTCOME_NONE;
         samples->count++) {
        samples->places[samples->count] =
            ball->phase == BALL_WAITING ? level->tees[index].at : place_rounded(vec3_on_map(ball->at));
        for (int i = 0; i < SAMPLE_TICKS; i++)
            attempt_tick(attempt);
    }
    attempt_destroy(attempt);
    playfield_destroy(playfield);
}

static double distance_to(const Samples *samples, Vec2 place) {
    double least = INFINITY;
    for (int i = 0; i < samples->count; i++)
        least = lesser(least, vec2_distance(samples->places[i], place));
    return least;
}

// Its ball joins the lane two legs from the cup, and sets off about a second after the first has gone by.
bool generate_second_tee(Level *level, const Lane *lane, Random *random) {
    int stop = lane->count - 3;
    double aside = random_real(random, 1.4, 2.6);
    if (random_chance(random, 0.5))
        aside = -aside;
    Vec2 place = place_from(lane->stops[stop], lane->headings[stop], random_real(random, -2, 0.5), aside);
    if (!is_vacant(level, place, 0.9))
        return false;
    Tee *tee = things_add(level, THING_TEE);
    tee->at = place;
    double speed = random_real(random, 2.6, 4);
    tee->velocity =
        place_from((Vec2){0}, vec2_unit(vec2_sub(lane->stops[stop + 1], place)), speed, random_real(random, -1.5, 1.5));
    tee->delay = round(2 * lane_progress(lane, place) / 3) / 2 + 1;
    return true;
}

bool generate_second_beacon(Level *level) {
    Samples rolls[2];
    for (int i = 0; i < 2; i++)
        sample_roll(level, i, &rolls[i]);
    const Vec2 *best = NULL;
    double widest = 0.5;
    for (const Vec2 *place = rolls[1].places; place < rolls[1].places + rolls[1].count; place++) {
        if (distance_to(&rolls[0], *place) > widest && is_vacant(level, *place, 1.1)) {
            widest = distance_to(&rolls[0], *place);
            best = place;
        }
    }
    if (best)
        add_beacon(level, *best, DEFAULT_BEACON_RADIUS, 2);
    return best != NULL;
}

// Along the shore, clear of the balls' ways and of the knobs.
static void add_scenery(Level *level, const Lane *lane, const Samples *rolls, Random *random) {
    const Lattice *lattice = &level->lattice;
    int wanted = random_int(random, 7, 12);
    for (int tries = 0; tries < SCENERY_TRIES && level->scenery_count < wanted; tries++) {
        Vec2 place;
        place.x = random_real(random, 0, lane->wide * LANE_TILE_SIZE);
        place.z = random_real(random, 0, lane->deep * LANE_TILE_SIZE);
        place = place_rounded(place);
        Vec2 corner = {LANE_TILE_SIZE * round(place.x / LANE_TILE_SIZE),
                       LANE_TILE_SIZE * round(place.z / LANE_TILE_SIZE)};
        bool is_clear = lane_distance(lane, place) > 1.8 && vec2_distance(place, corner) > 1;
        for (int i = 0; i < level->tee_count; i++)
            is_clear = is_clear && distance_to(&rolls[i], place) > 1.1;
        if (!is_clear || !is_vacant(level, place, 1.1) || lattice_has_room(lattice, place, 1.2) ||
            vec2_distance(place, level->cups[0].at) < 2.1)
            continue;
        Scenery *scenery = things_add(level, THING_SCENERY);
        scenery->at = place;
        scenery->kind = THEMES[level->world].scenery[random_int(random, 0, COUNT_OF(THEMES[0].scenery) - 1)];
        scenery->size = random_int(random, 7, 11) / 10.0;
        scenery->turn = 30 * random_int(random, 0, 11);
    }
}

static void name_level(Level *level, Random *random) {
    static const char *const MOODS[] = {"Crooked", "Sleepy", "Wobbly",  "Windy", "Hollow", "Rolling",
                                        "Lucky",   "Lonely", "Distant", "Tipsy", "Quiet",  "Restless"};
    Text name = {0};
    text_print(&name, "%s ", MOODS[random_int(random, 0, COUNT_OF(MOODS) - 1)]);
    text_print(&name, "%s", THEMES[level->world].words[random_int(random, 0, COUNT_OF(THEMES[0].words) - 1)]);
    free(level->name);
    level->name = name.bytes;
}

void generate_trimmings(Level *level, const Lane *lane, Random *random) {
    Samples rolls[2] = {0};
    for (int i = 0; i < level->tee_count; i++)
        sample_roll(level, i, &rolls[i]);
    for (int tries = 0; tries < 12 && level->coin_count < 2; tries++) {
        Vec2 place = rolls[0].places[random_int(random, rolls[0].count / 3, rolls[0].count - 1)];
        if (is_vacant(level, place, 1))
            things_add_copy(level, THING_COIN, &place);
    }
    add_scenery(level, lane, rolls, random);
    name_level(level, random);
}
