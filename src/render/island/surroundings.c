#include "render/island/surroundings.h"

#include "base/random.h"
#include "render/scene/palette.h"

enum { ISLETS = 9 };
#define SEA_MARGIN 1.5 // metres

static void add_tree(Solids *solids, Placement placement, const Palette *palette, bool other) {
    Colour crown = other ? palette->blossom : palette->leaf;
    LATHE(solids, placement, 5, RING(0.13, 0, palette->soil), RING(0.08, 0.7, palette->soil));
    LATHE(solids, placement, 6, RING(0, 0.5, crown), RING(0.55, 0.75, crown), RING(0.62, 1.15, crown),
          RING(0.36, 1.55, crown), RING(0, 1.66, crown));
}

static void add_palm(Solids *solids, Placement placement, const Palette *palette, bool other) {
    if (other) { // a parasol
        LATHE(solids, placement, 4, RING(0.03, 0, palette->trim), RING(0.03, 1, palette->trim));
        LATHE(solids, placement, 8, RING(0.7, 0.9, palette->trim), {0, 1.2, palette->blossom, true});
        return;
    }
    placement.y = vec3_add_scaled(placement.y, placement.x, 0.2);
    LATHE(solids, placement, 5, RING(0.12, 0, palette->wall), RING(0.06, 1.6, palette->wall));
    Vec3 top = vec3_add_scaled(placement.at, placement.y, 1.6);
    for (int i = 0; i < 6; i++) {
        Placement leaf = placement_at(top, vec3_length(placement.x), i * PI / 3);
        Vec3 bend = vec3_add_scaled(vec3_add_scaled(top, leaf.z, 0.5), leaf.y, 0.16),
             tip = vec3_add_scaled(vec3_add_scaled(top, leaf.z, 1), leaf.y, -0.25);
        solids_quad(solids, vec3_add_scaled(bend, leaf.x, -0.19), tip, vec3_add_scaled(bend, leaf.x, 0.19), top,
                    palette->leaf);
    }
}

static void add_volcano(Solids *solids, Placement placement, const Palette *palette, bool other) {
    if (other)
        LATHE(solids, placement, 5, RING(0.14, 0, palette->leaf), RING(0.24, 0.6, shining(palette->blossom)),
              RING(0, 1, shining(palette->shallow)));
    else
        LATHE(solids, placement, 7, RING(0.8, 0, palette->leaf), RING(0.42, 0.65, palette->leaf),
              RING(0.3, 1.1, palette->soil), RING(0.22, 1.1, shining(palette->deep)),
              RING(0, 1.02, shining(palette->shallow)));
}

static void add_pine(Solids *solids, Placement placement, const Palette *palette, bool other) {
    if (other)
        LATHE(solids, placement, 5, RING(0.14, 0, palette->blossom),
              RING(0.25, 0.9, colour_fade(palette->blossom, 0.6)), RING(0, 1.35, shining(palette->wall)));
    else
        LATHE(solids, placement, 6, RING(0.62, 0.15, palette->leaf), RING(0.26, 0.75, palette->leaf),
              RING(0.46, 0.75, palette->trim), RING(0.2, 1.3, palette->leaf), RING(0, 1.8, palette->trim));
}

void scenery_add_islet(Solids *solids, World world, Vec3 at, double radius, int sides) {
    const Palette *palette = &PALETTES[world];
    Colour top = colour_mix(palette->lawn, palette->rough, 0.4);
    LATHE(solids, placement_at(at, radius, at.x), sides, RING(0, -1.5, palette->rock),
          RING(0.7, -0.7, colour_shade(palette->rock, 0.8)), RING(0.95, -0.3, palette->rock),
          RING(1, -0.08, palette->soil), RING(0.98, 0, palette->rough), RING(0, 0, top));
}

Vec2 scenery_shore(Box island, int index, double beyond) {
    // Each quarter of the points rounds one corner, and the last of them leads on along the side.
    int quarter = index % SHORE_POINTS / (SHORE_POINTS / 4), step = index % (SHORE_POINTS / 4);
    double turn = (quarter + step / (SHORE_POINTS / 4.0 - 1)) * PI / 2;
    Vec2 corner = {quarter < 2 ? island.high.x : island.low.x, quarter % 3 ? island.low.z : island.high.z};
    return vec2_add_scaled(corner, (Vec2){sin(turn), cos(turn)}, SEA_MARGIN + beyond);
}

static void add_basin(Solids *solids, const Level *level, Box island) {
    const Palette *palette = &PALETTES[level->world];
    const Ring rings[] = {RING(-1.4, -3, palette->rock), RING(0.1, -1.1, colour_shade(palette->rock, 0.8)),
                          RING(0.4, -0.3, palette->rock), RING(0.35, 0.1, palette->soil),
                          RING(-0.05, -0.04, palette->lawn)};
    for (int i = 0; i < SHORE_POINTS; i++) {
        for (int r = 1; r < COUNT_OF(rings); r++) {
            Vec3 corners[4];
            for (int c = 0; c < 4; c++) {
                Ring ring = rings[r - (c < 2)];
                corners[c] = vec2_at_height(scenery_shore(island, i + (c == 1 || c == 2), ring.radius),
                                            level->water + ring.height);
            }
            solids_quad(solids, corners[0], corners[1], corners[2], corners[3], rings[r].colour);
        }
    }
}

void scenery_add(Solids *solids, const Level *level, Box island) {
    static void (*const PLANTS[WORLD_COUNT])(Solids *, Placement, const Palette *,
                                             bool) = {add_tree, add_palm, add_volcano, add_pine, add_pine};
    Random random = random_stream(level->lattice.wide * MAX_TILES + level->lattice.deep, level->world);
    if (level->has_water)
        add_basin(solids, level, island);
    Vec3 middle = vec3_lerp(island.low, island.high, 0.5), half = vec3_sub(island.high, middle);
    for (int i = 0; i < ISLETS; i++) {
        // They keep low and well out, so that they never hide the hole.
        double turn = (i + random_real(&random, 0.2, 0.8)) * 2 * PI / ISLETS, radius = random_real(&random, 0.7, 1.5);
        double margin = radius + (level->has_water ? 3 : 1.6) + random_real(&random, 0, 2.5),
               square_out = 1 / greater(fabs(sin(turn)), fabs(cos(turn)));
        Vec3 at = {middle.x + sin(turn) * square_out * (half.x + margin), island.low.y - random_real(&random, 1, 3),
                   middle.z + cos(turn) * square_out * (half.z + margin)};
        scenery_add_islet(solids, level->world, at, radius, 7);
        PLANTS[level->world](solids, placement_at(at, 0.85 * radius, turn), &PALETTES[level->world], i % 3 == 1);
        Vec3 beside = vec3_add_scaled(at, (Vec3){sin(3 * turn), 0, cos(3 * turn)}, 0.62 * radius);
        PLANTS[level->world](solids, placement_at(beside, 0.4 * radius, 2 * turn), &PALETTES[level->world], i % 3 != 1);
    }
}
