// Arrows that drift downhill while the player sculpts: the faster and plainer, the steeper it is.
#include "render/things/builder.h"

enum { ARROWS_PER_TILE = 3, REACH = 14 }; // along a side; each way from the camera's target

static void add_arrow(const Builder *builder, Vec2 place, double spacing) {
    const Level *level = builder->level;
    Surface surface = surface_at(builder->ground, place);
    double steep = smooth_step((vec2_length(surface.slope) - 0.02) / 0.16);
    if (steep == 0 || (level->has_water && surface.height < level->water) ||
        !lattice_has_room(builder->ground, place, 0.3 * spacing))
        return;
    double drift = fmod(0.5 * builder->moment->time, 1);
    Vec2 down = vec2_unit(vec2_scale(surface.slope, -1));
    builder_decal(builder, SPRITE_CHEVRON, vec2_add_scaled(place, down, (drift - 0.5) * 0.4 * spacing * steep),
                  0.13 * spacing, down,
                  colour_fade(colour_shade(builder->view->palette->rough, 0.45),
                              0.6 * sqrt(steep * sin(PI * drift)) * builder->moment->sculpting));
}

void add_slope_arrows(const Builder *builder) {
    const Lattice *ground = builder->ground;
    if (builder->moment->sculpting < 0.02)
        return;
    double spacing = ground->tile_size / ARROWS_PER_TILE;
    int column = (int)(builder->view->camera.target.x / spacing);
    int row = (int)(builder->view->camera.target.z / spacing);
    for (int z = int_max(row - REACH, 0); z < int_min(row + REACH, ARROWS_PER_TILE * ground->deep); z++)
        for (int x = int_max(column - REACH, 0); x < int_min(column + REACH, ARROWS_PER_TILE * ground->wide); x++)
            add_arrow(builder, (Vec2){(x + 0.5) * spacing, (z + 0.5) * spacing}, spacing);
}
