#include "rush/racing_line.h"

#include "base/memory.h"

enum { MOST_POINTS_IN_SEGMENT = 16 };
#define POINT_SPACING 0.25 // metres
#define BEND_BASE 1.5      // metres either way over which a bend is judged

static void add_point(RacingLine *line, Vec2 at) {
    line->points = memory_reserve(line->points, &line->capacity, line->count + 1, sizeof(LinePoint));
    LinePoint *point = &line->points[line->count++];
    *point = (LinePoint){.at = at};
    if (line->count > 1)
        point->along = point[-1].along + vec2_distance(point[-1].at, at);
}

// Empties `places`.
static void add_leg(RacingLine *line, Places *places) {
    Segments segments = {0};
    segments_add_curve(&segments, *places, false, true);
    for (int k = 0; k < segments.count; k++) {
        const Segment *segment = &segments.items[k];
        Vec2 way = vec2_sub(segment->to, segment->from);
        int points = (int)clamp(vec2_length(way) / POINT_SPACING + 0.5, 1, MOST_POINTS_IN_SEGMENT);
        for (int i = 0; i < points; i++)
            add_point(line, vec2_add_scaled(segment->from, way, (double)i / points));
    }
    add_point(line, places->items[places->count - 1]);
    line->points[line->count - 1].ends_leg = true;
    segments_free(&segments);
    free(places->items);
    *places = (Places){0};
}

const Pipe *racing_line_pipe_at(const Level *level, Vec2 place) {
    for (int i = 0; i < level->pipe_count; i++) {
        const Pipe *pipe = &level->pipes[i];
        if (vec2_distance(pipe->from, place) < PIPE_RADIUS)
            return pipe;
    }
    return NULL;
}

const LinePoint *racing_line_ahead(const RacingLine *line, int from, double metres) {
    const LinePoint *point = &line->points[from];
    while (!point->ends_leg && point->along < line->points[from].along + metres)
        point++;
    return point;
}

static const LinePoint *point_behind(const RacingLine *line, int from, double metres) {
    const LinePoint *point = &line->points[from];
    while (point > line->points && !point[-1].ends_leg && point->along > line->points[from].along - metres)
        point--;
    return point;
}

// Of the circle through the point and two others about it.
static double curvature_at(const RacingLine *line, int index) {
    Vec2 before = point_behind(line, index, BEND_BASE)->at;
    Vec2 here = line->points[index].at;
    Vec2 after = racing_line_ahead(line, index, BEND_BASE)->at;
    double sides = vec2_distance(before, here) * vec2_distance(here, after) * vec2_distance(before, after);
    return sides > 0 ? 2 * fabs(side_of_line(before, here, after)) / sides : 0;
}

// From the cup backward, so that each point leaves room to brake for the next.
static void set_speeds(RacingLine *line, Driving driving) {
    line->points[line->count - 1].speed = driving.cup_speed;
    for (int i = line->count - 2; i >= 0; i--) {
        LinePoint *point = &line->points[i];
        double braked = square(point[1].speed) + 2 * driving.braking * (point[1].along - point->along);
        double held = driving.grip / greater(curvature_at(line, i), 1e-6);
        point->speed = lesser(driving.top_speed, sqrt(lesser(braked, held)));
    }
}

static Vec2 nearest_cup(const Level *level, Vec2 place) {
    Vec2 nearest = level->cups[0].at;
    for (int i = 1; i < level->cup_count; i++)
        if (vec2_distance(level->cups[i].at, place) < vec2_distance(nearest, place))
            nearest = level->cups[i].at;
    return nearest;
}

RacingLine racing_line_make(const Level *level, Places route, Driving driving) {
    RacingLine line = {0};
    Places leg = {0};
    places_insert(&leg, 0, level->tees[0].at);
    for (int i = 0; i < route.count; i++) {
        const Pipe *pipe = racing_line_pipe_at(level, route.items[i]);
        places_insert(&leg, leg.count, pipe ? pipe->from : route.items[i]);
        if (pipe) {
            add_leg(&line, &leg);
            places_insert(&leg, 0, pipe->to);
        }
    }
    places_insert(&leg, leg.count, nearest_cup(level, leg.items[leg.count - 1]));
    add_leg(&line, &leg);
    set_speeds(&line, driving);
    return line;
}

void racing_line_free(RacingLine *line) {
    free(line->points);
    *line = (RacingLine){0};
}

static int nearest_between(const RacingLine *line, int first, int last, Vec2 place) {
    int nearest = first;
    for (int i = first + 1; i <= last; i++)
        if (vec2_distance_squared(line->points[i].at, place) < vec2_distance_squared(line->points[nearest].at, place))
            nearest = i;
    return nearest;
}

int racing_line_nearest_ahead(const RacingLine *line, int first, double metres, Vec2 place) {
    return nearest_between(line, first, (int)(racing_line_ahead(line, first, metres) - line->points), place);
}

int racing_line_nearest(const RacingLine *line, int first, Vec2 place) {
    return nearest_between(line, first, line->count - 1, place);
}
