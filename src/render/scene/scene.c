#include "render/scene/scene.h"

#include <stdlib.h>

#include "base/memory.h"
#include "render/scene/lighting.h"
#include "render/scene/props.h"
#include "render/scene/scenery.h"
#include "render/scene/sky.h"
#include "render/scene/terrain.h"

enum { SAMPLES = 4 };

struct Scene {
    char *data_folder;
    Painter painter;
    Lighting lighting;
    Sky sky;
    Terrain terrain;
    Props props;
    Creatures *creatures;
    Effects *effects;
    Markers markers;
    Target smooth;      // antialiased, as large as the largest picture so far
    bool cannot_smooth; // the graphics card has refused
};

Scene *scene_create(const char *data_folder, Quality quality, Error *error) {
    Scene *scene = NEW(Scene, 1);
    if (!painter_make(&scene->painter, data_folder, quality, error)) {
        free(scene);
        return NULL;
    }
    scene->data_folder = string_copy(data_folder);
    scene->creatures = creatures_create();
    scene->effects = effects_create();
    return scene;
}

void scene_destroy(Scene *scene) {
    if (!scene)
        return;
    painter_free(&scene->painter);
    lighting_free(&scene->lighting);
    sky_free(&scene->sky);
    terrain_free(&scene->terrain);
    props_free(&scene->props);
    creatures_destroy(scene->creatures);
    effects_destroy(scene->effects);
    markers_free(&scene->markers);
    target_free(&scene->smooth);
    free(scene->data_folder);
    free(scene);
}

bool scene_set_quality(Scene *scene, Quality quality, Error *error) {
    Painter painter;
    if (quality == scene->painter.quality)
        return true;
    if (!painter_make(&painter, scene->data_folder, quality, error))
        return false;
    painter_free(&scene->painter);
    target_free(&scene->smooth);
    scene->painter = painter;
    return true;
}

Creatures *scene_creatures(Scene *scene) {
    return scene->creatures;
}

Effects *scene_effects(Scene *scene) {
    return scene->effects;
}

static Viewpoint view_of(Scene *scene, const Camera *camera, World world, double time) {
    return (Viewpoint){*camera, camera_eye(camera), camera_axes(camera), &scene->painter, &PALETTES[world], time};
}

Markers *scene_markers(Scene *scene, const Camera *camera) {
    scene->markers.view = view_of(scene, camera, WORLD_MEADOW, 0);
    return &scene->markers;
}

// Where to draw a picture that is meant for `target`.
static Target easel_for(Scene *scene, const Target *target) {
    Target *smooth = &scene->smooth;
    if (scene->painter.quality != QUALITY_HIGH || scene->cannot_smooth)
        return *target;
    if (smooth->width < target->width || smooth->height < target->height) {
        int width = int_max(smooth->width, target->width), height = int_max(smooth->height, target->height);
        Error ignored;
        target_free(smooth);
        scene->cannot_smooth = !target_make_antialiased(smooth, width, height, SAMPLES, &ignored);
    }
    return scene->cannot_smooth
               ? *target
               : (Target){.framebuffer = smooth->framebuffer, .width = target->width, .height = target->height};
}

static void draw_solids(Scene *scene, const Viewpoint *view, const Moment *moment) {
    creatures_draw(scene->creatures, view);
    painter_use(&scene->painter, PROGRAM_SOLID, DRAW_SOLID);
    buffer_draw(&scene->painter.solids);
    if (moment->attempt)
        terrain_draw(&scene->terrain, &scene->painter);
}

static void paint(Scene *scene, const Target *target, const Viewpoint *view, const Moment *moment, Box lit) {
    solids_upload(&scene->props.solids, &scene->painter.solids);
    scene->painter.casts_shadows = lighting_begin_shadows(&scene->lighting, view, moment, lit);
    if (scene->painter.casts_shadows)
        draw_solids(scene, view, moment);
    scene->painter.casts_shadows = false;

    Target easel = easel_for(scene, target);
    lighting_begin_picture(&scene->lighting, view, moment, lit);
    target_bind(&easel);
    gl_mode(DRAW_SOLID);
    GL_TIMED(glClear(GL_DEPTH_BUFFER_BIT));
    draw_solids(scene, view, moment);
    sky_draw(&scene->sky, view);
    if (moment->attempt) {
        effects_draw_splats(scene->effects, view, &moment->attempt->ground.lattice);
        sprites_draw(&scene->props.decals, view, DRAW_BLENDED, 1);
    }
    creatures_draw_eyes(scene->creatures, view);
    if (moment->attempt)
        effects_draw(scene->effects, view);
    markers_draw(&scene->markers, view);
    if (easel.framebuffer != target->framebuffer)
        target_copy(&scene->smooth, target);
}

void scene_draw(Scene *scene, const Target *target, const Camera *camera, const Moment *moment) {
    Viewpoint view = view_of(scene, camera, moment->attempt->playfield->level->world, moment->time);
    terrain_update(&scene->terrain, moment->attempt, scene->painter.quality);
    props_build(&scene->props, &view, moment);
    creatures_prepare(scene->creatures, &view, moment->attempt);
    paint(scene, target, &view, moment, scene->terrain.bounds);
}

void scene_exhibit(Scene *scene, const Target *target, const Camera *camera, const Exhibit *exhibit) {
    Viewpoint view = view_of(scene, camera, exhibit->world, exhibit->time);
    scene->props.solids.count = 0;
    for (int i = 0; i < exhibit->count; i++)
        scenery_add_islet(&scene->props.solids, exhibit->world, exhibit->figures[i].at, 0.85 * exhibit->figures[i].size,
                          24);
    if (exhibit->skin)
        creatures_prepare_skin(scene->creatures, exhibit->skin, blob_colour(exhibit->figures[0].kind),
                               exhibit->midpoints);
    else
        creatures_prepare_figures(scene->creatures, &view, exhibit->figures, exhibit->count);
    Vec3 reach = vec3_scale((Vec3){1, 0, 1}, camera->distance / 2);
    paint(scene, target, &view, &(Moment){0}, (Box){vec3_sub(camera->target, reach), vec3_add(camera->target, reach)});
}
