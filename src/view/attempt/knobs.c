#include "view/attempt/knobs.h"

#include "view/ease.h"

#include <stdlib.h>

enum { FEW = 12, MANY = 32 }; // few knobs all show their bars; among many, some recede
#define NEAR_STEPS 3.6        // between neighbouring points: the reach of "near"
#define CROWD_STEPS 9.0       // and of what shows where there are too many

// The columns and rows within reach, both ends included.
typedef struct Span {
    Point first, last;
} Span;

Vec3 knob_place(const Lattice *lattice, Point point) {
    return vec2_at_height(lattice_place(lattice, point), lattice->heights[lattice_index(lattice, point)]);
}

static bool has_knob(const KnobSource *source, Point point) {
    return (source->with_fixed || !range_is_fixed(source->ranges[handle_at(source->lattice, point).handle])) &&
           lattice_point_is_solid(source->lattice, point);
}

// It stops counting soon after there are too many.
static int count_knobs(const KnobSource *source) {
    int count = 0;
    for (int row = 0; row < source->lattice->rows && count <= MOST_KNOBS_AT_ONCE; row++)
        for (int column = 0; column < source->lattice->columns; column++)
            if (has_knob(source, (Point){column, row}))
                count++;
    return count;
}

static bool same_point(Point a, Point b) {
    return a.column == b.column && a.row == b.row;
}

void knobs_set_route(Knobs *knobs, const Trail *trail) {
    int each = MAX_ROUTE_PLACES / trail->ball_count;
    knobs->route_count = 0;
    for (const BallPath *path = trail->paths; path < trail->paths + trail->ball_count; path++)
        for (int i = 0; i <= path->last_over_land; i += path->last_over_land / each + 1)
            knobs->route[knobs->route_count++] = vec3_on_map(path->places[i]);
}

double knobs_reach(const Knobs *knobs) {
    return knobs->count <= MANY ? 1.4 * KNOB_REACH : KNOB_REACH;
}

static double steps_on_show(const Knobs *knobs, const Lattice *lattice) {
    if (knobs->near_only)
        return NEAR_STEPS;
    return knobs->count > MOST_KNOBS_AT_ONCE ? CROWD_STEPS : 1.5 * (lattice->columns + lattice->rows);
}

void knobs_update(Knobs *knobs, const KnobSource *source, double seconds) {
    const Lattice *lattice = source->lattice;
    knobs->count = count_knobs(source);
    double steps = steps_on_show(knobs, lattice);
    double share = knobs->opacity < 0.01 ? 1 : ease_share(14, seconds);
    knobs->reach = lerp(knobs->reach, steps * lattice_spacing(lattice), share);
    Vec2 focus = {clamp(knobs->focus.x, 0, lattice->wide * lattice->tile_size),
                  clamp(knobs->focus.z, 0, lattice->deep * lattice->tile_size)};
    knobs->centre = vec2_add_scaled(knobs->centre, vec2_sub(focus, knobs->centre), share);
    ease(&knobs->opacity, knobs->shown ? 1 : 0, 10, seconds);

    if (knobs->has_chosen && !same_point(knobs->chosen, knobs->rising.point)) {
        knobs->fading = knobs->rising;
        knobs->rising = (Highlight){knobs->chosen, 0};
    }
    ease(&knobs->rising.share, knobs->has_chosen ? 1 : 0, 22, seconds);
    ease(&knobs->fading.share, 0, 16, seconds);
}

static Span span_of(const Knobs *knobs, const Lattice *lattice) {
    double spacing = lattice_spacing(lattice), steps = knobs->reach / spacing;
    double column = knobs->centre.x / spacing, row = knobs->centre.z / spacing;
    return (Span){{(int)greater(column - steps, 0), (int)greater(row - steps, 0)},
                  {(int)lesser(column + steps, lattice->columns - 1), (int)lesser(row + steps, lattice->rows - 1)}};
}

static double visibility(const Knobs *knobs, const Lattice *lattice, Point point) {
    double distance = vec2_distance(lattice_place(lattice, point), knobs->centre);
    return smooth_step((knobs->reach - distance) / (0.3 * knobs->reach));
}

// A knob matters as far as the ground that it moves reaches.
double knobs_prominence(const Knobs *knobs, const Lattice *lattice, Point point) {
    if (knobs->count <= MANY || knobs->route_count == 0)
        return 1;
    Vec2 place = lattice_place(lattice, point);
    double nearest = vec2_distance_squared(place, knobs->centre) / square(1.3);
    for (int i = 0; i < knobs->route_count; i++)
        nearest = lesser(nearest, vec2_distance_squared(place, knobs->route[i]));
    return smooth_step((0.6 - sqrt(nearest) / lattice->tile_size) / 0.3);
}

// Which way a point goes when the highlighted one is raised: 1, -1 or 0.
static int carried(const Lattice *lattice, Highlight highlight, Point point) {
    if (highlight.share < 0.01 || abs(point.column - highlight.point.column) > 2 ||
        abs(point.row - highlight.point.row) > 2 || !lattice_has_point(lattice, highlight.point))
        return 0;
    Grip grip = handle_at(lattice, highlight.point);
    Pattern pattern = handle_pattern(lattice, grip.handle);
    for (int i = 0; i < pattern.count; i++)
        if (pattern.points[i].index == lattice_index(lattice, point))
            return grip.sign * pattern.points[i].sign;
    return 0;
}

static void light(Knob *knob, const Lattice *lattice, Highlight highlight, Point point) {
    if (same_point(point, highlight.point))
        knob->selected = greater(knob->selected, highlight.share);
    else if (carried(lattice, highlight, point))
        knob->lit = greater(knob->lit, highlight.share);
}

