#include "render/scene/scene.h"

#include <stdlib.h>

#include "base/memory.h"
#include "render/gl/gl.h"
#include "render/island/island.h"
#include "render/scene/lighting.h"
#include "render/scenery/surroundings.h"
#include "render/sky/sky.h"
#include "render/things/things.h"

enum { SAMPLES = 4 };

struct Scene {
    char *data_folder;
    Renderer renderer;
    Lighting lighting;
    Shadows shadows;
    Sky sky;
    Island island;
    ThingMeshes things;
    BlobMeshes *blobs;
    Effects *effects;
    Markers markers;
    Target smooth;      // antialiased, as large as the largest picture so far
    bool cannot_smooth; // the graphics card has refused
    double resolution;  // the share of the window's pixels along each side
    double enlargement;
    Target coarse; // what the window's picture is drawn in while that is under 1
};

Scene *scene_create_bare(const char *data_folder) {
    Scene *scene = NEW(Scene, 1);
    scene->data_folder = string_copy(data_folder);
    scene->resolution = 1;
    scene->enlargement = 1;
    scene->blobs = blob_meshes_create();
    scene->effects = effects_create();
    return scene;
}

bool scene_is_bare(const Scene *scene) {
    return !scene->renderer.sheet;
}

Scene *scene_create(const char *data_folder, Quality quality, Error *error) {
    Scene *scene = scene_create_bare(data_folder);
    if (scene_set_quality(scene, quality, error))
        return scene;
    scene_destroy(scene);
    return NULL;
}

void scene_destroy(Scene *scene) {
    if (!scene)
        return;
    renderer_free(&scene->renderer);
    lighting_free(&scene->lighting);
    shadows_free(&scene->shadows);
    sky_free(&scene->sky);
    island_free(&scene->island);
    thing_meshes_free(&scene->things);
    blob_meshes_destroy(scene->blobs);
    effects_destroy(scene->effects);
    markers_free(&scene->markers);
    target_free(&scene->smooth);
    target_free(&scene->coarse);
    free(scene->data_folder);
    free(scene);
}

bool scene_set_quality(Scene *scene, Quality quality, Error *error) {
    Renderer renderer;
    if (quality == scene->renderer.quality && !scene_is_bare(scene))
        return true;
    if (!renderer_make(&renderer, scene->data_folder, quality, error))
        return false;
    renderer_free(&scene->renderer);
    target_free(&scene->smooth);
    scene->renderer = renderer;
    return true;
}

void scene_enlarge_markers(Scene *scene, double factor) {
    scene->enlargement = factor;
}

void scene_set_resolution(Scene *scene, double share) {
    scene->resolution = share;
}

BlobMeshes *scene_blobs(Scene *scene) {
    return scene->blobs;
}

Effects *scene_effects(Scene *scene) {
    return scene->effects;
}

static Viewpoint view_of(Scene *scene, const Camera *camera, World world, double time) {
    return (Viewpoint){*camera, camera_eye(camera), camera_axes(camera), &scene->renderer, world, &PALETTES[world],
                       time,    scene->enlargement};
}

Markers *scene_markers(Scene *scene, const Camera *camera) {
    scene->markers.view = view_of(scene, camera, WORLD_MEADOW, 0);
    return &scene->markers;
}

