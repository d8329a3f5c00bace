// The body on the lab's bench: with its metaballs, walking, or as marching cubes sees it.
#include "blob/cubes.h"
#include "screens/lab/bench.h"
#include "ui/theme.h"

static void draw_balls(const Bench *bench, Markers *markers) {
    for (int i = 0; i < bench->shape.count; i++) {
        const Metaball *ball = &bench->shape.balls[i];
        Colour colour = i == bench->selected ? UI_GOLD : ball->weight < 0 ? UI_RED : UI_BLUE;
        markers_badge(markers, ball->at, ball->weight < 0 ? SPRITE_CROSS : SPRITE_CIRCLE, i == bench->hovered ? 22 : 15,
                      colour);
        if (i == bench->selected)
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
static void draw_cubes(const Bench *bench, const Skin *skin, Markers *markers) {
    const SkinGrid *grid = &skin->grid;
    Box bounds = shape_bounds(&bench->shape);
    double cell = grid->cell, top = bounds.low.y, bottom = bounds.high.y;
    for (int i = 0; i < skin->vertex_count; i++) {
        top = greater(top, skin->vertices[i].at[1]);
        bottom = lesser(bottom, skin->vertices[i].at[1]);
    }
    double y = cell * floor(lerp(bottom, top, fmod(0.1 * bench->game->time, 1)) / cell);
    for (int z = (int)ceil(bounds.low.z / cell); z * cell <= bounds.high.z; z++) {
        for (int x = (int)ceil(bounds.low.x / cell); x * cell <= bounds.high.x; x++) {
            Vec3 at = {x * cell, y, z * cell};
            bool inside = shape_field(&bench->shape, at) > bench->shape.threshold;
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

void bench_draw(Bench *bench) {
    Game *game = bench->game;
    const Camera *camera = &bench->orbit.camera;
    Markers *markers = scene_markers(game->scene, camera);
    double turn = bench->view == VIEW_WALK ? 0.6 * sin(0.7 * game->time) : 0;
    Figure figure = {.shape = &bench->shape,
                     .kind = (BlobKind)bench->gait,
                     .facing = {sin(turn), cos(turn)},
                     .size = 1,
                     .stride = 7 * game->time,
                     .effort = 1,
                     .time = game->time,
                     .looks_at = camera_eye(camera),
                     .at_rest = bench->view != VIEW_WALK};
    Exhibit exhibit = {
        .world = WORLD_AURORA, .time = game->time, .figures = &figure, .count = 1, .midpoints = bench->midpoints};
    Skin skin;
    if (bench->view == VIEW_BALLS) {
        draw_balls(bench, markers);
    } else if (bench->view == VIEW_CUBES) {
        Box bounds = shape_bounds(&bench->shape);
        skin =
            mesher_run(bench->mesher, &bench->shape, greater(bench->cell, vec3_distance(bounds.low, bounds.high) / 80));
        bench->triangles = skin.triangle_count;
        exhibit.skin = &skin;
        if (skin.triangle_count > 0)
            draw_cubes(bench, &skin, markers);
    }
    scene_exhibit(game->scene, &game->target, camera, &exhibit);
}
