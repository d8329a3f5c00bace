#include "render/blobs/kept_skins.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

#define CELL_SLACK 1.3 // times: a kept cell may be so much finer or coarser than the one asked for

static void forget(KeptSkin *item) {
    free((void *)item->skin.vertices);
    free((void *)item->skin.corners);
    *item = (KeptSkin){0};
}

void kept_skins_begin_frame(KeptSkins *kept) {
    forget(&kept->items[++kept->frame % MAX_BLOBS]);
}

// That shape's, or else the one that has gone unused for longest.
static KeptSkin *item_for(KeptSkins *kept, const Shape *shape) {
    KeptSkin *oldest = kept->items;
    for (KeptSkin *item = kept->items; item < kept->items + MAX_BLOBS; item++) {
        if (item->shape == shape)
            return item;
        if (item->last_used < oldest->last_used)
            oldest = item;
    }
    return oldest;
}

static void *copy_of(const void *items, int count, size_t size) {
    void *copy = memory_new(count + 1, size);
    return count > 0 ? memcpy(copy, items, count * size) : copy;
}

const Skin *kept_skins_find(KeptSkins *kept, Mesher *mesher, const Shape *shape, double cell) {
    KeptSkin *item = item_for(kept, shape);
    bool suits = item->last_used == kept->frame || greater(cell, item->cell) < CELL_SLACK * lesser(cell, item->cell);
    if (item->shape != shape || !suits) {
        forget(item);
        Skin skin = mesher_run(mesher, shape, cell);
        skin.vertices = copy_of(skin.vertices, skin.vertex_count, sizeof *skin.vertices);
        skin.corners = copy_of(skin.corners, 3 * skin.triangle_count, sizeof *skin.corners);
        *item = (KeptSkin){.shape = shape, .cell = cell, .skin = skin};
    }
    item->last_used = kept->frame;
    return &item->skin;
}

void kept_skins_free(KeptSkins *kept) {
    for (int i = 0; i < MAX_BLOBS; i++)
        forget(&kept->items[i]);
}
