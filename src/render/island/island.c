#include "render/island/island.h"

#include <stdlib.h>

#include "base/hash.h"
#include "base/memory.h"
#include "ground/surface.h"
#include "render/gl/gl.h"
#include "render/island/cliffs.h"
#include "render/island/loops.h"
#include "render/island/sea.h"
#include "render/island/walls.h"
#include "render/scenery/scenery.h"
#include "render/scenery/surroundings.h"

// How finely each preset draws.
typedef struct Detail {
    int most_steps, most_cells; // of the lawn: along a tile's side, and in all
    double wall_length;         // in cells of the lawn
    double cliff_spacing;       // in depths of the cliff
    int tufts;
} Detail;

static const Detail DETAILS[QUALITY_COUNT] = {
    [QUALITY_LOW] = {8, 1700, 2, 0.3, 36},
    [QUALITY_MEDIUM] = {12, 8000, 2, 0.2, 120},
    [QUALITY_HIGH] = {12, 20000, 2, 0.17, 200},
};

enum { LONG_RIM = 3000 }; // segments; a longer one has only the top of its cliffs

static Buffer lawn_buffer_make(void) {
    static const Attribute ATTRIBUTES[] = {{4, GL_FLOAT, offsetof(LawnVertex, at)},
                                           {4, GL_FLOAT, offsetof(LawnVertex, slope)},
                                           {4, GL_FLOAT, offsetof(LawnVertex, in_sand)}};
    return buffer_make(sizeof(LawnVertex), ATTRIBUTES, COUNT_OF(ATTRIBUTES));
}

static int steps_for(const Lattice *lattice, const Detail *detail) {
    int tiles = 1;
    for (Tile tile = {0, 0}; tile.z < lattice->deep; tile.z++)
        for (tile.x = 0; tile.x < lattice->wide; tile.x++)
            if (lattice_is_solid(lattice, tile))
                tiles++;
    return int_clamp((int)sqrt((double)detail->most_cells / tiles), 4, detail->most_steps);
}

static uint64_t hash_places(uint64_t hash, Places places) {
    return hash_bytes(hash_int(hash, places.count), places.items, places.count * sizeof(Vec2));
}

static uint64_t fingerprint_of(const Playfield *playfield, Quality quality) {
    const Level *level = playfield->level;
    const Lattice *lattice = &level->lattice;
    const double numbers[] = {quality,
                              level->world,
                              lattice->wide,
                              lattice->deep,
                              lattice->degree,
                              lattice->tile_size,
                              level->has_water ? level->water : INFINITY};
    uint64_t hash = hash_bytes(HASH_START, numbers, sizeof numbers);
    hash = hash_bytes(hash, lattice->solid, sizeof lattice->solid);
    hash = hash_bytes(hash, lattice->heights, lattice_count(lattice) * sizeof *lattice->heights);
    hash = hash_bytes(hash, level->ranges, lattice_count(lattice) * sizeof *level->ranges);
    hash = hash_bytes(hash, playfield->walls.items, playfield->walls.count * sizeof(WallPiece));
    hash = hash_places(hash, level->outline);
    for (int i = 0; i < level->surface_count; i++) {
        const Area *area = &level->surfaces[i];
        const double fields[] = {area->kind, area->at.x, area->at.z, area->radius, area->level, area->smooth};
        hash = hash_places(hash_bytes(hash, fields, sizeof fields), area->outline);
    }
    for (int i = 0; i < level->scenery_count; i++) {
        const Scenery *piece = &level->scenery[i];
        const double fields[] = {piece->kind, piece->at.x, piece->at.z, piece->size, piece->turn};
        hash = hash_bytes(hash, fields, sizeof fields);
    }
    return hash;
}

typedef struct CliffSite {
    Solids *solids;
    Cliff cliff;
} CliffSite;

static void add_cliff(void *context, Places loop) {
    CliffSite *site = context;
    cliff_add(site->solids, &site->cliff, loop);
}

