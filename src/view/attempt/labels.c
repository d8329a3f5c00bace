#include "view/attempt/labels.h"

#include <stdio.h>

enum { PLATE_HEIGHT = 24, ICON_ROOM = 18, RINGS = 3, FIRST_GAP = 15, RING_GAP = 20 };

// The sides of its place on which a plate is tried, best first.
static const Spot SIDES[] = {{0, -1}, {1, -1}, {-1, -1}, {1, 0}, {-1, 0}, {0, 1}, {1, 1}, {-1, 1}};

static bool locate(const Labels *labels, Vec3 place, Spot *spot) {
    bool in_front = camera_project(labels->camera, place, spot);
    *spot = canvas_from_pixels(labels->game->canvas, *spot);
    return in_front && rect_holds(canvas_bounds(labels->game->canvas), *spot);
}

static void keep_clear(Labels *labels, Rect rect) {
    if (labels->kept_count < MAX_KEPT_CLEAR)
        labels->kept_clear[labels->kept_count++] = rect;
}

void labels_avoid(Labels *labels, Vec3 place, double size) {
    Spot spot;
    if (locate(labels, place, &spot))
        keep_clear(labels, rect_around(spot, size, size));
}

void labels_keep_clear(Labels *labels, Vec3 place, double size) {
    labels_avoid(labels, place, size);
    labels->places_count = labels->kept_count;
}

static double shared_area(Rect a, Rect b) {
    double wide = lesser(a.x + a.w, b.x + b.w) - greater(a.x, b.x);
    double high = lesser(a.y + a.h, b.y + b.h) - greater(a.y, b.y);
    return wide > 0 && high > 0 ? wide * high : 0;
}

bool labels_hidden_by(const Labels *labels, Rect panel) {
    for (int i = 0; i < labels->places_count; i++)
        if (rect_holds(panel, rect_middle(labels->kept_clear[i])))
            return true;
    return false;
}

// How much of a plate lies on what is kept clear, or outside the room.
static double clash_of(const Labels *labels, Rect plate) {
    double area = greater(plate.w * plate.h - shared_area(plate, labels->room) - 1, 0);
    for (int i = 0; i < labels->kept_count; i++)
        area += shared_area(plate, labels->kept_clear[i]);
    return area;
}

// The step from a place to the middle of its plate.
static Spot find_room(const Labels *labels, Spot place, double width) {
    Spot best = {0};
    double least = INFINITY;
    for (int i = 0; i < RINGS * COUNT_OF(SIDES) && least > 0; i++) {
        Spot side = SIDES[i % COUNT_OF(SIDES)];
        int ring = i / COUNT_OF(SIDES);
        double gap = (FIRST_GAP + RING_GAP * ring) / hypot(side.x, side.y);
        Spot step = {side.x * (gap + width / 2), side.y * (gap + PLATE_HEIGHT / 2.0)};
        double clash = clash_of(labels, rect_around((Spot){place.x + step.x, place.y + step.y}, width, PLATE_HEIGHT));
        if (clash < least) {
            least = clash;
            best = step;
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

void label_draw_at(Canvas *canvas, Spot middle, Label label) {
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
    keep_clear(labels, rect_inset(goal, -2, -2));

    Spot middle = {place.x + glide(ui, label, 'x', step.x), place.y + glide(ui, label, 'y', step.y)};
    Spot edge = {clamp(place.x, middle.x - width / 2 + 8, middle.x + width / 2 - 8),
                 clamp(place.y, middle.y - PLATE_HEIGHT / 2.0 + 4, middle.y + PLATE_HEIGHT / 2.0 - 4)};
    double share = lesser(9 / greater(hypot(edge.x - place.x, edge.y - place.y), 1), 1);
    canvas_line(canvas, (Spot){lerp(place.x, edge.x, share), lerp(place.y, edge.y, share)}, edge, 1.5,
                colour_fade(UI_NIGHT, 0.8 * label.colour.a));
    label_draw_at(canvas, middle, label);
}
