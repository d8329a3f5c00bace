#include "render/island/cliffs_and_walls.h"

#include "render/scene/palette.h"

enum { LAYERS = 5, MOST_WALL_SEGMENTS = 200 };

// From -1 to 1, and the same wherever one place is met.
static double grain(Vec2 place, int layer) {
    uint32_t bits = (uint32_t)round_to_int(place.x * 16) * 73856093U ^
                    (uint32_t)round_to_int(place.z * 16) * 19349663U ^ (uint32_t)layer * 83492791U;
    return (double)((bits ^ bits >> 13) * 2654435761U >> 22) / 512 - 1;
}

// Toward the island, from a place on its edge.
static Vec2 inward(const Lattice *lattice, Vec2 place) {
    Vec2 sum = {0, 0};
    for (int i = 0; i < 4; i++) {
        Vec2 way = {i & 1 ? 1 : -1, i & 2 ? 1 : -1};
        if (lattice_covers(lattice, vec2_add_scaled(place, way, lattice->tile_size / 100)))
            sum = vec2_add(sum, way);
    }
    return vec2_scale(sum, 1 / greater(greater(fabs(sum.x), fabs(sum.z)), 1));
}

// The cliff under one sample of the edge, from the turf down.
static void hang(const Level *level, Vec3 top, Vec3 column[LAYERS]) {
    static const struct {
        double depth, inset, roughness;
    } STRATA[LAYERS] = {{0, 0, 0}, {0.16, 0, 0.05}, {0.62, 0.07, 0.1}, {1.25, 0.16, 0.17}, {2.1, 0.62, 0.3}};
    Vec2 place = vec3_on_map(top), in = inward(&level->lattice, place);
    double scale = lesser(level->lattice.tile_size / 4, 2), rest = surface_height(&level->lattice, place);
    double foot = lesser(top.y, level->has_water ? lesser(rest, level->water + 0.6) : rest);
    for (int i = 0; i < LAYERS; i++) {
        double rough = STRATA[i].roughness * scale,
               inset = i > 1 ? STRATA[i].inset * scale + 0.7 * rough * grain(place, i + LAYERS) : 0;
        column[i] = vec2_at_height(vec2_add_scaled(place, in, inset),
                                   (i > 2 ? foot : top.y) - STRATA[i].depth * scale + rough * grain(place, i));
    }
}

static void add_cliff(Solids *solids, const Tessellation *tessellation, const Level *level, Tile tile, Tile from,
                      Tile to) {
    const Palette *palette = &PALETTES[level->world];
    const Colour colours[LAYERS] = {palette->rough, palette->soil, palette->rock, colour_shade(palette->rock, 0.85),
                                    colour_shade(palette->rock, 0.7)};
    int steps = tessellation->steps;
    double size = level->lattice.tile_size;
    Vec2 middle = {(tile.x + 0.5) * size, (tile.z + 0.5) * size};
    Vec3 tip = vec2_at_height(
        middle, lesser(surface_height(&level->lattice, middle), surface_height(&tessellation->lattice, middle)) -
                    lesser(size, 8) * (1.15 + 0.25 * grain(middle, 0)));
    Vec3 columns[2][LAYERS];
    for (int step = 0; step <= steps; step++) {
        Vec3 *right = columns[step % 2], *left = columns[!(step % 2)];
        int index = tessellation_index(tessellation, tile, from.x * steps + (to.x - from.x) * step,
                                       from.z * steps + (to.z - from.z) * step);
        hang(level, tessellation_place(tessellation, index), right);
        if (step == 0)
            continue;
        for (int i = 1; i < LAYERS; i++)
            solids_quad(solids, left[i], right[i], right[i - 1], left[i - 1], colours[i - 1]);
        solids_triangle(solids, tip, right[LAYERS - 1], left[LAYERS - 1], colours[LAYERS - 1]);
    }
}

void island_add_cliffs(Solids *solids, const Tessellation *tessellation, const Level *level) {
    static const Tile CORNERS[] = {{0, 1}, {1, 1}, {1, 0}, {0, 0}, {0, 1}},
                      BEYOND[] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    const Lattice *lattice = &level->lattice;
    for (int i = 0; i < lattice->wide * lattice->deep; i++) {
        Tile tile = {i % lattice->wide, i / lattice->wide};
        for (int side = 0; side < 4 && lattice_is_solid(lattice, tile); side++)
            if (!lattice_is_solid(lattice, (Tile){tile.x + BEYOND[side].x, tile.z + BEYOND[side].z}))
                add_cliff(solids, tessellation, level, tile, CORNERS[side], CORNERS[side + 1]);
    }
}

static Vec3 on_ground(const Lattice *ground, Vec2 place) {
    return vec2_at_height(place, surface_height(ground, place));
}

static void add_wall(Solids *solids, const Lattice *ground, const Palette *palette, Segment wall, int segments) {
    static const struct {
        double aside, height;
    } PROFILE[] = {{1, -0.12}, {1, WALL_HEIGHT - 0.03}, {-1, WALL_HEIGHT - 0.03}, {-1, -0.12}};
    Vec2 along = vec2_sub(wall.to, wall.from), way = vec2_unit(along);
    Vec3 aside = {-way.z * WALL_HALF_WIDTH * 1.2, 0, way.x * WALL_HALF_WIDTH * 1.2}, cuts[2][4];
    for (int step = 0; step <= segments; step++) {
        Vec3 foot = on_ground(ground, vec2_add_scaled(wall.from, along, (double)step / segments)),
             *here = cuts[step % 2], *last = cuts[!(step % 2)];
        for (int i = 0; i < 4; i++) {
            here[i] = vec3_add_scaled((Vec3){foot.x, foot.y + PROFILE[i].height, foot.z}, aside, PROFILE[i].aside);
            if (step > 0 && i > 0)
                solids_quad(solids, last[i - 1], here[i - 1], here[i], last[i], i == 2 ? palette->trim : palette->wall);
        }
    }
    const Ring post[] = {{.radius = 0.15, .height = -0.14},
                         {0.15, WALL_HEIGHT + 0.05, palette->wall, false},
                         {0, WALL_HEIGHT + 0.15, palette->trim, false}};
    solids_lathe(solids, placement_at(on_ground(ground, wall.from), 1, PI / 4), post, COUNT_OF(post), 4);
    solids_lathe(solids, placement_at(on_ground(ground, wall.to), 1, PI / 4), post, COUNT_OF(post), 4);
}

void island_add_walls(Solids *solids, const Attempt *attempt, int steps) {
    const Playfield *playfield = attempt->playfield;
    const Lattice *ground = &attempt->ground.lattice;
    for (int i = 0; i < playfield->walls.count; i++) {
        const Segment *wall = &playfield->walls.items[i].line;
        double segments = ceil(0.7 * steps * vec2_distance(wall->from, wall->to) / ground->tile_size);
        add_wall(solids, ground, &PALETTES[playfield->level->world], *wall,
                 (int)clamp(segments, 1, MOST_WALL_SEGMENTS));
    }
}
