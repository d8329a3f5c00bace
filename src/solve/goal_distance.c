#include "solve/goal_distance.h"

#include "base/memory.h"

enum { MOST_CELLS_A_SIDE = 96, SWEEPS = 12 };
#define FINEST_CELL 0.5
#define GAP_TOLL 3.0  // a metre of flight counts as so many of rolling
#define WALL_TOLL 4.0 // metres

// The neighbours that come before a cell in reading order.
static const Point BEFORE[] = {{-1, 0}, {-1, -1}, {0, -1}, {1, -1}};

static Point cell_at(const GoalDistance *distances, Vec2 place) {
    return (Point){(int)clamp(place.x / distances->cell, 0, distances->columns - 1),
                   (int)clamp(place.z / distances->cell, 0, distances->rows - 1)};
}

static Vec2 middle_of(const GoalDistance *distances, Point cell) {
    return (Vec2){(cell.column + 0.5) * distances->cell, (cell.row + 0.5) * distances->cell};
}

static bool is_left_of(Vec2 place, Vec2 from, Vec2 to) {
    return (to.x - from.x) * (place.z - from.z) > (to.z - from.z) * (place.x - from.x);
}

static double toll(const Playfield *playfield, Vec2 from, Vec2 to) {
    const Lattice *lattice = &playfield->level->lattice;
    double length = vec2_distance(from, to);
    if (!lattice_covers(lattice, from) || !lattice_covers(lattice, to))
        length *= GAP_TOLL;
    int tile = playfield_cell(playfield, from);
    for (int i = playfield->walls.near.starts[tile]; i < playfield->walls.near.starts[tile + 1]; i++) {
        const Segment *wall = &playfield->walls.items[playfield->walls.near.items[i]].line;
        if (is_left_of(from, wall->from, wall->to) != is_left_of(to, wall->from, wall->to) &&
            is_left_of(wall->from, from, to) != is_left_of(wall->to, from, to))
            return length + WALL_TOLL;
    }
    return length;
}

typedef struct Link {
    int a, b;
    double toll;
} Link;

static int link_cells(const GoalDistance *distances, const Playfield *playfield, Link *links) {
    int count = 0;
    for (Point cell = {0, 0}; cell.row < distances->rows; cell.row++) {
        for (cell.column = 0; cell.column < distances->columns; cell.column++) {
            for (int i = 0; i < COUNT_OF(BEFORE); i++) {
                Point other = {cell.column + BEFORE[i].column, cell.row + BEFORE[i].row};
                if (other.column >= 0 && other.column < distances->columns && other.row >= 0)
                    links[count++] = (Link){cell.row * distances->columns + cell.column,
                                            other.row * distances->columns + other.column,
                                            toll(playfield, middle_of(distances, cell), middle_of(distances, other))};
            }
        }
    }
    return count;
}

// Sweeps to and fro. Each pair carries the distances round a few more bends, and a maze needs no exact answer.
static void spread(double *distances, const Link *links, int count) {
    for (int sweep = 0; sweep < SWEEPS; sweep++) {
        for (int i = 0; i < count; i++) {
            const Link *link = &links[sweep % 2 ? i : count - 1 - i];
            distances[link->a] = lesser(distances[link->a], distances[link->b] + link->toll);
            distances[link->b] = lesser(distances[link->b], distances[link->a] + link->toll);
        }
    }
}

GoalDistance goal_distance_make(const Playfield *playfield) {
    const Lattice *lattice = &playfield->level->lattice;
    double wide = lattice->wide * lattice->tile_size, deep = lattice->deep * lattice->tile_size;
    GoalDistance distances = {.cup = playfield->level->cups[0].at,
                              .cell = greater(FINEST_CELL, greater(wide, deep) / MOST_CELLS_A_SIDE)};
    distances.columns = (int)ceil(wide / distances.cell);
    distances.rows = (int)ceil(deep / distances.cell);
    int cells = distances.columns * distances.rows;
    Point cup = cell_at(&distances, distances.cup);
    distances.detours = NEW(double, cells);
    for (int i = 0; i < cells; i++)
        distances.detours[i] = i == cup.row * distances.columns + cup.column ? 0 : INFINITY;

    Link *links = NEW(Link, cells * COUNT_OF(BEFORE));
    spread(distances.detours, links, link_cells(&distances, playfield, links));
    free(links);

    for (int i = 0; i < cells; i++) {
        int east = abs(i % distances.columns - cup.column), south = abs(i / distances.columns - cup.row);
        double open = (abs(east - south) + sqrt(2) * int_min(east, south)) * distances.cell;
        distances.detours[i] = greater(distances.detours[i] - open, 0);
    }
    return distances;
}

void goal_distance_free(GoalDistance *distances) {
    free(distances->detours);
    *distances = (GoalDistance){0};
}

double goal_distance_at(const GoalDistance *distances, Vec2 place) {
    Point cell = cell_at(distances, place);
    return vec2_distance(place, distances->cup) + distances->detours[cell.row * distances->columns + cell.column];
}