// Where to draw a picture that is meant for `target`.
static Target draw_target_for(Scene *scene, const Target *target) {
    Target *smooth = &scene->smooth;
    if (scene->renderer.quality != QUALITY_HIGH || scene->cannot_smooth)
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

static void draw_things(Scene *scene, const Viewpoint *view) {
    blob_meshes_draw(scene->blobs, view);
    renderer_use(&scene->renderer, PROGRAM_SOLID, DRAW_SOLID);
    buffer_draw(&scene->renderer.solids);
    copies_draw(&scene->things.coins);
}

static void cast_shadows(Scene *scene, const Viewpoint *view, const Moment *moment) {
    lighting_look_from_sun(&scene->lighting, view, moment, &scene->shadows);
    scene->renderer.casts_shadows = true;
    if (shadows_begin_island(&scene->shadows, moment->attempt ? scene->island.revision : 0) && moment->attempt)
        island_draw(&scene->island, &scene->renderer);
    shadows_begin_things(&scene->shadows);
    draw_things(scene, view);
    scene->renderer.casts_shadows = false;
}

static void draw_picture(Scene *scene, const Target *target, const Viewpoint *view, const Moment *moment) {
    Target draw_target = draw_target_for(scene, target);
    lighting_look_from_camera(&scene->lighting, view, moment, &scene->shadows);
    target_bind(&draw_target);
    gl_mode(DRAW_SOLID);
    GL_TIMED(glClear(GL_DEPTH_BUFFER_BIT));
    draw_things(scene, view);
    if (moment->attempt)
        island_draw(&scene->island, &scene->renderer);
    sky_draw(&scene->sky, view, scene->data_folder, view->world);
    if (moment->attempt)
        effects_draw_splats(scene->effects, view, &moment->attempt->ground.lattice);
    thing_meshes_draw_sprites(&scene->things, view);
    blob_meshes_draw_features(scene->blobs, view);
    if (moment->attempt)
        effects_draw(scene->effects, view);
    markers_draw(&scene->markers, view);
    if (draw_target.framebuffer != target->framebuffer)
        target_copy(&scene->smooth, target);
}

// The target itself, unless it is the window and its resolution has given way.
static const Target *coarse_target_for(Scene *scene, const Target *target) {
    if (target->framebuffer != 0 || scene->resolution == 1)
        return target;
    Target *coarse = &scene->coarse;
    int width = (int)ceil(scene->resolution * target->width);
    int height = (int)ceil(scene->resolution * target->height);
    Error ignored;
    if (coarse->width == width && coarse->height == height)
        return coarse;
    target_free(coarse);
    return target_make(coarse, width, height, &ignored) ? coarse : target;
}

static void paint(Scene *scene, const Target *target, const Viewpoint *view, const Moment *moment, Box lit) {
    solids_upload(&scene->things.solids, &scene->renderer.solids);
    shadows_aim(&scene->shadows, scene->renderer.quality, lit, view->camera.target);
    if (scene->shadows.size > 0)
        cast_shadows(scene, view, moment);
    const Target *picture = coarse_target_for(scene, target);
    draw_picture(scene, picture, view, moment);
    if (picture != target)
        target_stretch(picture, target);
}

void scene_draw(Scene *scene, const Target *target, const Camera *camera, const Moment *moment) {
    Viewpoint view = view_of(scene, camera, moment->attempt->playfield->level->world, moment->time);
    island_update(&scene->island, moment, scene->renderer.quality);
    thing_meshes_build(&scene->things, &view, moment, effects_ball_tracks(scene->effects));
    blob_meshes_prepare(scene->blobs, &view, moment->attempt);
    paint(scene, target, &view, moment, scene->island.lawn.bounds);
}

void scene_exhibit(Scene *scene, const Target *target, const Camera *camera, const Exhibit *exhibit) {
    Viewpoint view = view_of(scene, camera, exhibit->world, exhibit->time);
    thing_meshes_clear(&scene->things);
    if (exhibit->ball) {
        Placement ball = placement_at((Vec3){0, 0.5, 0}, 0.5, exhibit->time);
        surroundings_add_islet(&scene->things.solids, exhibit->world, placement_at((Vec3){0, 0, 0}, 0.85, 0), 24);
        thing_meshes_add_ball(&scene->things, &view, exhibit->ball, placement_tilted(ball, 0.4));
    }
    for (int i = 0; i < exhibit->count; i++)
        surroundings_add_islet(&scene->things.solids, exhibit->world,
                               placement_at(exhibit->figures[i].at, 0.85 * exhibit->figures[i].size, 0), 24);
    if (exhibit->skin)
        blob_meshes_prepare_skin(scene->blobs, exhibit->skin, figure_colour(&exhibit->figures[0]), exhibit->midpoints);
    else
        blob_meshes_prepare_figures(scene->blobs, &view, exhibit->figures, exhibit->count);
    Vec3 reach = vec3_scale((Vec3){1, 0, 1}, camera->distance / 2);
    paint(scene, target, &view, &(Moment){0}, (Box){vec3_sub(camera->target, reach), vec3_add(camera->target, reach)});
}
