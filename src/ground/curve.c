#include "ground/curve.h"

#include "base/memory.h"

#include <string.h>

#define MOST_SAG 0.002 // metres between a segment and its curve
#define MOST_TURN 0.12 // radians from one segment to the next

Places places_copy(Places places) {
    return (Places){memory_copy(places.items, (size_t)places.count, sizeof(Vec2)), places.count};
}

void places_insert(Places *places, int index, Vec2 place) {
    places->items = memory_resize(places->items, (size_t)places->count + 1, sizeof(Vec2));
    memmove(places->items + index + 1, places->items + index, (size_t)(places->count - index) * sizeof(Vec2));
    places->items[index] = place;
    places->count++;
}

void places_remove(Places *places, int index) {
    places->count--;
    memmove(places->items + index, places->items + index + 1, (size_t)(places->count - index) * sizeof(Vec2));
}

static bool is_same_place(Vec2 a, Vec2 b) {
    return vec2_distance_squared(a, b) < square(1e-6);
}

bool places_form_loop(Places places) {
    return places.count > 3 && is_same_place(places.items[0], places.items[places.count - 1]);
}

void segments_add(Segments *segments, Segment segment) {
    segments->items = memory_reserve(segments->items, &segments->capacity, segments->count + 1, sizeof(Segment));
    segments->items[segments->count++] = segment;
}

void segments_free(Segments *segments) {
    free(segments->items);
    *segments = (Segments){0};
}

// The curve from one place to the next: a cubic with these ends, and these derivatives at them.
typedef struct Span {
    Vec2 from, to;
    Vec2 leaving, arriving;
} Span;

// The derivative at `here` of the span toward `next`. It has the length that draws a circle through even places, and
// is shorter beside a short span, so that a long one does not bulge.
static Vec2 derivative_at(Vec2 before, Vec2 here, Vec2 next) {
    Vec2 way_in = vec2_unit(vec2_sub(here, before));
    Vec2 way_out = vec2_unit(vec2_sub(next, here));
    double length_in = vec2_distance(before, here);
    double length_out = vec2_distance(here, next);
    Vec2 tangent = vec2_unit(vec2_add(way_in, way_out));
    double length = lesser(length_out, sqrt(length_in * length_out));
    return vec2_scale(tangent, length * 2 / (1 + vec2_dot(tangent, way_out)));
}

// At an open end, the span is the mirror image of its other half.
static Vec2 mirrored(Vec2 derivative, Vec2 chord) {
    Vec2 way = vec2_unit(chord);
    return vec2_sub(vec2_scale(way, 2 * vec2_dot(derivative, way)), derivative);
}

static Span span_at(Places places, int index, bool closed) {
    int count = places.count;
    Span span = {.from = places.items[index], .to = places.items[(index + 1) % count]};
    span.leaving = derivative_at(places.items[(index + count - 1) % count], span.from, span.to);
    span.arriving = vec2_scale(derivative_at(places.items[(index + 2) % count], span.to, span.from), -1);
    if (!closed && index == 0)
        span.leaving = mirrored(span.arriving, vec2_sub(span.to, span.from));
    if (!closed && index == count - 2)
        span.arriving = mirrored(span.leaving, vec2_sub(span.to, span.from));
    return span;
}

static Vec2 span_place(Span span, double t) {
    Vec2 place = vec2_add_scaled(span.from, vec2_sub(span.to, span.from), smooth_step(t));
    place = vec2_add_scaled(place, span.leaving, t * square(1 - t));
    return vec2_add_scaled(place, span.arriving, square(t) * (t - 1));
}

static Vec2 span_tangent(Span span, double t) {
    Vec2 derivative = vec2_scale(vec2_sub(span.to, span.from), 6 * t * (1 - t));
    derivative = vec2_add_scaled(derivative, span.leaving, (1 - t) * (1 - 3 * t));
    return vec2_unit(vec2_add_scaled(derivative, span.arriving, t * (3 * t - 2)));
}

static void add_span(Segments *segments, Span span) {
    Vec2 way = vec2_unit(vec2_sub(span.to, span.from));
    double turn = vec2_distance(vec2_unit(span.leaving), way) + vec2_distance(vec2_unit(span.arriving), way);
    double needed = greater(turn / MOST_TURN, sqrt(vec2_distance(span.from, span.to) * turn / (8 * MOST_SAG)));
    int count = (int)clamp(ceil(needed), 1, MAX_SEGMENTS_PER_SPAN);
    for (int i = 0; i < count; i++) {
        double start = (double)i / count;
        double end = (double)(i + 1) / count;
        segments_add(segments, (Segment){span_place(span, start), i + 1 == count ? span.to : span_place(span, end),
                                         span_tangent(span, start), span_tangent(span, end)});
    }
}

static Places without_repeats(Places places, bool closed) {
    Places kept = {NEW(Vec2, places.count), 0};
    for (int i = 0; i < places.count; i++)
        if (i == 0 || !is_same_place(places.items[i], kept.items[kept.count - 1]))
            kept.items[kept.count++] = places.items[i];
    while (closed && kept.count > 1 && is_same_place(kept.items[0], kept.items[kept.count - 1]))
        kept.count--;
    return kept;
}

void segments_add_curve(Segments *segments, Places places, bool closed, bool smooth) {
    closed = closed || places_form_loop(places);
    Places corners = without_repeats(places, closed);
    int spans = closed || corners.count == 1 ? corners.count : corners.count - 1;
    for (int i = 0; i < spans; i++) {
        if (smooth && corners.count > 2)
            add_span(segments, span_at(corners, i, closed));
        else
            segments_add(segments, (Segment){.from = corners.items[i], .to = corners.items[(i + 1) % corners.count]});
    }
    free(corners.items);
}

bool segment_is_crossed(Vec2 from, Vec2 to, Vec2 start, Vec2 end, double *share) {
    double before = side_of_line(from, to, start);
    double after = side_of_line(from, to, end);
    if (before == 0 || (before > 0 ? after > 0 : after < 0))
        return false;
    if (side_of_line(start, end, from) * side_of_line(start, end, to) > 0)
        return false;
    *share = before / (before - after);
    return true;
}
