#include "render/blobs/blob_meshes.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "blob/mesher.h"
#include "ground/surface.h"
#include "render/mesh/solids.h"
#include "render/mesh/sprites.h"

enum { MOST_TOGETHER = 6, CROWD = 14 }; // bodies in one mesh; past so many in view, meshes coarsen
#define GULP_TIME 0.9                   // seconds

// What a blob carries from frame to frame.
typedef struct Motion {
    double stride, effort;
    double squash, rebound; // a spring
    double gulp;
} Motion;

struct BlobMeshes {
    Mesher *mesher;
    Motion motions[MAX_BLOBS];
    Figure figures[MAX_BLOBS];
    double time;
    Solids vertices;
    uint32_t *indices;
    int index_count, index_capacity;
    Sprites eyes;
    Buffer buffer;
};

BlobMeshes *blob_meshes_create(void) {
    BlobMeshes *blobs = NEW(BlobMeshes, 1);
    blobs->mesher = mesher_create(MESHER_FASTEST);
    blobs->buffer = solid_buffer_make();
    return blobs;
}

void blob_meshes_destroy(BlobMeshes *blobs) {
    if (!blobs)
        return;
    mesher_destroy(blobs->mesher);
    solids_free(&blobs->vertices);
    free(blobs->indices);
    sprites_free(&blobs->eyes);
    buffer_free(&blobs->buffer);
    free(blobs);
}

void blob_meshes_reset(BlobMeshes *blobs) {
    memset(blobs->motions, 0, sizeof blobs->motions);
}

void blob_meshes_notice(BlobMeshes *blobs, const Event *event) {
    if (event->type == EVENT_JELLY || event->type == EVENT_MERGE || event->type == EVENT_EAT)
        blobs->motions[event->index].rebound += event->type == EVENT_EAT ? -4 : 5;
    if (event->type == EVENT_EAT)
        blobs->motions[event->index].gulp = 0.01;
}

void blob_meshes_update(BlobMeshes *blobs, const Attempt *attempt, double seconds) {
    blobs->time += seconds;
    double step = lesser(seconds, 0.03); // longer ones would make the spring burst
    for (int i = 0; i < attempt->state.blob_count; i++) {
        const Blob *blob = &attempt->state.blobs[i];
        Motion *life = &blobs->motions[i];
        double pace = attempt->state.outcome != OUTCOME_NONE ? 0
                      : blob->phase == PHASE_STALLED         ? 2
                                                             : vec3_length(blob->velocity);
        life->stride += seconds * 9 * lesser(pace / sqrt(blob->size), 2.2);
        life->effort += (lesser(2 * pace, 1) - life->effort) * (1 - exp(-10 * seconds));
        life->rebound -= (260 * (life->squash - (blob->phase == PHASE_SLIDING) * 0.2) + 7 * life->rebound) * step;
        life->squash = clamp(life->squash + life->rebound * step, -0.4, 0.4);
        life->gulp = life->gulp > 0 && life->gulp < 1 ? life->gulp + seconds / GULP_TIME : 0;
    }
}

static void add_eyes(BlobMeshes *blobs, const Viewpoint *view, const Figure *figure) {
    Vec3 eyes[2], right = view->axes.right, up = view->axes.up;
    double radius = pose_eyes(figure, eyes);
    bool shut = !figure->at_rest && (figure->gulp > 0.3 || fmod(figure->time, 3.7) > 3.58);
    for (int i = 0; i < 2; i++) {
        Vec3 at = vec3_add_scaled(eyes[i], view->axes.forward, -0.6 * radius);
        Vec3 gaze = vec3_flatten(vec3_unit(vec3_sub(figure->looks_at, at)), view->axes.forward);
        sprites_add(&blobs->eyes, SPRITE_EYE, at, vec3_scale(right, radius),
                    vec3_scale(up, shut ? 0.2 * radius : radius), colour_hex(0xffffff));
        if (!shut)
            sprites_face(&blobs->eyes, view, SPRITE_PUPIL, vec3_add_scaled(at, gaze, 0.36 * radius), 0.52 * radius,
                         colour_hex(0xffffff));
        if (figure->kind == BLOB_HUNTER) { // a frown
            Vec3 inward = vec3_scale(right, vec3_dot(vec3_sub(eyes[!i], eyes[i]), right) > 0 ? radius : -radius);
            sprites_line(&blobs->eyes, view, vec3_add_scaled(vec3_add(at, inward), up, 0.35 * radius),
                         vec3_add_scaled(vec3_sub(at, inward), up, 1.15 * radius), 0.5 * radius, colour_hex(0x3a0c1c));
        }
    }
}

