#include "render/blobs/features.h"

enum { HEARTS_IN_ROW = 5, CROWN_POINTS = 5 };

static void add_eyes(Sprites *sprites, const Viewpoint *view, const Figure *figure) {
    Vec3 right = view->axes.right;
    Vec3 up = view->axes.up;
    Vec3 eyes[2];
    double radius = pose_eyes(figure, eyes);
    bool shut = !figure->at_rest && (figure->gulp > 0.3 || figure->hurt > 0 || fmod(figure->time, 3.7) > 3.58);
    for (int i = 0; i < 2; i++) {
        Vec3 at = vec3_add_scaled(eyes[i], view->axes.forward, -0.6 * radius);
        Vec3 gaze = vec3_flatten(vec3_unit(vec3_sub(figure->looks_at, at)), view->axes.forward);
        sprites_add(sprites, SPRITE_EYE, at, vec3_scale(right, radius), vec3_scale(up, shut ? 0.2 * radius : radius),
                    WHITE);
        if (!shut)
            sprites_face(sprites, view, SPRITE_PUPIL, vec3_add_scaled(at, gaze, 0.36 * radius), 0.52 * radius, WHITE);
        if (BLOB_KINDS[figure->kind].chases || figure->all_hits > 1) { // a frown
            Vec3 inward = vec3_scale(right, vec3_dot(vec3_sub(eyes[1 - i], eyes[i]), right) > 0 ? radius : -radius);
            sprites_line(sprites, view, vec3_add_scaled(vec3_add(at, inward), up, 0.35 * radius),
                         vec3_add_scaled(vec3_sub(at, inward), up, 1.15 * radius), 0.5 * radius, colour_hex(0x3a0c1c));
        }
    }
}

static void add_crown(Solids *solids, Placement head) {
    const Colour gold = colour_fade(colour_hex(0xffc21f), 0.45);
    const Colour bright = colour_fade(colour_hex(0xffe784), 0.3);
    LATHE(solids, head, 2 * CROWN_POINTS, RING(0.17, -0.06, gold), RING(0.2, 0.12, gold),
          RING(0, 0.17, colour_hex(0xc8203c)));
    for (int i = 0; i < CROWN_POINTS; i++) {
        Placement point = placement_within(head, (Vec3){0, 0, 0}, 1, 2 * PI * i / CROWN_POINTS);
        Vec3 left = placed(point, (Vec3){-0.12, 0.11, 0.165});
        Vec3 right = placed(point, (Vec3){0.12, 0.11, 0.165});
        Vec3 tip = placed(point, (Vec3){0, 0.38, 0.26});
        solids_triangle(solids, left, right, tip, bright);
        solids_triangle(solids, right, left, tip, gold);
    }
}

static void add_horns(Solids *solids, Placement head) {
    const Colour ivory = colour_fade(colour_hex(0xfff4dc), 0.6);
    for (int side = -1; side <= 1; side += 2) {
        Placement horn = placement_tilted(placement_within(head, (Vec3){0.16 * side, -0.12, 0}, 1, 0), 0.85 * side);
        LATHE(solids, horn, 5, RING(0.09, 0, ivory), RING(0.07, 0.2, ivory), RING(0, 0.42, colour_hex(0x3a2440)));
    }
}

// On the ground before it, where no label covers them: a full heart for each hit that it can still take.
static void add_hearts(Sprites *sprites, const Viewpoint *view, const Figure *figure) {
    double size = clamp(9 * viewpoint_metres_per_point(view, figure->at), 0.15, 0.4);
    Vec3 first_row = vec3_add_scaled(figure->at, view->axes.forward, -2.2 * figure->size);
    first_row = vec3_add_scaled(first_row, view->axes.up, -0.42 * figure->size - size);
    for (int i = 0; i < figure->all_hits; i++) {
        int row = i / HEARTS_IN_ROW;
        int in_row = int_min(figure->all_hits - row * HEARTS_IN_ROW, HEARTS_IN_ROW);
        Vec3 at = vec3_add_scaled(first_row, view->axes.right, 1.7 * size * (i % HEARTS_IN_ROW - (in_row - 1) / 2.0));
        at = vec3_add_scaled(at, view->axes.up, -1.5 * size * row);
        if (i < figure->hits)
            sprites_face(sprites, view, SPRITE_HEART, at, size, colour_hex(0xff4d6a));
        else
            sprites_face(sprites, view, SPRITE_HEART, at, 0.65 * size, colour_fade(INK, 0.55));
    }
}

void features_add(Solids *solids, Sprites *sprites, const Viewpoint *view, const Figure *figure) {
    add_eyes(sprites, view, figure);
    if (!figure->is_guard && figure->all_hits <= 1)
        return;
    Placement head = placement_at(pose_top(figure), figure->size, atan2(figure->facing.x, figure->facing.z));
    if (figure->is_guard)
        add_crown(solids, placement_tilted(head, 0.12 * sin(figure->stride) * figure->effort));
    if (figure->all_hits > 1) {
        add_horns(solids, head);
        add_hearts(sprites, view, figure);
    }
}
