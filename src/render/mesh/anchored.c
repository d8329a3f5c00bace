#include "render/mesh/anchored.h"

#include <stdlib.h>

#include "base/memory.h"
#include "ground/surface.h"

enum { RECENT_ANCHORS = 12 }; // neighbouring triangles share corners, so these are searched before one is added

void anchored_clear(AnchoredMesh *mesh) {
    mesh->solids.count = 0;
    mesh->count = 0;
    mesh->anchor_count = 0;
}

static int anchor_at(AnchoredMesh *mesh, const Lattice *rest, Vec2 place) {
    for (int i = mesh->anchor_count - 1; i >= int_max(mesh->anchor_count - RECENT_ANCHORS, 0); i--)
        if (mesh->anchors[i].place.x == place.x && mesh->anchors[i].place.z == place.z)
            return i;
    mesh->anchors = memory_reserve(mesh->anchors, &mesh->anchor_capacity, mesh->anchor_count + 1, sizeof(Anchor));
    mesh->anchors[mesh->anchor_count] = (Anchor){place, lattice_tile_at(rest, place), surface_height(rest, place), 0};
    return mesh->anchor_count++;
}

static void make_room(AnchoredMesh *mesh) {
    mesh->vertices = memory_reserve(mesh->vertices, &mesh->capacity, mesh->solids.count + 1, sizeof(AnchoredVertex));
}

void anchored_to_place(AnchoredMesh *mesh, const Lattice *rest, Vec2 place) {
    make_room(mesh);
    int anchor = anchor_at(mesh, rest, place);
    for (; mesh->count < mesh->solids.count; mesh->count++)
        mesh->vertices[mesh->count] = (AnchoredVertex){anchor, mesh->solids.vertices[mesh->count].at[1], false};
}

void anchored_to_ground(AnchoredMesh *mesh, const Lattice *rest, double depth) {
    make_room(mesh);
    for (; mesh->count < mesh->solids.count; mesh->count++) {
        const float *at = mesh->solids.vertices[mesh->count].at;
        int anchor = anchor_at(mesh, rest, (Vec2){at[0], at[2]});
        mesh->vertices[mesh->count] = (AnchoredVertex){anchor, at[1], at[1] < mesh->anchors[anchor].rest - depth};
    }
}

bool anchored_follow(AnchoredMesh *mesh, const Lattice *ground, const TileSet *moved) {
    bool any = false;
    for (int i = 0; i < mesh->anchor_count; i++) {
        Anchor *anchor = &mesh->anchors[i];
        if (!moved->has[anchor->tile.z][anchor->tile.x])
            continue;
        double lift = surface_height(ground, anchor->place) - anchor->rest;
        any = any || lift != anchor->lift;
        anchor->lift = lift;
    }
    for (int i = 0; any && i < mesh->count; i++) {
        AnchoredVertex vertex = mesh->vertices[i];
        double lift = mesh->anchors[vertex.anchor].lift;
        mesh->solids.vertices[i].at[1] = (float)(vertex.rest_height + (vertex.only_sinks ? lesser(lift, 0) : lift));
    }
    return any;
}

void anchored_free(AnchoredMesh *mesh) {
    solids_free(&mesh->solids);
    free(mesh->vertices);
    free(mesh->anchors);
    *mesh = (AnchoredMesh){0};
}
