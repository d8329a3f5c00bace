#include "solve/compass.h"

#include "base/memory.h"

enum { MOST_CELLS_A_SIDE = 96, SWEEPS = 12 };
#define FINEST_CELL 0.5
#define GAP_TOLL 3.0  // a metre of flight counts as so many of rolling
#define WALL_TOLL 4.0 // metres

// The neighbours that come before a cell in reading order.
static const Point BEFORE[] = {{-1, 0}, {-1, -1}, {0, -1}, {1, -1}};

static Point cell_at(const Compass *compass, Vec2 place) {
    return (Point){(int)clamp(place.x / compass->cell, 0, compass->columns - 1),
                   (int)clamp(place.z / compass->cell, 0, compass->rows - 1)};
}

static Vec2 middle_of(const Compass *compass, Point cell) {
    return (Vec2){(cell.column + 0.5) * compass->cell, (cell.row + 0.5) * compass->cell};
}

static bool is_left_of(Vec2 place, Vec2 from, Vec2 to) {
    return (to.x - from.x) * (place.z - from.z) > (to.z - from.z) * (place.x - from.x);
}

static double toll(const Course *course, Vec2 from, Vec2 to) {
    const Lattice *lattice = &course->level->lattice;
    double length = vec2_distance(from, to);
    if (!lattice_covers(lattice, from) || !lattice_covers(lattice, to))
        length *= GAP_TOLL;
    int tile = course_cell(course, from);
    for (int i = course->near_walls.starts[tile]; i < course->near_walls.starts[tile + 1]; i++) {
        const Wall *wall = &course->walls[course->near_walls.items[i]];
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

static int link_cells(const Compass *compass, const Course *course, Link *links) {
    int count = 0;
    for (Point cell = {0, 0}; cell.row < compass->rows; cell.row++) {
        for (cell.column = 0; cell.column < compass->columns; cell.column++) {
            for (int i = 0; i < COUNT_OF(BEFORE); i++) {
                Point other = {cell.column + BEFORE[i].column, cell.row + BEFORE[i].row};
                if (other.column >= 0 && other.column < compass->columns && other.row >= 0)
                    links[count++] =
                        (Link){cell.row * compass->columns + cell.column, other.row * compass->columns + other.column,
                               toll(course, middle_of(compass, cell), middle_of(compass, other))};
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

Compass compass_make(const Course *course) {
    const Lattice *lattice = &course->level->lattice;
    double wide = lattice->wide * lattice->tile_size, deep = lattice->deep * lattice->tile_size;
    Compass compass = {.cup = course->level->cup,
                       .cell = greater(FINEST_CELL, greater(wide, deep) / MOST_CELLS_A_SIDE)};
    compass.columns = (int)ceil(wide / compass.cell);
    compass.rows = (int)ceil(deep / compass.cell);
    int cells = compass.columns * compass.rows;
    Point cup = cell_at(&compass, compass.cup);
    compass.detours = NEW(double, cells);
    for (int i = 0; i < cells; i++)
        compass.detours[i] = i == cup.row * compass.columns + cup.column ? 0 : INFINITY;

    Link *links = NEW(Link, cells * COUNT_OF(BEFORE));
    spread(compass.detours, links, link_cells(&compass, course, links));
    free(links);

    for (int i = 0; i < cells; i++) {
        int east = abs(i % compass.columns - cup.column), south = abs(i / compass.columns - cup.row);
        double open = (abs(east - south) + sqrt(2) * int_min(east, south)) * compass.cell;
        compass.detours[i] = greater(compass.detours[i] - open, 0);
    }
    return compass;
}

void compass_free(Compass *compass) {
    free(compass->detours);
    *compass = (Compass){0};
}

double compass_distance(const Compass *compass, Vec2 place) {
    Point cell = cell_at(compass, place);
    return vec2_distance(place, compass->cup) + compass->detours[cell.row * compass->columns + cell.column];
}