static double rock_depth(const Lawn *lawn) {
    return clamp(0.38 * sqrt(greater(lawn->area, 0)), 0.4, 7);
}

static void build_fittings(Island *island, const Playfield *playfield, const Detail *detail, double cell) {
    const Level *level = playfield->level;
    AnchoredMesh *mesh = &island->fittings;
    CliffSite site = {&mesh->solids, {&PALETTES[level->world], &level->lattice, .depth = rock_depth(&island->lawn)}};
    site.cliff.spacing = detail->cliff_spacing * site.cliff.depth;
    if (island->lawn.rim.count > LONG_RIM)
        site.cliff.strata = 1;
    anchored_clear(mesh);
    rim_visit_loops(&island->lawn.rim, add_cliff, &site);
    anchored_to_ground(mesh, &level->lattice, cliff_soil_depth(&site.cliff));
    walls_add_standing(&mesh->solids, playfield, detail->wall_length * cell);
    anchored_to_ground(mesh, &level->lattice, INFINITY);
    scenery_add_all(mesh, level);
    scenery_add_tufts(mesh, level, &island->lawn, detail->tufts);
    solids_upload(&mesh->solids, &island->fittings_buffer);
}

static void build_surroundings(Island *island, const Level *level) {
    Hull hull = hull_of(&island->lawn.rim);
    Solids solids = {0};
    if (level->has_water) {
        sea_fill(&island->sea_buffer, &hull, level->water);
        sea_add_basin(&solids, &hull, level, 1.1 * rock_depth(&island->lawn));
    }
    surroundings_add(&solids, level, &hull, island->lawn.bounds);
    solids_upload(&solids, &island->surroundings_buffer);
    solids_free(&solids);
}

// The plain triangles come first in the buffer, then the surfaced ones.
static void upload_lawn(Island *island) {
    const Lawn *lawn = &island->lawn;
    int count = lawn->plain.count + lawn->surfaced.count;
    uint32_t *indices = NEW(uint32_t, count + 1);
    for (int i = 0; i < count; i++)
        indices[i] = i < lawn->plain.count ? lawn->plain.items[i] : lawn->surfaced.items[i - lawn->plain.count];
    buffer_fill(&island->lawn_buffer, lawn->vertices, lawn->count, indices, count);
    free(indices);
}

static void build(Island *island, const Playfield *playfield, const Detail *detail) {
    const Lattice *rest = &playfield->level->lattice;
    int steps = steps_for(rest, detail);
    lawn_free(&island->lawn);
    lattice_free(&island->seen);
    lattice_free(&island->glow);
    island->lawn = lawn_make(playfield, steps);
    island->seen = lattice_copy(rest);
    island->glow = lattice_make(rest->wide, rest->deep, rest->degree, rest->tile_size);
    island->glow_handle = -1;
    island->revision++;
    island->has_water = playfield->level->has_water;
    upload_lawn(island);
    build_fittings(island, playfield, detail, rest->tile_size / steps);
    build_surroundings(island, playfield->level);
}

// Adds the tiles that have the point.
static void mark_point(TileSet *tiles, const Lattice *lattice, int index) {
    Point point = lattice_point(lattice, index);
    int degree = lattice->degree;
    for (int z = int_max(point.row - 1, 0) / degree; z <= int_min(point.row / degree, lattice->deep - 1); z++)
        for (int x = int_max(point.column - 1, 0) / degree; x <= int_min(point.column / degree, lattice->wide - 1); x++)
            tiles->has[z][x] = true;
}

static void set_glow(Island *island, double height, TileSet *changed) {
    if (island->glow_handle < 0)
        return;
    Pattern pattern = handle_pattern(&island->glow, island->glow_handle);
    for (int i = 0; i < pattern.count; i++) {
        island->glow.heights[pattern.points[i].index] = height * pattern.points[i].sign;
        mark_point(changed, &island->glow, pattern.points[i].index);
    }
}

