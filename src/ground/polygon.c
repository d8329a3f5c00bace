#include "ground/polygon.h"

#include "base/memory.h"

enum { COLUMNS = 64 };

static int band_at(const Polygon *polygon, double z) {
    return (int)clamp((z - polygon->low.z) * POLYGON_BANDS / greater(polygon->high.z - polygon->low.z, 1e-9), 0,
                      POLYGON_BANDS - 1);
}

static int column_at(const Polygon *polygon, double x) {
    return (int)clamp((x - polygon->low.x) * COLUMNS / greater(polygon->high.x - polygon->low.x, 1e-9), 0, COLUMNS - 1);
}

static bool has_odd_sides_east(const Polygon *polygon, int band, Vec2 place) {
    bool is_odd = false;
    for (int i = polygon->starts[band]; i < polygon->starts[band + 1]; i++) {
        const Segment *side = &polygon->sides.items[polygon->banded[i]];
        bool runs_south = side->to.z > place.z;
        if ((side->from.z > place.z) != runs_south && (side_of_line(side->from, side->to, place) > 0) == runs_south)
            is_odd = !is_odd;
    }
    return is_odd;
}

static void mark_columns(Polygon *polygon, int band) {
    for (int i = polygon->starts[band]; i < polygon->starts[band + 1]; i++) {
        const Segment *side = &polygon->sides.items[polygon->banded[i]];
        int first = column_at(polygon, lesser(side->from.x, side->to.x));
        int last = column_at(polygon, greater(side->from.x, side->to.x));
        polygon->crossed[band] |= (UINT64_MAX << first) & (UINT64_MAX >> (COLUMNS - 1 - last));
    }
    bool is_inside = false;
    for (int column = 1; column < COLUMNS; column++) {
        if (polygon->crossed[band] >> column & 1)
            continue;
        Vec2 middle = {lerp(polygon->low.x, polygon->high.x, (column + 0.5) / COLUMNS),
                       lerp(polygon->low.z, polygon->high.z, (band + 0.5) / POLYGON_BANDS)};
        if (polygon->crossed[band] >> (column - 1) & 1) // else it is as the column before
            is_inside = has_odd_sides_east(polygon, band, middle);
        polygon->inside[band] |= (uint64_t)is_inside << column;
    }
}

static void sort_into_bands(Polygon *polygon) {
    polygon->low = (Vec2){INFINITY, INFINITY};
    polygon->high = (Vec2){-INFINITY, -INFINITY};
    for (int i = 0; i < polygon->sides.count; i++) {
        Vec2 corner = polygon->sides.items[i].from;
        polygon->low = (Vec2){lesser(polygon->low.x, corner.x), lesser(polygon->low.z, corner.z)};
        polygon->high = (Vec2){greater(polygon->high.x, corner.x), greater(polygon->high.z, corner.z)};
    }
    polygon->starts = NEW(int, POLYGON_BANDS + 1);
    int count = 0;
    int capacity = 0;
    for (int band = 0; band < POLYGON_BANDS; band++) {
        polygon->banded = memory_reserve(polygon->banded, &capacity, count + polygon->sides.count, sizeof(int));
        for (int i = 0; i < polygon->sides.count; i++) {
            const Segment *side = &polygon->sides.items[i];
            if (band_at(polygon, lesser(side->from.z, side->to.z)) <= band &&
                band_at(polygon, greater(side->from.z, side->to.z)) >= band)
                polygon->banded[count++] = i;
        }
        polygon->starts[band + 1] = count;
        mark_columns(polygon, band);
    }
}

// Negative while the sides run counter-clockwise.
double polygon_area(const Polygon *polygon) {
    double twice = 0;
    for (int i = 0; i < polygon->sides.count; i++)
        twice += side_of_line((Vec2){0, 0}, polygon->sides.items[i].from, polygon->sides.items[i].to);
    return twice / 2;
}

static Segments reversed(const Segments *sides) {
    Segments result = {0};
    for (int i = sides->count - 1; i >= 0; i--) {
        const Segment *side = &sides->items[i];
        segments_add(&result, (Segment){side->to, side->from, vec2_scale(side->to_tangent, -1),
                                        vec2_scale(side->from_tangent, -1)});
    }
    return result;
}

Polygon polygon_make(Places places, bool smooth) {
    Polygon polygon = {0};
    if (places.count == 0)
        return polygon;
    segments_add_curve(&polygon.sides, places, true, smooth);
    if (polygon_area(&polygon) < 0) {
        Segments clockwise = reversed(&polygon.sides);
        segments_free(&polygon.sides);
        polygon.sides = clockwise;
    }
    sort_into_bands(&polygon);
    return polygon;
}

Polygon polygon_copy(const Polygon *polygon) {
    Polygon copy = *polygon;
    if (polygon->sides.count > 0) {
        copy.sides.items = memory_copy(polygon->sides.items, (size_t)polygon->sides.count, sizeof(Segment));
        copy.sides.capacity = polygon->sides.count;
        copy.starts = memory_copy(polygon->starts, POLYGON_BANDS + 1, sizeof(int));
        copy.banded = memory_copy(polygon->banded, (size_t)polygon->starts[POLYGON_BANDS], sizeof(int));
    }
    return copy;
}

void polygon_free(Polygon *polygon) {
    segments_free(&polygon->sides);
    free(polygon->starts);
    free(polygon->banded);
    *polygon = (Polygon){0};
}

bool polygon_holds(const Polygon *polygon, Vec2 place) {
    if (!(place.x > polygon->low.x && place.x < polygon->high.x && place.z > polygon->low.z &&
          place.z < polygon->high.z))
        return false;
    int band = band_at(polygon, place.z);
    int column = column_at(polygon, place.x);
    if (polygon->crossed[band] >> column & 1)
        return has_odd_sides_east(polygon, band, place);
    return polygon->inside[band] >> column & 1;
}
