// Places and boxes on a screen: x runs right and y down. A layout is made by cutting strips off a box.
#pragma once

#include <stdbool.h>

typedef struct Spot {
    double x, y;
} Spot;

typedef struct Rect {
    double x, y, w, h;
} Rect;

static inline Spot rect_middle(Rect rect) {
    return (Spot){rect.x + rect.w / 2, rect.y + rect.h / 2};
}

static inline Rect rect_around(Spot middle, double w, double h) {
    return (Rect){middle.x - w / 2, middle.y - h / 2, w, h};
}

static inline Rect rect_centred(Rect within, double w, double h) {
    return rect_around(rect_middle(within), w, h);
}

// Smaller by `x` on the left and on the right, and by `y` above and below.
static inline Rect rect_inset(Rect rect, double x, double y) {
    return (Rect){rect.x + x, rect.y + y, rect.w - 2 * x, rect.h - 2 * y};
}

static inline Rect rect_moved(Rect rect, double x, double y) {
    return (Rect){rect.x + x, rect.y + y, rect.w, rect.h};
}

static inline bool rect_holds(Rect rect, Spot spot) {
    return spot.x >= rect.x && spot.x < rect.x + rect.w && spot.y >= rect.y && spot.y < rect.y + rect.h;
}

// Each returns a strip `size` thick, and takes it and a `gap` off `rect`.
static inline Rect rect_cut_top(Rect *rect, double size, double gap) {
    Rect strip = {rect->x, rect->y, rect->w, size};
    rect->y += size + gap;
    rect->h -= size + gap;
    return strip;
}

static inline Rect rect_cut_bottom(Rect *rect, double size, double gap) {
    Rect strip = {rect->x, rect->y + rect->h - size, rect->w, size};
    rect->h -= size + gap;
    return strip;
}

static inline Rect rect_cut_left(Rect *rect, double size, double gap) {
    Rect strip = {rect->x, rect->y, size, rect->h};
    rect->x += size + gap;
    rect->w -= size + gap;
    return strip;
}

static inline Rect rect_cut_right(Rect *rect, double size, double gap) {
    Rect strip = {rect->x + rect->w - size, rect->y, size, rect->h};
    rect->w -= size + gap;
    return strip;
}

// One of `count` equal columns, `gap` apart.
static inline Rect rect_column(Rect rect, int index, int count, double gap) {
    double w = (rect.w - gap * (count - 1)) / count;
    return (Rect){rect.x + index * (w + gap), rect.y, w, rect.h};
}
