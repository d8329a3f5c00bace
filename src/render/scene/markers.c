#include "render/scene/markers.h"

#include "ground/surface.h"

enum { MOST_POINTS = 64, MOST_DASHES = 64 }; // of a line on the ground; in one segment
#define HOVER 0.04                           // metres over the ground

#define RAISED colour_hex(0xffd98a)
#define LOWERED colour_hex(0x9fdcff)

static void add_segment(Markers *markers, Vec3 from, Vec3 to, double width, Colour colour) {
    sprites_edged_line(&markers->lines, &markers->view, from, to,
                       width * viewpoint_metres_per_point(&markers->view, from), colour);
}

// `done` is how many metres of the path came before.
static void add_dashes(Markers *markers, Vec3 from, Vec3 to, double done, Stroke stroke) {
    double length = vec3_distance(from, to);
    if (stroke.dash <= 0 || length > MOST_DASHES * stroke.dash) {
        add_segment(markers, from, to, stroke.width, stroke.colour);
        return;
    }
    double phase = (done - stroke.travel) / stroke.dash, first = (floor(phase) - phase) * stroke.dash;
    for (int i = 0; first + i * stroke.dash < length; i++) {
        double begins = greater(first + i * stroke.dash, 0), ends = lesser(first + (i + 0.6) * stroke.dash, length);
        if (ends > begins)
            add_segment(markers, vec3_lerp(from, to, begins / length), vec3_lerp(from, to, ends / length), stroke.width,
                        stroke.colour);
    }
}

static void add_arrowhead(Markers *markers, Vec3 from, Vec3 tip, Stroke stroke) {
    double size = (3 + 2.2 * stroke.width) * viewpoint_metres_per_point(&markers->view, tip);
    Vec3 up = vec3_scale(vec3_unit(vec3_flatten(vec3_sub(tip, from), markers->view.axes.forward)), size);
    sprites_add(&markers->lines, SPRITE_CHEVRON, vec3_add_scaled(tip, up, -0.2),
                vec3_cross(markers->view.axes.forward, up), up, stroke.colour);
}

void markers_path(Markers *markers, const Vec3 *places, int count, Stroke stroke) {
    double length = 0, done = 0;
    for (int i = 1; i < count && stroke.tail > 0; i++)
        length += vec3_distance(places[i - 1], places[i]);
    for (int i = 1, from = 0; i < count; i++) {
        double step = vec3_distance(places[from], places[i]);
        if (step < 5 * viewpoint_metres_per_point(&markers->view, places[i]) && i < count - 1)
            continue; // too short to be worth its triangles
        Stroke faded = stroke;
        if (stroke.tail > 0)
            faded.colour = colour_fade(stroke.colour, clamp((length - done) / stroke.tail, 0, 1));
        add_dashes(markers, places[from], places[i], done, faded);
        done += step;
        from = i;
    }
    if (stroke.arrow && count > 1)
        add_arrowhead(markers, places[count - 2], places[count - 1], stroke);
}

void markers_line(Markers *markers, Vec3 from, Vec3 to, Stroke stroke) {
    markers_path(markers, (Vec3[]){from, to}, 2, stroke);
}

static Vec3 over(const Lattice *ground, Vec2 place) {
    return vec2_at_height(place, surface_height(ground, place) + HOVER);
}

void markers_ground_line(Markers *markers, const Lattice *ground, Vec2 from, Vec2 to, Stroke stroke) {
    Vec3 places[MOST_POINTS];
    int count = (int)clamp(2 + 2 * vec2_distance(from, to), 2, MOST_POINTS);
    for (int i = 0; i < count; i++)
        places[i] = over(ground, vec2_add_scaled(from, vec2_sub(to, from), (double)i / (count - 1)));
    markers_path(markers, places, count, stroke);
}

