#include "render/blobs/blob_meshes.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "blob/mesher.h"
#include "ground/surface.h"
#include "render/blobs/features.h"
#include "render/blobs/kept_skins.h"

enum { MOST_TOGETHER = 6, CROWD = 14 }; // bodies in one mesh; past so many in view, meshes coarsen
enum { MOST_POSED_BALLS = 1500 };       // metaballs in view; past so many, bodies move stiffly in skins that are kept
#define GULP_TIME 0.9                   // seconds

// What a blob carries from frame to frame.
typedef struct Motion {
    double stride, effort;
    double squash, rebound; // a spring
    double gulp;
} Motion;

struct BlobMeshes {
    Mesher *mesher;
    KeptSkins kept;
    Motion motions[MAX_BLOBS];
    Figure figures[MAX_BLOBS];
    double time;
    Solids vertices;
    uint32_t *indices;
    int index_count, index_capacity;
    Sprites feature_sprites;
    Solids feature_solids;
    Buffer buffer, feature_buffer;
};

BlobMeshes *blob_meshes_create(void) {
    BlobMeshes *blobs = NEW(BlobMeshes, 1);
    blobs->mesher = mesher_create(MESHER_FASTEST);
    blobs->buffer = solid_buffer_make();
    blobs->feature_buffer = solid_buffer_make();
    return blobs;
}

void blob_meshes_destroy(BlobMeshes *blobs) {
    if (!blobs)
        return;
    mesher_destroy(blobs->mesher);
    kept_skins_free(&blobs->kept);
    solids_free(&blobs->vertices);
    free(blobs->indices);
    sprites_free(&blobs->feature_sprites);
    solids_free(&blobs->feature_solids);
    buffer_free(&blobs->buffer);
    buffer_free(&blobs->feature_buffer);
    free(blobs);
}

void blob_meshes_reset(BlobMeshes *blobs) {
    memset(blobs->motions, 0, sizeof blobs->motions);
    kept_skins_free(&blobs->kept);
}

void blob_meshes_notice(BlobMeshes *blobs, const Event *event) {
    if (event->type == EVENT_JELLY || event->type == EVENT_BLOW || event->type == EVENT_MERGE ||
        event->type == EVENT_EAT)
        blobs->motions[event->index].rebound += event->type == EVENT_EAT ? -4 : 5;
    if (event->type == EVENT_EAT)
        blobs->motions[event->index].gulp = 0.01;
}

// In m/s. One that is stalled runs on the spot.
static double pace_of(const Attempt *attempt, const Blob *blob) {
    if (attempt->state.outcome != OUTCOME_NONE)
        return 0;
    return blob->phase == PHASE_STALLED ? 2 : vec3_length(blob->velocity);
}

void blob_meshes_update(BlobMeshes *blobs, const Attempt *attempt, double seconds) {
    blobs->time += seconds;
    double step = lesser(seconds, 0.03); // longer ones would make the spring burst
    for (int i = 0; i < attempt->state.blob_count; i++) {
        const Blob *blob = &attempt->state.blobs[i];
        Motion *motion = &blobs->motions[i];
        double pace = pace_of(attempt, blob);
        motion->stride += seconds * 9 * lesser(pace / sqrt(blob->size), 2.2);
        motion->effort += (lesser(2 * pace, 1) - motion->effort) * (1 - exp(-10 * seconds));
        motion->rebound -=
            (260 * (motion->squash - (blob->phase == PHASE_SLIDING ? 0.2 : 0)) + 7 * motion->rebound) * step;
        motion->squash = clamp(motion->squash + motion->rebound * step, -0.4, 0.4);
        motion->gulp = motion->gulp > 0 && motion->gulp < 1 ? motion->gulp + seconds / GULP_TIME : 0;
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
        colour = colour_mix(colour, figure_colour(group[i]), claim / total);
    }
    return colour_pack(colour);
}

