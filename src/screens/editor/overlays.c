// What the editor draws into the scene: trails, grips, the brush and the tile grid.
#include "view/overlays.h"
#include "ground/surface.h"
#include "screens/editor/workshop.h"
#include "ui/theme.h"

enum { MOST_GRIPS = 400 };

static Vec3 on_ground(const Workshop *shop, Vec2 place) {
    return vec2_at_height(place, surface_height(&shop->level.lattice, place) + 0.03);
}

static void outline_tile(const Workshop *shop, Markers *markers, Tile tile, Stroke stroke) {
    const Lattice *lattice = &shop->level.lattice;
    const Vec2 corners[] = {{0.02, 0.02}, {0.98, 0.02}, {0.98, 0.98}, {0.02, 0.98}, {0.02, 0.02}};
    Vec2 origin = {tile.x * lattice->tile_size, tile.z * lattice->tile_size};
    for (int i = 0; i < 4; i++)
        markers_ground_line(markers, lattice, vec2_add_scaled(origin, corners[i], lattice->tile_size),
                            vec2_add_scaled(origin, corners[i + 1], lattice->tile_size), stroke);
}

static void draw_tiles(const Workshop *shop, Markers *markers) {
    const Lattice *lattice = &shop->level.lattice;
    Tile under = workshop_tile(shop);
    for (Tile tile = {0, int_max(under.z - 4, -1)}; tile.z <= int_min(under.z + 4, lattice->deep); tile.z++) {
        for (tile.x = int_max(under.x - 4, -1); tile.x <= int_min(under.x + 4, lattice->wide); tile.x++) {
            bool solid = lattice_is_solid(lattice, tile);
            if (shop->points && tile.x == under.x && tile.z == under.z)
                outline_tile(shop, markers, tile,
                             (Stroke){.colour = solid ? UI_RED : UI_GREEN, .width = 4, .dash = solid ? 0.5 : 0});
            else
                outline_tile(shop, markers, tile,
                             (Stroke){.colour = colour_fade(UI_INK, solid ? 0.5 : 0.2), .width = 1.5});
        }
    }
}

static void draw_grips(const Workshop *shop, Markers *markers) {
    Vec2 place;
    int count = 0;
    for (Thing thing = {0}; thing_next(&shop->level, &thing) && count++ < MOST_GRIPS;)
        if (thing_place(&shop->level, thing, &place))
            markers_badge(markers, on_ground(shop, place), SPRITE_CIRCLE, 11, UI_INK);
    if (thing_place(&shop->level, shop->hovered, &place))
        markers_badge(markers, on_ground(shop, place), SPRITE_RING, 26, UI_INK);
    if (thing_place(&shop->level, shop->selected, &place))
        markers_badge(markers, on_ground(shop, place), SPRITE_RING, 32, UI_GOLD);
}

void workshop_draw_signs(Workshop *shop, Markers *markers) {
    const Level *level = &shop->level;
    double time = shop->game->time;
    overlay_blobs(markers, shop->attempt, 1, time);
    if (!shop->uncommitted) {
        overlay_trail(markers, shop->untouched.trail, (Stroke){.colour = colour_hex(0xff8a2a), .width = 2.4});
        if (level->has_solution)
            overlay_trail(markers, shop->solved.trail,
                          (Stroke){.colour = UI_BLUE, .width = 3.2, .dash = 0.28, .travel = 0.6 * time});
    }
    Vec2 tip;
    if (thing_place(level, (Thing){THING_TEE, 0, 1}, &tip) && vec2_length(level->tees[0].velocity) > 0)
        markers_ground_line(markers, &level->lattice, level->tees[0].at, tip,
                            (Stroke){.colour = UI_GOLD, .width = 4, .arrow = true});
    if (shop->tool == TOOL_TILES)
        draw_tiles(shop, markers);
    else if (shop->tool == TOOL_SELECT || shop->tool >= TOOL_COIN)
        draw_grips(shop, markers);
    else if (tool_is_brush(shop->tool) && shop->points)
        markers_ground_ring(markers, &level->lattice, shop->pointer, shop->radius,
                            (Stroke){.colour = UI_GOLD, .width = 3});
    KnobSource source = workshop_knob_source(shop);
    knobs_draw(&shop->knobs, &source, markers);
}