static void move_glow(Island *island, int handle, TileSet *changed) {
    const Lattice *glow = &island->glow;
    set_glow(island, 0, changed);
    island->glow_handle = handle;
    if (handle < 0)
        return;
    set_glow(island, 1, changed);
    double peak = 0.01;
    Pattern pattern = handle_pattern(glow, handle);
    for (int i = 0; i < pattern.count; i++)
        peak = greater(peak,
                       fabs(surface_height(glow, lattice_place(glow, lattice_point(glow, pattern.points[i].index)))));
    set_glow(island, 1 / peak, changed);
}

static int glowing_handle(const Moment *moment, const Lattice *lattice) {
    int handle = moment->glow_handle;
    return moment->glow > 0 && handle >= 0 && handle < lattice_count(lattice) && handle_exists(lattice, handle) ? handle
                                                                                                                : -1;
}

static void follow_ground(Island *island, const Moment *moment) {
    const Lattice *ground = &moment->attempt->ground.lattice;
    TileSet changed = {0};
    bool has_moved = false;
    for (int i = 0; i < lattice_count(ground); i++) {
        if (island->seen.heights[i] != ground->heights[i]) {
            mark_point(&changed, ground, i);
            has_moved = true;
        }
        island->seen.heights[i] = ground->heights[i];
    }
    if (has_moved)
        island->revision++;
    if (anchored_follow(&island->fittings, ground, &changed))
        solids_upload(&island->fittings.solids, &island->fittings_buffer);
    if (glowing_handle(moment, ground) != island->glow_handle)
        move_glow(island, glowing_handle(moment, ground), &changed);
    Lawn *lawn = &island->lawn;
    for (Tile tile = {0, 0}; tile.z < ground->deep; tile.z++) {
        for (tile.x = 0; tile.x < ground->wide; tile.x++) {
            VertexRun run = lawn->tiles[tile.z][tile.x];
            if (!changed.has[tile.z][tile.x] || run.count == 0)
                continue;
            lawn_follow(lawn, tile, ground, island->glow_handle >= 0 ? &island->glow : NULL);
            buffer_patch(&island->lawn_buffer, run.first, lawn->vertices + run.first, run.count);
        }
    }
}

void island_update(Island *island, const Moment *moment, Quality quality) {
    const Playfield *playfield = moment->attempt->playfield;
    if (!island->lawn_buffer.array) {
        island->lawn_buffer = lawn_buffer_make();
        island->sea_buffer = lawn_buffer_make();
        island->fittings_buffer = solid_buffer_make();
        island->surroundings_buffer = solid_buffer_make();
    }
    uint64_t fingerprint = fingerprint_of(playfield, quality);
    if (fingerprint != island->fingerprint)
        build(island, playfield, &DETAILS[quality]);
    island->fingerprint = fingerprint;
    follow_ground(island, moment);
}

void island_draw(const Island *island, const Renderer *renderer) {
    const Lawn *lawn = &island->lawn;
    if (lawn->surfaced.count > 0) {
        renderer_use(renderer, PROGRAM_SURFACES, DRAW_SOLID);
        buffer_draw_part(&island->lawn_buffer, lawn->plain.count, lawn->surfaced.count);
    }
    renderer_use(renderer, island->has_water ? PROGRAM_WATER : PROGRAM_GROUND, DRAW_SOLID);
    buffer_draw_part(&island->lawn_buffer, 0, lawn->plain.count);
    if (island->has_water && !renderer->casts_shadows)
        buffer_draw(&island->sea_buffer);
    renderer_use(renderer, PROGRAM_SOLID, DRAW_SOLID);
    buffer_draw(&island->fittings_buffer);
    if (!renderer->casts_shadows)
        buffer_draw(&island->surroundings_buffer);
}

void island_free(Island *island) {
    lawn_free(&island->lawn);
    anchored_free(&island->fittings);
    lattice_free(&island->seen);
    lattice_free(&island->glow);
    buffer_free(&island->lawn_buffer);
    buffer_free(&island->sea_buffer);
    buffer_free(&island->fittings_buffer);
    buffer_free(&island->surroundings_buffer);
}
