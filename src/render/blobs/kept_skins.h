// Skins that are meshed once, at rest, for crowds in which meshing every body in every frame would be too slow.
#pragma once

#include "blob/mesher.h"
#include "sim/attempt.h"

typedef struct KeptSkin {
    const Shape *shape; // tells which it is, and is never read
    double cell;
    int last_used; // the frame
    Skin skin;     // its arrays are its own
} KeptSkin;

// Start from {0}.
typedef struct KeptSkins {
    KeptSkin items[MAX_BLOBS];
    int frame;
} KeptSkins;

// Forgets one skin in each frame, by turns, so that a shape which has been edited is soon meshed again.
void kept_skins_begin_frame(KeptSkins *kept);
// Of the shape at size 1, in a cell of about that side. A frame may ask for MAX_BLOBS shapes.
const Skin *kept_skins_find(KeptSkins *kept, Mesher *mesher, const Shape *shape, double cell);
// Forgets them all.
void kept_skins_free(KeptSkins *kept);
