#include "render/things/builder.h"

void builder_decal(const Builder *builder, Sprite sprite, Vec2 place, double radius, Vec2 heading, Colour colour) {
    sprites_drape(&builder->meshes->decals, builder->ground, sprite, place, radius, heading, colour);
}

void builder_sprite(const Builder *builder, Sprite sprite, Vec3 at, double radius, Colour colour) {
    sprites_face(&builder->meshes->sprites, builder->view, sprite, at, radius, colour);
}

void builder_shine(const Builder *builder, Sprite sprite, Vec3 at, double radius, Colour colour) {
    builder->meshes->sprites.shines = true;
    builder_sprite(builder, sprite, at, radius, colour);
    builder->meshes->sprites.shines = false;
}

void builder_shadow(const Builder *builder, Vec3 caster, double radius) {
    Vec2 place = vec3_on_map(caster);
    double height = caster.y - surface_height(builder->ground, place);
    if (height > -0.1 && lattice_covers(builder->ground, place))
        builder_decal(builder, SPRITE_GLOW, vec2_add_scaled(place, (Vec2){0.2, -0.1}, radius), 1.9 * radius, NORTH,
                      colour_fade(colour_hex(0x0a1030), 0.62 / (1 + 0.6 * height)));
}

void builder_ball_emblem(const Builder *builder, const BallStyle *style, Vec3 at, double radius, double opacity) {
    builder_sprite(builder, SPRITE_DISC, at, 1.2 * radius, colour_fade(INK, opacity));
    builder_sprite(builder, SPRITE_DISC, at, radius, colour_fade(style->colour, opacity));
    builder_sprite(builder, style->sprite, at, radius, colour_fade(style->second, opacity));
}

static void add_blob_shadows(const Builder *builder) {
    const AttemptState *state = &builder->attempt->state;
    for (const Blob *blob = state->blobs; blob < state->blobs + state->blob_count; blob++) {
        if (!blob_has_body(blob))
            continue;
        if (blob_kind(blob)->burrows) // the earth that it has thrown up
            builder_decal(builder, SPRITE_SPLAT, vec3_on_map(blob->at), 1.05 * blob->size, blob->facing,
                          colour_shade(builder->view->palette->soil, 0.6));
        else
            builder_shadow(builder, blob->at, BLOB_RADIUS * blob->size);
    }
}

void thing_meshes_clear(ThingMeshes *meshes) {
    meshes->solids.count = 0;
    meshes->coins.count = 0;
    meshes->decals.count = 0;
    meshes->silhouettes.count = 0;
    meshes->sprites.count = 0;
}

void thing_meshes_build(ThingMeshes *meshes, const Viewpoint *view, const Moment *moment, const BallTrack *tracks) {
    const Attempt *attempt = moment->attempt;
    const Builder builder = {meshes, view, moment, attempt, attempt->playfield->level, &attempt->ground.lattice};
    thing_meshes_clear(meshes);
    add_slope_arrows(&builder);
    add_machines(&builder);
    add_pads(&builder);
    add_doors(&builder);
    add_pipes(&builder);
    add_beacons(&builder);
    add_cups(&builder);
    add_coins(&builder);
    add_blob_shadows(&builder);
    add_glow_and_smoke(&builder);
    add_balls(&builder, tracks);
}

void thing_meshes_draw_sprites(const ThingMeshes *meshes, const Viewpoint *view) {
    sprites_draw(&meshes->decals, view, DRAW_BLENDED, 1);
    sprites_draw(&meshes->silhouettes, view, DRAW_OVERLAY, 1);
    sprites_draw(&meshes->sprites, view, DRAW_BLENDED, 1);
}

void thing_meshes_free(ThingMeshes *meshes) {
    solids_free(&meshes->solids);
    copies_free(&meshes->coins);
    sprites_free(&meshes->decals);
    sprites_free(&meshes->silhouettes);
    sprites_free(&meshes->sprites);
}