void markers_ground_ring(Markers *markers, const Lattice *ground, Vec2 centre, double radius, Stroke stroke) {
    Vec3 places[MOST_POINTS];
    int count = (int)clamp(14 + 9 * radius, 14, MOST_POINTS);
    for (int i = 0; i < count; i++)
        places[i] =
            over(ground, vec2_add_scaled(centre, (Vec2){sin(2 * PI * i / (count - 1)), -cos(2 * PI * i / (count - 1))},
                                         radius));
    markers_path(markers, places, count, stroke);
}

void markers_badge(Markers *markers, Vec3 at, Sprite sprite, double size, Colour colour) {
    sprites_face(&markers->badges, &markers->view, sprite, at,
                 0.62 * size * viewpoint_metres_per_point(&markers->view, at), colour);
}

void markers_bead(Markers *markers, Vec3 at, double size, Colour colour) {
    markers_badge(markers, at, SPRITE_CIRCLE, size, colour);
}

void markers_ghost(Markers *markers, Vec3 centre, double radius, Colour colour) {
    sprites_face(&markers->badges, &markers->view, SPRITE_BUBBLE, centre, 1.08 * radius, colour);
}

static Colour knob_colour(PointKind kind) {
    static const Colour COLOURS[] = {[POINT_SINGLE] = HEX(0x4a4f6e),
                                     [POINT_SHARED] = HEX(0x45a8ff),
                                     [POINT_GLUED] = HEX(0xff5548),
                                     [POINT_SHARED_GLUED] = HEX(0xffd93d)};
    return COLOURS[kind];
}

static void add_bar(Markers *markers, const Knob *knob) {
    const Viewpoint *view = &markers->view;
    double point = viewpoint_metres_per_point(view, knob->at), heights[] = {knob->low, knob->high, knob->start};
    Colour colour = colour_fade(colour_hex(0xffffff), knob->bar * knob->opacity);
    Vec2 place = vec3_on_map(knob->at);
    sprites_line(&markers->badges, view, vec2_at_height(place, knob->low), vec2_at_height(place, knob->high),
                 (1.6 + knob->selected) * point, colour);
    // How far it has been moved.
    sprites_line(&markers->badges, view, vec2_at_height(place, knob->start), knob->at, 4 * point,
                 colour_fade(knob->at.y > knob->start ? RAISED : LOWERED, knob->opacity));
    for (int i = 0; i < COUNT_OF(heights); i++) {
        Vec3 middle = vec2_at_height(place, heights[i]),
             half = vec3_scale(view->axes.right, (i == 2 ? 7 : 3.5) * point);
        sprites_line(&markers->badges, view, vec3_sub(middle, half), vec3_add(middle, half), 2 * point, colour);
    }
}

void markers_knob(Markers *markers, const Knob *knob) {
    double size = (knob->fixed ? 0.55 : 1) * knob->size + 2 * knob->lit + 6 * knob->selected,
           glow = greater(0.7 * knob->lit, knob->selected);
    Colour colour = knob->fixed ? colour_hex(0xb4b8c8) : knob_colour(knob->kind);
    if (knob->low != knob->high && knob->bar > 0.01)
        add_bar(markers, knob);
    markers_badge(markers, knob->at, SPRITE_GLOW, 2.3 * size, colour_fade(colour_hex(0xffffff), glow * knob->opacity));
    if (knob->kind == POINT_SINGLE && !knob->fixed) // a dark knob needs a light rim
        markers_badge(markers, knob->at, SPRITE_DISC, 0.98 * size,
                      colour_fade(colour_hex(0xffffff), 0.9 * knob->opacity));
    markers_badge(markers, knob->at, (Sprite)knob->kind, size, colour_fade(colour, knob->opacity));
}

void markers_draw(Markers *markers, const Viewpoint *view) {
    sprites_draw(&markers->lines, view, DRAW_OVERLAY, 0.3);
    sprites_draw(&markers->lines, view, DRAW_BLENDED, 1);
    sprites_draw(&markers->badges, view, DRAW_OVERLAY, 1);
    markers->lines.count = markers->badges.count = 0;
}

void markers_free(Markers *markers) {
    sprites_free(&markers->lines);
    sprites_free(&markers->badges);
}
