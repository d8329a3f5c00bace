#include "render/scenery/scenery.h"

#include <assert.h>

#include "base/random.h"
#include "ground/surface.h"
#include "render/scene/palette.h"
#include "render/scenery/models.h"

enum { MOST_IN_FULL = 200 }; // any more of a level's pieces are plain cones
#define AREA_PER_TUFT 1.2    // square metres

static const struct {
    Model *model;
    SceneryAir air;
} MODELS[] = {
    [SCENERY_TREE] = {.model = model_tree},
    [SCENERY_PINE] = {.model = model_pine},
    [SCENERY_PALM] = {.model = model_palm},
    [SCENERY_BUSH] = {.model = model_bush},
    [SCENERY_FLOWERS] = {.model = model_flowers},
    [SCENERY_MUSHROOM] = {.model = model_mushroom},
    [SCENERY_ROCK] = {.model = model_rock},
    [SCENERY_CRYSTAL] = {model_crystal, {.glow_height = 0.9}},
    [SCENERY_VOLCANO] = {model_volcano, {.smoke_height = 1.15}},
    [SCENERY_LAMP] = {model_lamp, {.glow_height = 1.46}},
    [SCENERY_SIGN] = {.model = model_sign},
    [SCENERY_HUT] = {.model = model_hut},
    [SCENERY_GEAR] = {.model = model_gear},
    [SCENERY_CHIMNEY] = {model_chimney, {.smoke_height = 2.15}},
};
static_assert(COUNT_OF(MODELS) == SCENERY_KIND_COUNT, "every kind of scenery has a model");

void scenery_add(Solids *solids, SceneryKind kind, Placement at) {
    MODELS[kind].model(solids, at, colour_hex(SCENERY_KINDS[kind].colour));
}

SceneryAir scenery_air(SceneryKind kind) {
    return MODELS[kind].air;
}

void scenery_add_all(AnchoredMesh *mesh, const Level *level) {
    for (int i = 0; i < level->scenery_count; i++) {
        const Scenery *piece = &level->scenery[i];
        Colour colour = colour_hex(SCENERY_KINDS[piece->kind].colour);
        Placement at = placement_at(vec2_at_height(piece->at, surface_height(&level->lattice, piece->at)), piece->size,
                                    -piece->turn * PI / 180);
        if (i < MOST_IN_FULL)
            scenery_add(&mesh->solids, piece->kind, at);
        else
            LATHE(&mesh->solids, at, 4, RING(0.45, -0.1, colour), RING(0, 1.1, colour));
        anchored_to_place(mesh, &level->lattice, piece->at);
    }
}

static bool suits_tuft(const LawnVertex *vertex, const Level *level) {
    bool is_dry = !level->has_water || vertex->at[1] > level->water + 0.1;
    return is_dry && vertex->freedom < 0.02 &&
           greater(vertex->in_sand, greater(vertex->in_ice, vertex->in_pond)) < -0.25;
}

static void add_tuft(Solids *solids, Placement at, const Palette *palette, bool blooms) {
    Colour blade = colour_fade(palette->leaf, 0.5);
    for (int i = 0; i < 3; i++)
        LATHE(solids, placement_tilted(placement_within(at, (Vec3){0, 0, 0}, 1, 2.1 * i), 0.5), 3,
              RING(0.05, -0.02, blade), RING(0, 0.24, blade));
    if (blooms)
        LATHE(solids, at, 5, RING(0.085, 0.2, blade), RING(0, 0.25, colour_fade(palette->blossom, 0.4)));
}

// They keep near the rim, where they are least in the way.
void scenery_add_tufts(AnchoredMesh *mesh, const Level *level, const Lawn *lawn, int most) {
    const Lattice *rest = &level->lattice;
    Random random = random_stream(11, level->world);
    int tries = lawn->rim.count > 0 ? (int)lesser(lawn->area / AREA_PER_TUFT, most) : 0;
    for (int i = 0; i < tries; i++) {
        const Segment *edge = &lawn->rim.items[(int)random_real(&random, 0, lawn->rim.count - 0.01)];
        Vec2 way = vec2_unit(vec2_sub(edge->to, edge->from));
        Vec2 place =
            vec2_add_scaled(edge->from, (Vec2){-way.z, way.x}, 0.25 + 1.2 * square(random_real(&random, 0, 1)));
        double size = random_real(&random, 0.7, 1.3);
        if (!lattice_has_room(rest, place, 0.15) || !suits_tuft(lawn_nearest_vertex(lawn, rest, place), level))
            continue;
        add_tuft(&mesh->solids, placement_at(vec2_at_height(place, surface_height(rest, place)), size, i),
                 &PALETTES[level->world], i % 3 == 0);
        anchored_to_place(mesh, rest, place);
    }
}
