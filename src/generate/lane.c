#include "generate/lane.h"

#include "base/memory.h"

#define SHORE_ROOM 1.0 // from the island's usual shore to the end of the map

// Which way the lane turns at each goal.
static const int SHAPES[][MAX_LANE_GOALS] = {
    {1, -1, 1, -1}, // a slalom
    {1, 1, 1, -1},  // a horseshoe
    {1, 1, -1, -1}, // an S
    {1, -1, -1, -1} // a hook
};

Vec2 place_rounded(Vec2 place) {
    return (Vec2){round(place.x * 10) / 10, round(place.z * 10) / 10};
}

static Vec2 along_heading(Vec2 heading, double ahead, double right) {
    return (Vec2){heading.x * ahead - heading.z * right, heading.z * ahead + heading.x * right};
}

Vec2 place_from(Vec2 place, Vec2 heading, double ahead, double right) {
    return place_rounded(vec2_add(place, along_heading(heading, ahead, right)));
}

static Vec2 turned(Vec2 heading, double tangent) {
    return vec2_unit(along_heading(heading, 1, tangent));
}

// Turns it about the tee, so that it lies across the screen.
static void lay_across(Lane *lane, Random *random) {
    Vec2 chord = vec2_unit(lane->stops[lane->count - 1]);
    Vec2 turn = turned((Vec2){chord.x, -chord.z}, random_real(random, -0.45, 0.45));
    if (random_chance(random, 0.3))
        turn = vec2_scale(turn, -1);
    for (int i = 0; i < lane->count; i++) {
        lane->stops[i] = along_heading(turn, lane->stops[i].x, lane->stops[i].z);
        lane->headings[i] = along_heading(turn, lane->headings[i].x, lane->headings[i].z);
    }
}

// The middle of the first tile that is at least so far from the edge of the map.
static double mid_tile_past(double metres) {
    return (ceil(metres / LANE_TILE_SIZE - 0.5) + 0.5) * LANE_TILE_SIZE;
}

// The tee goes in mid-tile, as ground along a seam has no cross slope to steer by.
static void fit_map(Lane *lane) {
    Vec2 low = {0};
    Vec2 high = {0};
    for (const Vec2 *stop = lane->stops; stop < lane->stops + lane->count; stop++) {
        low = (Vec2){lesser(low.x, stop->x), lesser(low.z, stop->z)};
        high = (Vec2){greater(high.x, stop->x), greater(high.z, stop->z)};
    }
    double margin = lane->room + SHORE_ROOM;
    Vec2 tee = {mid_tile_past(margin - low.x), mid_tile_past(margin - low.z)};
    lane->wide = (int)ceil((tee.x + high.x + margin) / LANE_TILE_SIZE);
    lane->deep = (int)ceil((tee.z + high.z + margin) / LANE_TILE_SIZE);
    for (Vec2 *stop = lane->stops; stop < lane->stops + lane->count; stop++)
        *stop = place_rounded(vec2_add(*stop, tee));
}

Lane lane_draw(int goals, double sharpness, Random *random) {
    Lane lane = {.count = goals + 2, .room = random_real(random, 2.8, 3.7)};
    const int *shape = SHAPES[random_int(random, 0, COUNT_OF(SHAPES) - 1)];
    double side = random_chance(random, 0.5) ? 1 : -1;
    Vec2 leg = {1, 0};
    lane.headings[0] = turned(leg, side * shape[0] * (shape[0] == shape[1] ? -0.3 : 0.3));
    for (int i = 1; i < lane.count; i++) {
        lane.stops[i] = vec2_add_scaled(lane.stops[i - 1], leg, random_real(random, 4.2, 5.2));
        Vec2 next = i <= goals ? turned(leg, side * shape[i - 1] * sharpness * random_real(random, 0.8, 1.25)) : leg;
        lane.headings[i] = vec2_unit(vec2_add(leg, next));
        leg = next;
    }
    lay_across(&lane, random);
    fit_map(&lane);
    return lane;
}

double lane_length(const Lane *lane) {
    double length = 0;
    for (int i = 1; i < lane->count; i++)
        length += vec2_distance(lane->stops[i - 1], lane->stops[i]);
    return length;
}

double lane_distance(const Lane *lane, Vec2 place) {
    double least = INFINITY;
    for (int i = 1; i < lane->count; i++)
        least = lesser(least, vec2_distance(place, vec2_nearest_on_segment(place, lane->stops[i - 1], lane->stops[i])));
    return least;
}

// A mean over the legs, in which the nearest counts for most.
double lane_progress(const Lane *lane, Vec2 place) {
    double before = 0;
    double sum = 0;
    double weights = 0;
    for (int i = 1; i < lane->count; i++) {
        Vec2 nearest = vec2_nearest_on_segment(place, lane->stops[i - 1], lane->stops[i]);
        double weight = 1 / square(square(1 + vec2_distance(place, nearest)));
        sum += weight * (before + vec2_distance(lane->stops[i - 1], nearest));
        weights += weight;
        before += vec2_distance(lane->stops[i - 1], lane->stops[i]);
    }
    return sum / weights;
}
