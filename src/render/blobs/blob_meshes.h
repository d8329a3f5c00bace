// Draws blobs alive: each is posed, remeshed and lit every frame. It reads the simulation and never writes it.
#pragma once

#include "blob/skin.h"
#include "render/blobs/pose.h"
#include "render/scene/viewpoint.h"
#include "sim/attempt.h"

typedef struct BlobMeshes BlobMeshes;

BlobMeshes *blob_meshes_create(void);
void blob_meshes_destroy(BlobMeshes *blobs);

// Forgets all motion. Call it when the attempt restarts, or gives way to another.
void blob_meshes_reset(BlobMeshes *blobs);
// Call with every event of every tick.
void blob_meshes_notice(BlobMeshes *blobs, const Event *event);
// Once a frame, after its ticks, and also while sculpting or after the outcome, as blobs breathe and swallow then.
// `seconds` is how far the shown world moved on: 0 when paused, more in fast-forward.
void blob_meshes_update(BlobMeshes *blobs, const Attempt *attempt, double seconds);

// Each of these three makes the meshes that blob_meshes_draw then draws.
void blob_meshes_prepare(BlobMeshes *blobs, const Viewpoint *view, const Attempt *attempt);
void blob_meshes_prepare_figures(BlobMeshes *blobs, const Viewpoint *view, const Figure *figures, int count);
// A ready mesh with each triangle lit flat; with `midpoints`, its vertices are not interpolated.
void blob_meshes_prepare_skin(BlobMeshes *blobs, const Skin *skin, Colour colour, bool midpoints);

void blob_meshes_draw(const BlobMeshes *blobs, const Viewpoint *view);
// Eyes, crowns and the like, after all that is solid.
void blob_meshes_draw_features(const BlobMeshes *blobs, const Viewpoint *view);

// The colour that the level gives a blob, or else its kind's.
Colour blob_colour_in(const Attempt *attempt, const Blob *blob);