// Each body's colour, as far as the place is that body's.
static Rgba colour_at(Vec3 place, const Figure *const *group, int count) {
    Colour colour = {0};
    double total = 0;
    for (int i = 0; i < count; i++) {
        double claim = 1 / square(square(vec2_distance_squared(vec3_on_map(place), vec3_on_map(group[i]->at)) /
                                             square(group[i]->size) +
                                         0.05));
        total += claim;
        colour = colour_mix(colour, blob_colour(group[i]->kind), claim / total);
    }
    return colour_pack(colour);
}

// A vertex's alpha tells how high up the body it is.
static void colour_vertices(const Skin *skin, const Figure *const *group, int count, SolidVertex *restrict out) {
    bool is_plain = true;
    for (int i = 1; i < count; i++)
        is_plain &= group[i]->kind == group[0]->kind;
    Rgba plain = colour_pack(blob_colour(group[0]->kind));
    float x = group[0]->at.x, y = group[0]->at.y, z = group[0]->at.z, per_height = 1 / group[0]->size;
    for (const SkinVertex *in = skin->vertices; in < skin->vertices + skin->vertex_count; in++, out++) {
        *out = (SolidVertex){
            {x + in->at[0], y + in->at[1], z + in->at[2]}, {in->normal[0], in->normal[1], in->normal[2]}, plain};
        if (!is_plain)
            out->colour = colour_at((Vec3){out->at[0], out->at[1], out->at[2]}, group, count);
        out->colour.a = colour_byte(in->at[1] * per_height);
    }
}

// Bodies that are meshed together flow into one another.
static void mesh_group(BlobMeshes *blobs, const Figure *const *group, int count, double cell) {
    Shape posed;
    posed.threshold = DEFAULT_THRESHOLD;
    posed.count = 0;
    Vec3 origin = group[0]->at; // the grid walks with the body, so that its skin does not crawl
    for (int i = 0; i < count; i++)
        pose_figure(group[i], origin, &posed);
    Skin skin = mesher_run(blobs->mesher, &posed, cell);
    Solids *all = &blobs->vertices;
    blobs->indices = memory_reserve(blobs->indices, &blobs->index_capacity,
                                    blobs->index_count + 3 * skin.triangle_count + 1, sizeof(uint32_t));
    uint32_t *indices = blobs->indices + blobs->index_count, first = all->count;
    for (int i = 0; i < 3 * skin.triangle_count; i++)
        indices[i] = first + skin.corners[i];
    blobs->index_count += 3 * skin.triangle_count;
    all->vertices =
        memory_reserve(all->vertices, &all->capacity, all->count + skin.vertex_count + 1, sizeof(SolidVertex));
    colour_vertices(&skin, group, count, all->vertices + all->count);
    all->count += skin.vertex_count;
}

static double cell_for(const Viewpoint *view, const Figure *figure, int crowd) {
    static const double PIXELS[QUALITY_COUNT] = {5, 4.2, 3.5}, COARSEST[QUALITY_COUNT] = {0.095, 0.075, 0.06};
    Quality quality = view->renderer->quality;
    double cell =
        clamp(PIXELS[quality] / camera_scale_at(&view->camera, figure->at) / figure->size, 0.022, COARSEST[quality]);
    return figure->size * lesser(cell * sqrt(greater((double)crowd / CROWD, 1)), 0.2);
}

