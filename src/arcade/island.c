#include "arcade/island.h"

#include "base/memory.h"

enum { MAX_RAILS = 4 * ISLAND_TILES * ISLAND_TILES, PLACE_TRIES = 12, COINS_IN_ROW = 4, PADS = 3, WAVES_A_WORLD = 5 };
#define CALM_SPAN 7.0 // no blob starts nearer the tee

static const Vec2 MIDDLE = {ISLAND_SIZE / 2, ISLAND_SIZE / 2};

static Vec2 random_place(const Level *level, double margin, Random *random) {
    Vec2 place;
    do {
        place.x = random_real(random, 0, ISLAND_SIZE);
        place.z = random_real(random, 0, ISLAND_SIZE);
    } while (!lattice_has_room(&level->lattice, place, margin));
    return place;
}

static Vec2 random_way(Random *random) {
    double x = random_bell(random), z = random_bell(random);
    return vec2_unit((Vec2){x, z});
}

// How far a place is from the nearest thing that is there so far.
static double clearance(const Level *level, Vec2 place) {
    double least = lesser(vec2_distance(place, level->tees[0].at), vec2_distance(place, level->cups[0].at));
    for (int i = 0; i < level->pad_count; i++)
        least = lesser(least, vec2_distance(place, level->pads[i].at));
    for (int i = 0; i < level->blob_count; i++)
        least = lesser(least, vec2_distance(place, level->blobs[i].at));
    return least;
}

// The clearest of some places that are at least `from_tee` from the tee.
static Vec2 clear_place(const Level *level, double margin, double from_tee, Random *random) {
    Vec2 best = MIDDLE;
    double most = -1;
    for (int tried = 0; tried < PLACE_TRIES;) {
        Vec2 place = random_place(level, margin, random);
        if (vec2_distance(place, level->tees[0].at) < from_tee)
            continue;
        tried++;
        if (clearance(level, place) > most) {
            most = clearance(level, place);
            best = place;
        }
    }
    return best;
}

// Low swells, on a square that loses some corners. Later islands swell more.
static Lattice make_ground(int wave, Random *random) {
    Lattice lattice = lattice_make(ISLAND_TILES, ISLAND_TILES, ISLAND_DEGREE, ISLAND_TILE_SIZE);
    double corners[(ISLAND_TILES + 1) * (ISLAND_TILES + 1)], swell = lesser(0.1 + 0.04 * wave, 0.4);
    for (int i = 0; i < COUNT_OF(corners); i++)
        corners[i] = random_real(random, -swell, swell);
    lattice_spread(&lattice, corners);
    lattice_glue(&lattice);
    for (int corner = 0; corner < 4; corner++)
        lattice.solid[corner / 2 * (ISLAND_TILES - 1)][corner % 2 * (ISLAND_TILES - 1)] = random_chance(random, 0.45);
    return lattice;
}

// Rails every outer edge that faces one way, but for a gap somewhere along the middle of that side.
static Gap add_rails(Level *level, Tile outward, Random *random) {
    int gap_at = random_int(random, 1, ISLAND_TILES - 2);
    Vec2 out = {outward.x, outward.z}, along = {fabs(out.z), fabs(out.x)};
    Gap gap = {.outward = out};
    for (int i = 0; i < ISLAND_TILES * ISLAND_TILES; i++) {
        Tile tile = {i % ISLAND_TILES, i / ISLAND_TILES}, beyond = {tile.x + outward.x, tile.z + outward.z};
        if (!lattice_is_solid(&level->lattice, tile) || lattice_is_solid(&level->lattice, beyond))
            continue;
        Vec2 middle = vec2_scale(vec2_add_scaled((Vec2){tile.x + 0.5, tile.z + 0.5}, out, 0.5), ISLAND_TILE_SIZE);
        Wall edge = {.from = vec2_add_scaled(middle, along, -ISLAND_TILE_SIZE / 2),
                     .to = vec2_add_scaled(middle, along, ISLAND_TILE_SIZE / 2)};
        if ((outward.x ? tile.z : tile.x) == gap_at)
            gap.edge = edge;
        else
            level->walls[level->wall_count++] = edge;
    }
    return gap;
}

// Boosts come first; a brake, which leaves the ball slow among hunters, only later.
static void add_pads(Level *level, int wave, Random *random) {
    static const PadKind KINDS[PADS] = {PAD_BOOST, PAD_BOOST, PAD_BRAKE};
    level->pads = NEW(Pad, PADS);
    for (int i = 0; i < int_min(PADS, 1 + wave / 2); i++) {
        Vec2 at = clear_place(level, 3.5, 3, random);
        level->pads[level->pad_count++] = (Pad){.kind = KINDS[i], .at = at, .radius = 0.7};
    }
}

// In short rows, each of which one good roll takes whole.
static void add_coins(Level *level, int coins, Random *random) {
    level->coins = NEW(Vec2, coins);
    while (level->coin_count + COINS_IN_ROW <= coins) {
        Vec2 middle = clear_place(level, 2.5, 3, random);
        Vec2 way = random_way(random);
        for (int i = 0; i < COINS_IN_ROW; i++)
            level->coins[level->coin_count++] = vec2_add_scaled(middle, way, i - (COINS_IN_ROW - 1) / 2.0);
    }
}

Island island_make(const Tuning *tuning, int wave, int blobs, Random *random) {
    static const Tile SIDES[ISLAND_GAPS] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    Island island = {.level = level_make(make_ground(wave, random))};
    Level *level = &island.level;
    level->world = (World)((wave - 1) / WAVES_A_WORLD % WORLD_COUNT);
    level->physics = tuning->physics;
    level->budget = tuning->budget;
    level->time_limit = MAX_TIME_LIMIT; // Arcade keeps its own clock
    int32_t range = round_to_int(tuning->range * OFFSET_PER_METRE);
    level->range = (Range){-range, range};
    for (int handle = 0; handle < lattice_count(&level->lattice); handle++)
        level->ranges[handle] = level->range;

    level->walls = NEW(Wall, MAX_RAILS);
    for (int side = 0; side < ISLAND_GAPS; side++)
        island.gaps[side] = add_rails(level, SIDES[side], random);
    level->tees[0].at = (Vec2){MIDDLE.x, ISLAND_SIZE - 4.5};
    level->tees[0].velocity = (Vec2){0, -1};
    level->cups[0].at = random_place(level, 5, random);
    level->cups[0].at.z = lesser(level->cups[0].at.z, level->tees[0].at.z - 3);
    add_pads(level, wave, random);
    add_coins(level, tuning->coins, random);
    level->blobs = NEW(Spawn, blobs);
    return island;
}

Spawn *island_add_blob(Island *island, BlobKind kind, Random *random) {
    Level *level = &island->level;
    Spawn spawn = {.kind = kind, .size = 1, .hits = 1};
    spawn.at = clear_place(level, kind == BLOB_HUNTER ? 1.2 : 2.5, kind == BLOB_HUNTER ? CALM_SPAN : 4.5, random);
    if (kind == BLOB_GRAZER || kind == BLOB_SPLITTER) {
        Vec2 turn;
        do
            turn = vec2_add_scaled(spawn.at, random_way(random), 3);
        while (!lattice_has_room(&level->lattice, turn, 2));
        places_insert(&spawn.path, 0, turn);
    }
    level->blobs[level->blob_count] = spawn;
    return &level->blobs[level->blob_count++];
}
