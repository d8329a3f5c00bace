// The 3D picture: a level as an attempt stands, or figures on pedestals. It reads the simulation and never writes it.
// One scene serves the whole program, and keeps no pointer to what it drew.
#pragma once

#include "render/blobs/blob_meshes.h"
#include "render/effects/effects.h"
#include "render/gl/target.h"
#include "render/scene/markers.h"
#include "render/scene/moment.h"

typedef struct Scene Scene;

// NULL on failure; the error names what is missing.
Scene *scene_create(const char *data_folder, Quality quality, Error *error);
// The same without its shaders and sprites. It cannot draw until scene_set_quality has made them.
Scene *scene_create_bare(const char *data_folder);
bool scene_is_bare(const Scene *scene);
void scene_destroy(Scene *scene);
// On failure the old quality stays.
bool scene_set_quality(Scene *scene, Quality quality, Error *error);
// Knobs, lines and all else that has a size on the screen. On a phone they keep in step with the interface.
void scene_enlarge_markers(Scene *scene, double factor);
// The share of the window's pixels, along each side, in which the scene is drawn. Other targets always get all of
// theirs.
void scene_set_resolution(Scene *scene, double share);

// The scene draws these, and its caller keeps them up to date.
BlobMeshes *scene_blobs(Scene *scene);
Effects *scene_effects(Scene *scene);
// For the next draw, which has this camera.
Markers *scene_markers(Scene *scene, const Camera *camera);

// Bodies on show under a world's sky. With none, it is a backdrop for menus.
typedef struct Exhibit {
    World world;
    double time;
    const Figure *figures; // each stands on a pedestal
    int count;
    const Skin *skin;      // if given, it is shown faceted in place of the first figure
    bool midpoints;        // with its vertices midway along their edges
    const BallStyle *ball; // if given, a ball 1 m across turns on a pedestal at the origin
} Exhibit;

// Each covers all of the target, so that it needs no clearing, and leaves it bound for the HUD.
void scene_draw(Scene *scene, const Target *target, const Camera *camera, const Moment *moment);
void scene_exhibit(Scene *scene, const Target *target, const Camera *camera, const Exhibit *exhibit);