static void draw_knob(const Knobs *knobs, const KnobSource *source, Point point, Markers *markers) {
    const Lattice *lattice = source->lattice;
    Knob knob = {.at = knob_place(lattice, point), .kind = point_kind(lattice, point)};
    light(&knob, lattice, knobs->rising, point);
    light(&knob, lattice, knobs->fading, point);
    // A fixed point shows for as long as it is being carried.
    knob.opacity = knobs->opacity * (has_knob(source, point) ? visibility(knobs, lattice, point) : knob.lit);
    if (knob.opacity < 0.01 || !lattice_point_is_solid(lattice, point))
        return;
    Grip grip = handle_at(lattice, point);
    Range range = range_seen(source->ranges[grip.handle], grip.sign);
    int32_t offset = source->offsets ? grip.sign * source->offsets[grip.handle] : 0;
    knob.fixed = range_is_fixed(range);
    knob.start = knob.at.y - (double)offset / OFFSET_PER_METRE;
    knob.low = knob.start + (double)range.low / OFFSET_PER_METRE;
    knob.high = knob.start + (double)range.high / OFFSET_PER_METRE;
    knob.bar = greater(knob.selected, knobs->count <= FEW || offset != 0 ? 0.4 : 0);
    double standing =
        offset != 0 ? 1 : greater(knobs_prominence(knobs, lattice, point), greater(knob.lit, knob.selected));
    if (knob.fixed && offset == 0)
        standing = 0; // a point that is only carried must not hide the roll
    knob.size = knobs->count <= MANY && !knob.fixed ? 19 : lerp(7, 13, standing);
    knob.opacity *= lerp(0.45, 1, standing);
    markers_knob(markers, &knob);
}

// Ties the chosen knob to each that it carries: by a full line to those that go with it, dashed to those that oppose.
static void draw_ties(const Knobs *knobs, const Lattice *lattice, Markers *markers) {
    Highlight highlight = knobs->rising;
    if (highlight.share < 0.01 || !lattice_has_point(lattice, highlight.point))
        return;
    Pattern pattern = handle_pattern(lattice, handle_at(lattice, highlight.point).handle);
    for (int i = 0; i < pattern.count; i++) {
        Point point = lattice_point(lattice, pattern.points[i].index);
        Stroke tie = {.colour = colour_fade(colour_hex(0xffffff), 0.45 * highlight.share * knobs->opacity),
                      .width = 1.1,
                      .dash = carried(lattice, highlight, point) < 0 ? 0.2 : 0};
        if (!same_point(point, highlight.point) && lattice_point_is_solid(lattice, point))
            markers_line(markers, knob_place(lattice, highlight.point), knob_place(lattice, point), tie);
    }
}

void knobs_draw(const Knobs *knobs, const KnobSource *source, Markers *markers) {
    if (knobs->opacity < 0.01)
        return;
    draw_ties(knobs, source->lattice, markers);
    Span span = span_of(knobs, source->lattice);
    for (int row = span.first.row; row <= span.last.row; row++)
        for (int column = span.first.column; column <= span.last.column; column++)
            draw_knob(knobs, source, (Point){column, row}, markers);
}

bool knobs_pick(const Knobs *knobs, const KnobSource *source, const Camera *camera, Spot pointer, double reach,
                Point *point) {
    // Measured from the pointer's ray, which spares projecting every knob.
    Ray ray = camera_ray(camera, pointer);
    double limit = square(reach * 2 * CAMERA_SPREAD / PICTURE_POINTS), least = limit;
    Span span = span_of(knobs, source->lattice);
    for (int row = span.first.row; row <= span.last.row; row++) {
        for (int column = span.first.column; column <= span.last.column; column++) {
            Point here = {column, row};
            Vec3 away = vec3_sub(knob_place(source->lattice, here), ray.from);
            double along = vec3_dot(away, ray.direction), miss = vec3_dot(away, away) / square(along) - 1;
            if (along > 0 && miss < least && has_knob(source, here) && visibility(knobs, source->lattice, here) > 0.2) {
                least = miss;
                *point = here;
            }
        }
    }
    return least < limit;
}

Vec2 knobs_focus_at(const Lattice *lattice, const Camera *camera, Spot pointer) {
    Ray ray = camera_ray(camera, pointer);
    Vec3 hit;
    bool found = ray_meets_ground(ray, lattice, &hit) || ray_meets_plane(ray, camera->target, (Vec3){0, 1, 0}, &hit);
    return vec3_on_map(found ? hit : camera->target);
}

KnobDrag knob_drag_start(const Camera *camera, Vec3 knob, Spot pointer) {
    double pixels_per_point = camera->height / PICTURE_POINTS;
    Spot here, above;
    camera_project(camera, knob, &here);
    camera_project(camera, vec3_add(knob, (Vec3){0, 0.1, 0}), &above);
    // From afar or from overhead a bar is too short to follow; the pull then stays as fine as at a usual distance.
    double pixels_per_metre = greater((here.y - above.y) / 0.1, 45 * pixels_per_point);
    return (KnobDrag){pointer, pointer, pixels_per_metre, pixels_per_point, 0};
}

double knob_drag_move(KnobDrag *drag, Spot pointer) {
    double strayed = fabs(pointer.x - drag->start.x) / drag->pixels_per_point;
    double fineness = 1 + 4 * smooth_step((strayed - 50) / 150);
    drag->metres += (drag->last.y - pointer.y) / (drag->pixels_per_metre * fineness);
    drag->last = pointer;
    return drag->metres;
}
