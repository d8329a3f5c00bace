#include "generate/generated_ground.h"

#include "ground/handle.h"
#include "ground/surface.h"
#include "level/thing_types.h"

#include <stdlib.h>
#include <string.h>

enum { DEGREE = 3, KNOLLS = 3 };
#define KNOLL_RADIUS 2.8
#define INNER_ROOM 2.9 // inside a bend, where more would make the shore cross itself
#define POND_DEPTH 0.6
#define POND_RADIUS 1.7

static double to_centimetres(double metres) {
    return round(metres * 100) / 100;
}

typedef struct Knoll {
    Vec2 at;
    double height;
} Knoll;

static Knoll pick_knoll(const Lane *lane, Random *random) {
    int stop = random_int(random, 1, lane->count - 1);
    double aside = (lane->room + 0.4) * (random_chance(random, 0.5) ? 1 : -1);
    double ahead = random_real(random, -2, 0.5);
    Vec2 place = place_from(lane->stops[stop], lane->headings[stop], ahead, aside);
    return (Knoll){place, lane_distance(lane, place) > KNOLL_RADIUS ? random_real(random, 0.5, 1.1) : 0};
}

// It falls along the lane, which lies in a shallow valley or on a low ridge, with knolls by the shore.
static void shape_ground(Lattice *lattice, const Lane *lane, Random *random) {
    double fall = random_real(random, 0.04, 0.055);
    double valley = random_real(random, -0.1, 0.25);
    Knoll knolls[KNOLLS];
    for (int i = 0; i < KNOLLS; i++)
        knolls[i] = pick_knoll(lane, random);
    for (int i = 0; i < lattice_count(lattice); i++) {
        Vec2 place = lattice_place(lattice, lattice_point(lattice, i));
        double rise = 0;
        for (const Knoll *knoll = knolls; knoll < knolls + KNOLLS; knoll++)
            rise = greater(rise,
                           knoll->height * smooth_step(greater(1 - vec2_distance(place, knoll->at) / KNOLL_RADIUS, 0)));
        rise += valley * smooth_step(lesser(lane_distance(lane, place) / 4, 1));
        lattice->heights[i] = to_centimetres(fall * (lane_length(lane) - lane_progress(lane, place)) + rise);
    }
    lattice_glue(lattice);
}

static void add_shore(Level *level, const Lane *lane, int stop, double ahead, double right) {
    places_insert(&level->outline, level->outline.count,
                  place_from(lane->stops[stop], lane->headings[stop], ahead, right));
}

// Whether the lane turns toward that side there: -1 for the left, 1 for the right.
static bool turns_toward(const Lane *lane, int stop, int side) {
    Vec2 aside = place_from(lane->stops[stop], lane->headings[stop], 0, side * lane->room);
    return lane_distance(lane, aside) < 0.96 * lane->room;
}

// Down the left of the lane, round the cup, and back up the right.
static void draw_outline(Level *level, const Lane *lane, Random *random) {
    int last = lane->count - 1;
    for (int side = -1; side <= 1; side += 2) {
        add_shore(level, lane, side < 0 ? 0 : last, side < 0 ? -1.8 : 2.9, 0);
        for (int step = 0; step <= last; step++) {
            int stop = side < 0 ? step : last - step;
            double room = lane->room + random_real(random, -0.3, 0.6);
            if (stop == 0)
                room *= 0.65;
            else if (turns_toward(lane, stop, side))
                room = lesser(room, INNER_ROOM);
            add_shore(level, lane, stop, stop == last ? 0.6 : 0, side * room);
        }
    }
    level_apply_outline(level);
}

static void raise_for_good(Lattice *lattice, int handle, double metres) {
    Pattern pattern = handle_pattern(lattice, handle);
    for (int i = 0; i < pattern.count; i++) {
        double *height = &lattice->heights[pattern.points[i].index];
        *height = to_centimetres(*height + metres);
    }
    lattice_glue(lattice);
}

// Sinks the corner for good, and fills the hollow.
static void dig_pond(Level *level, int handle) {
    Lattice *lattice = &level->lattice;
    raise_for_good(lattice, handle, -POND_DEPTH);
    level->ranges[handle] = (Range){0, 0};
    Area *pond = things_add(level, THING_SURFACE);
    pond->kind = SURFACE_POND;
    pond->at = lattice_place(lattice, lattice_point(lattice, handle));
    pond->radius = POND_RADIUS;
    pond->level = to_centimetres(surface_height(lattice, pond->at) + 0.3 * POND_DEPTH);
}

// Returns the handle of one that suits a pond, or -1.
static int free_corners(Level *level, const Lane *lane, Random *random) {
    const Lattice *lattice = &level->lattice;
    level->range = (Range){0, 0};
    for (int handle = 0; handle < lattice_count(lattice); handle++)
        level->ranges[handle] = level->range;
    int pond = -1;
    int suitable = 0;
    for (Point point = {0, DEGREE}; point.row < lattice->rows - 1; point.row += DEGREE) {
        for (point.column = DEGREE; point.column < lattice->columns - 1; point.column += DEGREE) {
            Vec2 place = lattice_place(lattice, point);
            if (!lattice_has_room(lattice, place, 0.1))
                continue;
            level->ranges[lattice_index(lattice, point)] = USUAL_RANGE;
            if (lane_distance(lane, place) > 2.1 && vec2_distance(place, lane->stops[0]) > 5 &&
                vec2_distance(place, lane->stops[lane->count - 1]) > 4 && lattice_has_room(lattice, place, 0.8) &&
                random_int(random, 0, suitable++) == 0)
                pond = lattice_index(lattice, point);
        }
    }
    return pond;
}

Level generate_ground(const Lane *lane, bool wants_pond, Random *random) {
    Lattice lattice = lattice_make(lane->wide, lane->deep, DEGREE, LANE_TILE_SIZE);
    shape_ground(&lattice, lane, random);
    Level level = level_make(lattice);
    draw_outline(&level, lane, random);
    int pond = free_corners(&level, lane, random);
    if (wants_pond && pond >= 0)
        dig_pond(&level, pond);
    level.tees[0].at = lane->stops[0];
    level.tees[0].velocity = place_rounded(vec2_scale(lane->headings[0], random_real(random, 3, 3.5)));
    level.cups[0].at = lane->stops[lane->count - 1];
    return level;
}

void generate_built_in_moves(Level *level, int moves_left) {
    Moves *solution = &level->solution;
    while (solution->count > moves_left) {
        Move *smallest = solution->items;
        for (int i = 0; i < solution->count; i++) {
            Move *move = &solution->items[i];
            if (abs(move->centimetres) < abs(smallest->centimetres))
                smallest = move;
        }
        raise_for_good(&level->lattice, lattice_index(&level->lattice, smallest->point), smallest->centimetres / 100.0);
        solution->count--;
        memmove(smallest, smallest + 1, sizeof *smallest * (size_t)(solution->items + solution->count - smallest));
    }
}