// A vertex's alpha tells how high up the body it is.
static void colour_vertices(const Skin *skin, const Figure *const *group, int count, SolidVertex *restrict out) {
    Rgba plain = colour_pack(figure_colour(group[0]));
    bool is_plain = true;
    for (int i = 1; i < count; i++) {
        Rgba other = colour_pack(figure_colour(group[i]));
        is_plain = is_plain && memcmp(&other, &plain, sizeof plain) == 0;
    }
    float x = group[0]->at.x, y = group[0]->at.y, z = group[0]->at.z, per_height = 1 / group[0]->size;
    for (int i = 0; i < skin->vertex_count; i++, out++) {
        const SkinVertex *in = &skin->vertices[i];
        *out = (SolidVertex){
            {x + in->at[0], y + in->at[1], z + in->at[2]}, {in->normal[0], in->normal[1], in->normal[2]}, plain};
        if (!is_plain)
            out->colour = colour_at((Vec3){out->at[0], out->at[1], out->at[2]}, group, count);
        out->colour.a = colour_byte(in->at[1] * per_height);
    }
}

// Returns its vertices, for the caller to fill in.
static SolidVertex *add_skin(BlobMeshes *blobs, const Skin *skin) {
    Solids *all = &blobs->vertices;
    blobs->indices = memory_reserve(blobs->indices, &blobs->index_capacity,
                                    blobs->index_count + 3 * skin->triangle_count + 1, sizeof(uint32_t));
    uint32_t *indices = blobs->indices + blobs->index_count;
    uint32_t first = all->count;
    for (int i = 0; i < 3 * skin->triangle_count; i++)
        indices[i] = first + skin->corners[i];
    blobs->index_count += 3 * skin->triangle_count;
    all->count += skin->vertex_count;
    all->vertices = memory_reserve(all->vertices, &all->capacity, all->count + 1, sizeof(SolidVertex));
    return all->vertices + first;
}

