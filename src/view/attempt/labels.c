#include "view/attempt/labels.h"

#include <stdio.h>

#include "ground/surface.h"

enum { PLATE_HEIGHT = 24, ICON_ROOM = 18, RINGS = 5, FIRST_GAP = 15, RING_GAP = 20, LEAST_CUP_ROOM = 30 };

#define VITAL 30.0 // the weight of words and of cups

// The sides of its place on which a plate is tried, best first.
static const Spot SIDES[] = {{0, -1}, {1, -1}, {-1, -1}, {1, 0}, {-1, 0}, {0, 1}, {1, 1}, {-1, 1}};

static bool locate(const Labels *labels, Vec3 place, Spot *spot) {
    bool in_front = camera_project(labels->camera, place, spot);
    *spot = canvas_from_pixels(labels->game->canvas, *spot);
    return in_front && rect_holds(canvas_bounds(labels->game->canvas), *spot);
}

static void keep_rect(Labels *labels, Rect rect, double weight) {
    if (labels->kept_count < MAX_KEPT_CLEAR)
        labels->kept_clear[labels->kept_count++] = (KeptClear){rect, weight};
}

static void keep_place(Labels *labels, Vec3 place, double size, double weight) {
    Spot spot;
    if (locate(labels, place, &spot))
        keep_rect(labels, rect_around(spot, size, size), weight);
}

void labels_avoid_panel(Labels *labels, Rect rect) {
    keep_rect(labels, rect, VITAL);
}

void labels_avoid(Labels *labels, Vec3 place, double size) {
    keep_place(labels, place, size, 1);
}

void labels_keep_clear(Labels *labels, Vec3 place, double size) {
    labels_avoid(labels, place, size);
    labels->places_count = labels->kept_count;
}

void labels_keep_cups_clear(Labels *labels, const Attempt *attempt) {
    const Playfield *playfield = attempt->playfield;
    for (int i = 0; i < playfield->level->cup_count; i++) {
        Vec2 place = attempt->state.cups[i];
        Vec3 cup = vec2_at_height(place, surface_height(&attempt->ground.lattice, place));
        double metre = camera_scale_at(labels->camera, cup) / canvas_pixels_per_unit(labels->game->canvas);
        double size = greater(2.5 * playfield->rules.cup_radius * metre, LEAST_CUP_ROOM);
        keep_place(labels, cup, size, VITAL);
        labels_keep_clear(labels, vec3_add(cup, (Vec3){0, 1.1, 0}), size);
    }
}

static double shared_area(Rect a, Rect b) {
    double wide = lesser(a.x + a.w, b.x + b.w) - greater(a.x, b.x);
    double high = lesser(a.y + a.h, b.y + b.h) - greater(a.y, b.y);
    return wide > 0 && high > 0 ? wide * high : 0;
}

bool labels_hidden_by(const Labels *labels, Rect panel) {
    for (int i = 0; i < labels->places_count; i++)
        if (rect_holds(panel, rect_middle(labels->kept_clear[i].rect)))
            return true;
    return false;
}

// How much of a plate lies on what is kept clear.
static double clash_of(const Labels *labels, Rect plate) {
    double area = 0;
    for (int i = 0; i < labels->kept_count; i++)
        area += labels->kept_clear[i].weight * shared_area(plate, labels->kept_clear[i].rect);
    return area;
}

// Of a plate that is `size` long, so that it lies within a stretch of the room.
static double middle_within(double middle, double size, double start, double length) {
    return greater(lesser(middle, start + length - size / 2), start + size / 2);
}

// The step from a place to the middle of its plate.
static Spot find_room(const Labels *labels, Spot place, double width) {
    Rect room = labels->room;
    Spot best = {0};
    double least = INFINITY;
    for (int i = 0; i < RINGS * COUNT_OF(SIDES) && least > 0; i++) {
        Spot side = SIDES[i % COUNT_OF(SIDES)];
        int ring = i / COUNT_OF(SIDES);
        double gap = (FIRST_GAP + RING_GAP * ring) / hypot(side.x, side.y);
        Spot middle = {middle_within(place.x + side.x * (gap + width / 2), width, room.x, room.w),
                       middle_within(place.y + side.y * (gap + PLATE_HEIGHT / 2.0), PLATE_HEIGHT, room.y, room.h)};
        Rect plate = rect_around(middle, width, PLATE_HEIGHT);
        double clash = clash_of(labels, plate) + shared_area(plate, rect_around(place, FIRST_GAP, FIRST_GAP));
        if (clash < least) {
            least = clash;
            best = (Spot){middle.x - place.x, middle.y - place.y};
        }
    }
    return best;
}

static TextStyle style_of(Label label) {
    return text_coloured(text_sized(TEXT_CAPTION, 15),
                         label.filled ? colour_fade(UI_NIGHT, label.colour.a) : label.colour);
}

static double plate_width(Canvas *canvas, Label label) {
    double width = canvas_text_width(canvas, style_of(label), label.text) + 16;
    return greater(label.icon == ICON_NONE ? width : width + ICON_ROOM, PLATE_HEIGHT);
}

static void draw_plate(Canvas *canvas, Spot middle, Label label) {
    TextStyle style = style_of(label);
    Rect plate = rect_around(middle, plate_width(canvas, label), PLATE_HEIGHT);
    Colour dark = colour_fade(UI_NIGHT, 0.85 * label.colour.a);
    canvas_box(canvas, label.filled ? rect_inset(plate, -1.5, -1.5) : plate, PLATE_HEIGHT, dark);
    if (label.filled)
        canvas_box(canvas, plate, PLATE_HEIGHT, label.colour);
    if (label.icon != ICON_NONE) {
        canvas_icon(canvas, label.icon, (Spot){plate.x + 15, middle.y}, 15, style.colour);
        middle.x += ICON_ROOM / 2.0;
    }
    canvas_text_at(canvas, middle, text_centred(style), label.text);
}

static double glide(Ui *ui, Label label, char axis, double goal) {
    char name[64];
    snprintf(name, sizeof name, "label %s %d %c", label.kind, label.number, axis);
    return ui_ease(ui, name, goal, goal);
}

void labels_add(Labels *labels, Label label) {
    Canvas *canvas = labels->game->canvas;
    Ui *ui = labels->game->ui;
    Spot place;
    if (label.colour.a < 0.02 || !locate(labels, label.at, &place))
        return;
    double width = plate_width(canvas, label);
    Spot step = find_room(labels, place, width);
    Rect goal = rect_around((Spot){place.x + step.x, place.y + step.y}, width, PLATE_HEIGHT);
    // Where knobs leave no room, they show through.
    if (labels_hidden_by(labels, goal))
        label.colour = colour_fade(label.colour, 0.8);
    labels_avoid_panel(labels, rect_inset(goal, -2, -2));

    Spot middle = {place.x + glide(ui, label, 'x', step.x), place.y + glide(ui, label, 'y', step.y)};
    Spot edge = {clamp(place.x, middle.x - width / 2 + 8, middle.x + width / 2 - 8),
                 clamp(place.y, middle.y - PLATE_HEIGHT / 2.0 + 4, middle.y + PLATE_HEIGHT / 2.0 - 4)};
    double share = lesser(9 / greater(hypot(edge.x - place.x, edge.y - place.y), 1), 1);
    canvas_line(canvas, (Spot){lerp(place.x, edge.x, share), lerp(place.y, edge.y, share)}, edge, 1.5,
                colour_fade(UI_NIGHT, 0.8 * label.colour.a));
    draw_plate(canvas, middle, label);
}