void blob_meshes_prepare_figures(BlobMeshes *blobs, const Viewpoint *view, const Figure *figures, int count) {
    blobs->vertices.count = blobs->index_count = blobs->eyes.count = 0;
    bool meshed[MAX_BLOBS] = {false};
    for (int first = 0; first < count; first++) {
        add_eyes(blobs, view, &figures[first]);
        if (meshed[first])
            continue;
        const Figure *group[MOST_TOGETHER] = {&figures[first]};
        int members = 1, balls = figures[first].shape->count;
        for (int m = 0; m < members; m++) {
            for (int i = first + 1; i < count && members < MOST_TOGETHER; i++) {
                if (!meshed[i] && balls + figures[i].shape->count <= MAX_METABALLS &&
                    vec3_distance_squared(figures[i].at, group[m]->at) <
                        square(0.6 * (figures[i].size + group[m]->size))) {
                    meshed[i] = true;
                    balls += figures[i].shape->count;
                    group[members++] = &figures[i];
                }
            }
        }
        mesh_group(blobs, group, members, cell_for(view, group[0], count));
    }
    buffer_fill(&blobs->buffer, blobs->vertices.vertices, blobs->vertices.count, blobs->indices, blobs->index_count);
}

static bool is_in_view(const Viewpoint *view, const Blob *blob) {
    Spot spot;
    double margin = 3 * blob->size * camera_scale_at(&view->camera, blob->at);
    return camera_project(&view->camera, blob->at, &spot) &&
           rect_holds(rect_inset((Rect){0, 0, view->camera.width, view->camera.height}, -margin, -margin), spot);
}

void blob_meshes_prepare(BlobMeshes *blobs, const Viewpoint *view, const Attempt *attempt) {
    int count = 0;
    for (int i = 0; i < attempt->state.blob_count; i++) {
        const Blob *blob = &attempt->state.blobs[i];
        const Motion *life = &blobs->motions[i];
        double leap = blob->phase == PHASE_SPRINGING
                          ? 0.7 * sin(PI * blob->age * TICK / attempt->playfield->rules.split_time)
                          : 0;
        if (blob_has_body(blob) && is_in_view(view, blob))
            blobs->figures[count++] =
                (Figure){.shape = blob_shape(attempt, blob),
                         .kind = blob->kind,
                         .at = {blob->at.x, blob->at.y + leap, blob->at.z},
                         .facing = blob->facing,
                         .slope = surface_at(&attempt->ground.lattice, vec3_on_map(blob->at)).slope,
                         .size = blob->size * (blob->phase == PHASE_LIT ? 1.25 : 1),
                         .stride = life->stride,
                         .effort = life->effort,
                         .squash = life->squash,
                         .gulp = life->gulp,
                         .time = blobs->time + 1.3 * i,
                         .looks_at = attempt->state.balls[0].at};
    }
    blob_meshes_prepare_figures(blobs, view, blobs->figures, count);
}

void blob_meshes_prepare_skin(BlobMeshes *blobs, const Skin *skin, Colour colour, bool midpoints) {
    blobs->vertices.count = blobs->eyes.count = 0;
    for (int t = 0; t < skin->triangle_count; t++) {
        Vec3 corners[3];
        for (int c = 0; c < 3; c++) {
            int vertex = (int)skin->corners[3 * t + c];
            const float *at = skin->vertices[vertex].at;
            corners[c] = midpoints ? skin_midpoint_of(skin, vertex) : (Vec3){at[0], at[1], at[2]};
        }
        solids_triangle(&blobs->vertices, corners[0], corners[1], corners[2], colour);
    }
    solids_upload(&blobs->vertices, &blobs->buffer);
}

void blob_meshes_draw(const BlobMeshes *blobs, const Viewpoint *view) {
    renderer_use(view->renderer, PROGRAM_BLOB, DRAW_SOLID);
    buffer_draw(&blobs->buffer);
}

void blob_meshes_draw_eyes(const BlobMeshes *blobs, const Viewpoint *view) {
    sprites_draw(&blobs->eyes, view, DRAW_BLENDED, 1);
}
