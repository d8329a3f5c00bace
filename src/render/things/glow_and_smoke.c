// What scenery gives off: the glow of lamps and crystals, and the smoke of chimneys and volcanoes.
#include "render/scenery/scenery.h"
#include "render/things/builder.h"

enum { MOST_PIECES = 24, PUFFS = 4 };

static void add_smoke(const Builder *builder, Vec3 from, double size, double time) {
    for (int i = 0; i < PUFFS; i++) {
        double age = fmod(0.22 * time + (double)i / PUFFS, 1);
        Vec3 at = vec3_add_scaled(from, (Vec3){0.5 * square(age), 1.3 * age, 0.08 * sin(7 * age + i)}, size);
        builder_sprite(builder, SPRITE_PUFF, at, size * (0.16 + 0.26 * age),
                       colour_fade(colour_hex(0xe4dce8), 0.6 * sin(PI * sqrt(age))));
    }
}

void add_glow_and_smoke(const Builder *builder) {
    int shown = 0;
    for (int i = 0; i < builder->level->scenery_count && shown < MOST_PIECES; i++) {
        const Scenery *piece = &builder->level->scenery[i];
        SceneryAir air = scenery_air(piece->kind);
        double time = builder->moment->time + 1.7 * i;
        if (air.glow_height > 0)
            builder_shine(builder, SPRITE_GLOW, builder_over(builder, piece->at, air.glow_height * piece->size),
                          0.7 * piece->size,
                          colour_fade(colour_hex(SCENERY_KINDS[piece->kind].colour), 0.45 + 0.07 * sin(2 * time)));
        if (air.smoke_height > 0)
            add_smoke(builder, builder_over(builder, piece->at, air.smoke_height * piece->size), piece->size, time);
        if (air.glow_height > 0 || air.smoke_height > 0)
            shown++;
    }
}