static void add_stiff_body(BlobMeshes *blobs, const Figure *figure, double cell) {
    const Skin *skin = kept_skins_find(&blobs->kept, blobs->mesher, figure->shape, cell / figure->size);
    Placement body = pose_stiffly(figure);
    Placement turn = placement_at((Vec3){0, 0, 0}, 1, atan2(figure->facing.x, figure->facing.z));
    Rgba colour = colour_pack(figure_colour(figure));
    SolidVertex *out = add_skin(blobs, skin);
    for (int i = 0; i < skin->vertex_count; i++) {
        const SkinVertex *in = &skin->vertices[i];
        Vec3 at = placed(body, (Vec3){in->at[0], in->at[1], in->at[2]});
        Vec3 normal = placed(turn, (Vec3){in->normal[0], in->normal[1], in->normal[2]});
        colour.a = colour_byte(in->at[1]);
        *out++ = (SolidVertex){{at.x, at.y, at.z}, {normal.x, normal.y, normal.z}, colour};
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
    colour_vertices(&skin, group, count, add_skin(blobs, &skin));
}

static double cell_for(const Viewpoint *view, const Figure *figure, int crowd) {
    static const double PIXELS[QUALITY_COUNT] = {5, 4.5, 4.2}, COARSEST[QUALITY_COUNT] = {0.095, 0.08, 0.07};
    Quality quality = view->renderer->quality;
    double cell =
        clamp(PIXELS[quality] / camera_scale_at(&view->camera, figure->at) / figure->size, 0.022, COARSEST[quality]);
    return figure->size * lesser(cell * sqrt(greater((double)crowd / CROWD, 1)), 0.2);
}

static void clear(BlobMeshes *blobs) {
    blobs->vertices.count = 0;
    blobs->index_count = 0;
    blobs->feature_sprites.count = 0;
    blobs->feature_solids.count = 0;
}

static void mesh_figures(BlobMeshes *blobs, const Viewpoint *view, const Figure *figures, int count) {
    bool meshed[MAX_BLOBS] = {false};
    for (int first = 0; first < count; first++) {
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
}

void blob_meshes_prepare_figures(BlobMeshes *blobs, const Viewpoint *view, const Figure *figures, int count) {
    clear(blobs);
    int balls = 0;
    for (int i = 0; i < count; i++) {
        features_add(&blobs->feature_solids, &blobs->feature_sprites, view, &figures[i]);
        balls += figures[i].shape->count;
    }
    if (balls <= MOST_POSED_BALLS) {
        mesh_figures(blobs, view, figures, count);
    } else {
        kept_skins_begin_frame(&blobs->kept);
        for (int i = 0; i < count; i++)
            add_stiff_body(blobs, &figures[i], cell_for(view, &figures[i], count));
    }
    solids_upload(&blobs->feature_solids, &blobs->feature_buffer);
    buffer_fill(&blobs->buffer, blobs->vertices.vertices, blobs->vertices.count, blobs->indices, blobs->index_count);
}

Colour blob_colour_in(const Attempt *attempt, const Blob *blob) {
    const Spawn *spawn = &attempt->playfield->level->blobs[blob->spawn];
    bool is_half = blob->kind != spawn->kind;
    return is_half && !spawn->has_colour ? blob_colour(blob->kind) : colour_hex(spawn_colour(spawn));
}

static Figure figure_of(const BlobMeshes *blobs, const Attempt *attempt, int index) {
    const Rules *rules = &attempt->playfield->rules;
    const Blob *blob = &attempt->state.blobs[index];
    const Motion *motion = &blobs->motions[index];
    const Ball *watched = attempt_nearest_ball(attempt, vec3_on_map(blob->at));
    double leap = blob->phase == PHASE_SPRINGING ? 0.7 * sin(PI * blob->age * TICK / rules->split_time) : 0;
    Figure figure = {.shape = blob_shape(attempt, blob),
                     .kind = blob->kind,
                     .at = {blob->at.x, blob->at.y + leap, blob->at.z},
                     .facing = blob->facing,
                     .slope = surface_at(&attempt->ground.lattice, vec3_on_map(blob->at)).slope,
                     .size = blob->size * (blob->phase == PHASE_LIT ? 1.25 : 1),
                     .stride = motion->stride,
                     .effort = motion->effort,
                     .squash = motion->squash,
                     .gulp = motion->gulp,
                     .time = blobs->time + 1.3 * index,
                     .looks_at = watched ? watched->at : attempt->state.balls[0].at,
                     .colour = blob_colour_in(attempt, blob),
                     .is_guard = blob->is_guard};
    if (blob->is_boss) {
        figure.hits = blob->hits;
        figure.all_hits = attempt->playfield->level->blobs[blob->spawn].hits;
        figure.hurt = clamp((blob->bounces_until - attempt->state.tick) * TICK / rules->boss_time, 0, 1);
    }
    return figure;
}

void blob_meshes_prepare(BlobMeshes *blobs, const Viewpoint *view, const Attempt *attempt) {
    int count = 0;
    for (int i = 0; i < attempt->state.blob_count; i++) {
        const Blob *blob = &attempt->state.blobs[i];
        if (blob_has_body(blob) && viewpoint_sees(view, blob->at, 2 * blob->size))
            blobs->figures[count++] = figure_of(blobs, attempt, i);
    }
    blob_meshes_prepare_figures(blobs, view, blobs->figures, count);
}

void blob_meshes_prepare_skin(BlobMeshes *blobs, const Skin *skin, Colour colour, bool midpoints) {
    clear(blobs);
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
    solids_upload(&blobs->feature_solids, &blobs->feature_buffer);
}

void blob_meshes_draw(const BlobMeshes *blobs, const Viewpoint *view) {
    renderer_use(view->renderer, PROGRAM_BLOB, DRAW_SOLID);
    buffer_draw(&blobs->buffer);
    renderer_use(view->renderer, PROGRAM_SOLID, DRAW_SOLID);
    buffer_draw(&blobs->feature_buffer);
}

void blob_meshes_draw_features(const BlobMeshes *blobs, const Viewpoint *view) {
    sprites_draw(&blobs->feature_sprites, view, DRAW_BLENDED, 1);
}
