// The ground and the rails of an island, square or round as its rules say.
#include "arcade/island.h"

#include "base/memory.h"
#include "base/turn.h"
#include "level/thing_types.h"

// Low bumps, which grow with the waves.
static Lattice bumpy_lattice(Island *island) {
    const IslandRules *rules = island->rules;
    Lattice lattice = lattice_make(rules->tiles, rules->tiles, rules->degree, rules->tile_size);
    int count = (rules->tiles + 1) * (rules->tiles + 1);
    double *corners = NEW(double, count);
    double bump = lesser(rules->bump + rules->bump_step * island->wave, rules->most_bump);
    for (int i = 0; i < count; i++)
        corners[i] = random_real(island->random, -bump, bump);
    lattice_spread(&lattice, corners);
    lattice_glue(&lattice);
    free(corners);
    return lattice;
}

// Rails every outer edge that faces one way, but for a gap somewhere along the middle of that side.
static void rail_side(Island *island, Tile outward) {
    Level *level = &island->level;
    int tiles = island->rules->tiles;
    double size = island->rules->tile_size;
    int gap_at = random_int(island->random, 1, tiles - 2);
    Vec2 out = {outward.x, outward.z};
    Vec2 along = {fabs(out.z), fabs(out.x)};
    for (int i = 0; i < tiles * tiles; i++) {
        Tile tile = {i % tiles, i / tiles};
        if (!lattice_is_solid(&level->lattice, tile) ||
            lattice_is_solid(&level->lattice, (Tile){tile.x + outward.x, tile.z + outward.z}))
            continue;
        Vec2 middle = vec2_scale(vec2_add_scaled((Vec2){tile.x + 0.5, tile.z + 0.5}, out, 0.5), size);
        Wall edge = {.from = vec2_add_scaled(middle, along, -size / 2), .to = vec2_add_scaled(middle, along, size / 2)};
        if ((outward.x != 0 ? tile.z : tile.x) == gap_at)
            island->gaps.items[island->gaps.count++] = (Gap){edge.from, edge.to};
        else
            things_add_copy(level, THING_WALL, &edge);
    }
}

static void shape_square(Island *island) {
    static const Tile SIDES[MAX_GAPS] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    int last = island->rules->tiles - 1;
    for (int corner = 0; corner < 4; corner++)
        island->level.lattice.solid[corner / 2 * last][corner % 2 * last] =
            random_chance(island->random, island->rules->corner_chance);
    for (int side = 0; side < MAX_GAPS; side++)
        rail_side(island, SIDES[side]);
}

// A circle with two lobes and three laid over it.
static void add_outline(Island *island, Vec2 middle) {
    const IslandRules *rules = island->rules;
    double wobble = ramp_at(rules->wobble, island->wave);
    double two_from = random_real(island->random, 0, 1);
    double three_from = random_real(island->random, 0, 1);
    for (int i = 0; i < rules->outline_places; i++) {
        double turns = (double)i / rules->outline_places;
        double lobes = turn_direction(2 * turns + two_from).x + turn_direction(3 * turns + three_from).x;
        places_insert(&island->level.outline, i,
                      vec2_add_scaled(middle, turn_direction(turns), rules->radius * (1 + wobble * lobes)));
    }
    level_apply_outline(&island->level);
}

// Hills and hollows by turns.
static void add_hills(Island *island, Vec2 middle) {
    const IslandRules *rules = island->rules;
    int count = ramp_count(rules->hills, island->wave);
    double first = random_real(island->random, 0, 1);
    double height = ramp_at(rules->hill_height, island->wave);
    for (int i = 0; i < count; i++) {
        Vec2 at = vec2_add_scaled(middle, turn_direction(first + (double)i / count), rules->hill_span);
        island_add_hill(&island->level.lattice, at, rules->hill_span, i % 2 == 0 ? height : -height);
    }
    lattice_glue(&island->level.lattice);
}

// The gaps are evenly spaced, and each is one span of the outline.
static void add_rails(Island *island, Vec2 middle) {
    const IslandRules *rules = island->rules;
    Level *level = &island->level;
    int places = rules->outline_places;
    int gaps = ramp_count(rules->gaps, island->wave);
    int first = random_int(island->random, 0, places - 1);
    level->rails = gaps == 0;
    for (int i = 0; i < gaps; i++) {
        int start = first + i * places / gaps;
        int next = first + (i + 1) * places / gaps;
        island->gaps.items[island->gaps.count++] =
            (Gap){level->outline.items[start % places], level->outline.items[(start + 1) % places]};
        island_add_rail(level, middle, rules->rail_inset, start + 1, next - start - 1);
    }
}

// On the far side alone, where it hides nothing. It draws on a copy of the stream, as it must change no result.
static void add_scenery(Island *island, Vec2 middle) {
    Random random = *island->random;
    for (int place = island->level.outline.count / 2; place < island->level.outline.count; place++)
        if (random_chance(&random, 0.7))
            island_add_scenery(&island->level, middle, place, &random);
}

static void shape_round(Island *island) {
    double half = island->rules->tiles * island->rules->tile_size / 2;
    Vec2 middle = {half, half};
    add_outline(island, middle);
    add_hills(island, middle);
    add_rails(island, middle);
    add_scenery(island, middle);
}

void island_shape(Island *island) {
    const IslandRules *rules = island->rules;
    island->level = level_make(bumpy_lattice(island));
    island->level.world = (World)((island->wave - 1) / rules->waves_a_world % rules->worlds);
    if (rules->is_round)
        shape_round(island);
    else
        shape_square(island);
}
