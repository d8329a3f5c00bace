// The body in the lab: with its metaballs, walking, or as marching cubes sees it.
#include "blob/cubes.h"
#include "screens/lab/lab.h"
#include "ui/theme.h"

static void draw_balls(const Lab *lab, Markers *markers) {
    for (int i = 0; i < lab->shape.count; i++) {
        const Metaball *ball = &lab->shape.balls[i];
        Colour colour = ball->weight < 0 ? UI_RED : UI_BLUE;
        if (i == lab->selected)
            colour = UI_GOLD;
        markers_badge(markers, ball->at, ball->weight < 0 ? SPRITE_CROSS : SPRITE_CIRCLE, i == lab->hovered ? 22 : 15,
                      colour);
        if (i == lab->selected)
            markers_ghost(markers, ball->at, ball->radius, colour_fade(colour, 0.6));
    }
}

static void draw_box(Markers *markers, Vec3 low, Vec3 size, Stroke stroke) {
    for (int edge = 0; edge < CUBE_EDGES; edge++) {
        Vec3 ends[2];
        for (int end = 0; end < 2; end++) {
            const uint8_t *corner = CORNER_PLACES[EDGE_CORNERS[edge][end]];
            ends[end] = vec3_add(low, (Vec3){corner[0] * size.x, corner[1] * size.y, corner[2] * size.z});
        }
        markers_line(markers, ends[0], ends[1], stroke);
    }
}

// One layer of the grid at a time, rising through the body: its points, and the cubes that the skin crosses.
static void draw_cubes(const Lab *lab, const Skin *skin, Markers *markers) {
    const SkinGrid *grid = &skin->grid;
    Box bounds = shape_bounds(&lab->shape);
    double cell = grid->cell, top = bounds.low.y, bottom = bounds.high.y;
    for (int i = 0; i < skin->vertex_count; i++) {
        top = greater(top, skin->vertices[i].at[1]);
        bottom = lesser(bottom, skin->vertices[i].at[1]);
    }
    double y = cell * floor(lerp(bottom, top, fmod(0.1 * lab->game->time, 1)) / cell);
    for (int z = (int)ceil(bounds.low.z / cell); z * cell <= bounds.high.z; z++) {
        for (int x = (int)ceil(bounds.low.x / cell); x * cell <= bounds.high.x; x++) {
            Vec3 at = {x * cell, y, z * cell};
            bool inside = shape_field(&lab->shape, at) > lab->shape.threshold;
            markers_badge(markers, at, inside ? SPRITE_SQUARE : SPRITE_DISC, inside ? 7 : 4, inside ? UI_GOLD : UI_DIM);
        }
    }
    Vec3 last = {INFINITY, 0, 0};
    for (int i = 0; i < skin->triangle_count; i++) {
        Vec3 low = skin_cube_of(skin, i);
        if (fabs(low.y - y) < cell / 2 && vec3_distance(low, last) > cell / 2)
            draw_box(markers, low, (Vec3){cell, cell, cell}, (Stroke){.colour = UI_INK, .width = 1.4});
        last = low;
    }
}

void lab_mesh_cubes(Lab *lab) {
    Box bounds = shape_bounds(&lab->shape);
    double cell = greater(lab->cubes.cell, vec3_distance(bounds.low, bounds.high) / 80);
    lab->cubes.skin = mesher_run(lab->cubes.mesher, &lab->shape, cell);
}

void lab_draw_body(const Lab *lab) {
    Game *game = lab->game;
    const Camera *camera = &lab->orbit.camera;
    Markers *markers = scene_markers(game->scene, camera);
    double turn = lab->view == VIEW_LOOKS ? 0.6 * sin(0.7 * game->time) : 0;
    Figure figure = {.shape = &lab->shape,
                     .kind = (BlobKind)lab->gait,
                     .facing = {sin(turn), cos(turn)},
                     .size = 1,
                     .stride = 7 * game->time,
                     .effort = 1,
                     .time = game->time,
                     .looks_at = camera_eye(camera),
                     .at_rest = lab->view != VIEW_LOOKS};
    Exhibit exhibit = {
        .world = WORLD_AURORA, .time = game->time, .figures = &figure, .count = 1, .midpoints = lab->cubes.midpoints};
    if (lab->view == VIEW_BALLS) {
        draw_balls(lab, markers);
    } else if (lab->view == VIEW_CUBES) {
        exhibit.skin = &lab->cubes.skin;
        if (exhibit.skin->triangle_count > 0)
            draw_cubes(lab, exhibit.skin, markers);
    }
    scene_exhibit(game->scene, &game->target, camera, &exhibit);
}
