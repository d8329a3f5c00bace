#include "screens/editor/pointing.h"

#include <stdlib.h>

#include "edit/curves.h"
#include "ground/surface.h"
#include "render/scene/viewpoint.h"

#define LINE_REACH 0.3 // metres, at least

// What stands up from the ground, in metres at size 1: all of it can be taken. A flag's cloth blows any way.
static const struct {
    double height, foot_radius, top_radius;
} BODIES[THING_LEVEL + 1] = {[THING_CUP] = {1.45, CUP_RADIUS, 0.85},
                             [THING_BEACON] = {1, 0.3, 0.3},
                             [THING_COIN] = {COIN_HOVER, 0.2, 0.25},
                             [THING_BLOB] = {0.6, BLOB_RADIUS, BLOB_RADIUS},
                             [THING_SCENERY] = {1.3, 0.3, 0.55}};

static double reach_in_pixels(const Pointing *pointing) {
    return KNOB_REACH * pointing->camera->height / PICTURE_POINTS;
}

static Vec3 on_ground(const Level *level, Vec2 place) {
    return vec2_at_height(place, surface_height(&level->lattice, place));
}

static Spot locate(const Pointing *pointing, Vec3 place) {
    Spot spot;
    return camera_project(pointing->camera, place, &spot) ? spot : (Spot){-1e9, -1e9};
}

Spot pointing_locate(const Pointing *pointing, const Level *level, Vec2 place) {
    return locate(pointing, on_ground(level, place));
}

static double pixels_to(const Pointing *pointing, Vec3 place) {
    Spot spot = locate(pointing, place);
    return hypot(spot.x - pointing->pixels.x, spot.y - pointing->pixels.y);
}

bool pointing_is_near(const Pointing *pointing, const Level *level, Vec2 place) {
    return pixels_to(pointing, on_ground(level, place)) < reach_in_pixels(pointing);
}

bool part_is_shown(Part part, Thing sole) {
    return things_are_same(part.thing, sole) || (part.field->type != FIELD_NUMBER && part.field->type != FIELD_PLACES);
}

// The best so far. Its miss is a share of what is allowed, so anything under 1 is a hit.
typedef struct Nearest {
    Pick pick;
    double miss;
} Nearest;

static void consider(Nearest *nearest, Pick pick, double miss) {
    if (miss < nearest->miss)
        *nearest = (Nearest){pick, miss};
}

static void consider_parts(Nearest *nearest, const Pointing *pointing, const Level *level, Thing thing, Thing sole) {
    double reach = reach_in_pixels(pointing);
    for (Part part = part_whole(thing); part_next(level, &part);)
        if (part_is_shown(part, sole) || part_is_place(part))
            consider(nearest, (Pick){part, -1}, pixels_to(pointing, on_ground(level, part_place(level, part))) / reach);
    if (!things_are_same(thing, sole))
        return;
    Places middles = curve_middles(level, thing);
    for (int i = 0; i < middles.count; i++)
        consider(nearest, (Pick){part_whole(thing), i},
                 1.5 * pixels_to(pointing, on_ground(level, middles.items[i])) / reach);
    free(middles.items);
}

static double number_of(const Level *level, Thing thing, const char *key, double fallback) {
    const Field *field = thing_field(thing, key);
    const void *owner = thing_struct(level, thing);
    return field && field_applies(field, owner) ? *(const double *)field_member(field, owner) : fallback;
}

static double body_miss(const Pointing *pointing, const Level *level, Thing thing) {
    enum { SLICES = 4 };
    double size = number_of(level, thing, "size", 1);
    double least = INFINITY;
    for (int i = 0; i <= SLICES && BODIES[thing.type].height > 0; i++) {
        double share = (double)i / SLICES;
        Vec3 at = on_ground(level, part_place(level, part_whole(thing)));
        at.y += share * size * BODIES[thing.type].height;
        double radius = size * lerp(BODIES[thing.type].foot_radius, BODIES[thing.type].top_radius, square(share));
        least = lesser(least, pixels_to(pointing, at) / (radius * camera_scale_at(pointing->camera, at)));
    }
    return least;
}

static double line_miss(const Pointing *pointing, const Level *level, const Segments *line) {
    Vec2 place = pointing->place;
    double reach = 0.6 * reach_in_pixels(pointing) / camera_scale_at(pointing->camera, on_ground(level, place));
    double least = INFINITY;
    for (int i = 0; i < line->count; i++)
        least =
            lesser(least, vec2_distance(place, vec2_nearest_on_segment(place, line->items[i].from, line->items[i].to)));
    return least / greater(reach, LINE_REACH);
}

static bool is_inside(const Segments *line, Vec2 place) {
    bool inside = false;
    double share;
    for (int i = 0; i < line->count; i++)
        if (segment_is_crossed(line->items[i].from, line->items[i].to, place, (Vec2){3 * MAX_PLACE, 0.1}, &share))
            inside = !inside;
    return inside;
}

// Its body or its line, or failing those of any other thing, the ground that it covers.
static void consider_whole(Nearest *nearest, const Pointing *pointing, const Level *level, Thing thing) {
    Segments line = {0};
    curve_add_segments(level, thing, &line);
    double radius = number_of(level, thing, "radius", number_of(level, thing, "length", 0));
    bool covers =
        thing.type != THING_LEVEL && (vec2_distance(pointing->place, part_place(level, part_whole(thing))) < radius ||
                                      (curve_is_outline(thing) && is_inside(&line, pointing->place)));
    Pick pick = {part_whole(thing), -1};
    consider(nearest, pick, 0.9 * lesser(body_miss(pointing, level, thing), line_miss(pointing, level, &line)));
    if (covers)
        consider(nearest, pick, 1 - 0.01 / (1 + radius));
    segments_free(&line);
}

Pick pointing_pick(const Pointing *pointing, const Level *level, int type, Thing sole) {
    Nearest nearest = {NO_PICK, 1};
    for (Thing thing = NO_THING; thing_next(level, &thing);)
        if (type == THING_NONE || type == thing.type)
            consider_parts(&nearest, pointing, level, thing, sole);
    if (nearest.miss < 1)
        return nearest.pick;
    for (Thing thing = NO_THING; thing_next(level, &thing);)
        if (type == THING_NONE || type == thing.type)
            consider_whole(&nearest, pointing, level, thing);
    return nearest.pick;
}
