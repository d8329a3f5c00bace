#include "solve/search/detours.h"

#include "base/memory.h"
#include "ground/ground.h"
#include "ground/surface.h"

enum { MOST_CELLS = 4000, MOST_CELLS_IN_ALL = 24000, SWEEPS = 10, WAYS = 4 };
#define FINEST_CELL 0.5
#define GAP_TOLL 10.0 // a metre of flight counts as so many of rolling
#define FORD_TOLL 1.5 // likewise through water, where the knobs can lift the ground out of it
#define WALL_TOLL 8.0 // metres
#define DOOR_TOLL 2.0
#define FAR_AWAY 1e6F
#define NO_DETOUR 0.3

// The neighbours that come before a cell in reading order.
static const Point BEFORE[WAYS] = {{-1, 0}, {-1, -1}, {0, -1}, {1, -1}};

// The way between a cell and one of those neighbours, or to itself where there is none.
typedef struct Link {
    int other;
    float length, toll;
} Link;

static Vec2 middle_of(const Detours *detours, int cell) {
    Point point = {cell % detours->columns, cell / detours->columns};
    return (Vec2){(point.column + 0.5) * detours->cell, (point.row + 0.5) * detours->cell};
}

static void add_wall(const Detours *detours, const WallPiece *piece, Link *links) {
    MapBox box = map_box_around(piece->line.from, piece->line.to, 1.5 * detours->cell);
    int first = detours_cell_at(detours, box.low);
    int last = detours_cell_at(detours, box.high);
    for (int row = first / detours->columns; row <= last / detours->columns; row++) {
        for (int column = first % detours->columns; column <= last % detours->columns; column++) {
            int cell = row * detours->columns + column;
            for (int way = 0; way < WAYS; way++) {
                Link *link = &links[cell * WAYS + way];
                double share;
                if (segment_is_crossed(piece->line.from, piece->line.to, middle_of(detours, cell),
                                       middle_of(detours, link->other), &share))
                    link->toll = (float)greater(link->toll, piece->door >= 0 ? DOOR_TOLL : WALL_TOLL);
            }
        }
    }
}

// Every handle at one end of its range.
static Ground ground_at_limit(const Level *level, bool is_high) {
    Ground ground = ground_make(&level->lattice);
    bool may_be_wet = level->has_water || level->surface_count > 0; // else nobody looks at it
    for (int handle = 0; may_be_wet && handle < lattice_count(&level->lattice); handle++)
        if (handle_at(&level->lattice, lattice_point(&level->lattice, handle)).handle == handle)
            ground_set_offset(&ground, handle, is_high ? level->ranges[handle].high : level->ranges[handle].low);
    return ground;
}

// By cell: what a metre across it counts for.
static double *weigh_cells(const Detours *detours, const Playfield *playfield) {
    const Level *level = playfield->level;
    double *weights = NEW(double, detours->columns * detours->rows);
    Ground high = ground_at_limit(level, true);
    Ground low = ground_at_limit(level, false); // which lifts the twins
    for (int cell = 0; cell < detours->columns * detours->rows; cell++) {
        Vec2 place = middle_of(detours, cell);
        int surface = playfield_surface_at(playfield, place);
        double water = level->has_water ? level->water : -INFINITY;
        if (surface >= 0 && SURFACE_KINDS[level->surfaces[surface].kind].is_water)
            water = greater(water, level->surfaces[surface].level);
        double drowning = water - playfield->rules.ball_radius; // the height of ground on which a ball does
        double highest = greater(surface_height(&high.lattice, place), surface_height(&low.lattice, place));
        if (!lattice_covers(&level->lattice, place) || highest <= drowning)
            weights[cell] = GAP_TOLL;
        else
            weights[cell] = surface_height(&level->lattice, place) > drowning ? 1 : FORD_TOLL;
    }
    ground_free(&high);
    ground_free(&low);
    return weights;
}

static Link *link_cells(const Detours *detours, const Playfield *playfield) {
    int cells = detours->columns * detours->rows;
    Link *links = NEW(Link, cells * WAYS);
    double *weights = weigh_cells(detours, playfield);
    for (int cell = 0; cell < cells; cell++) {
        for (int way = 0; way < WAYS; way++) {
            Point point = {cell % detours->columns + BEFORE[way].column, cell / detours->columns + BEFORE[way].row};
            bool exists = point.column >= 0 && point.column < detours->columns && point.row >= 0;
            int other = exists ? point.row * detours->columns + point.column : cell;
            double length = vec2_distance(middle_of(detours, cell), middle_of(detours, other));
            length *= (weights[cell] + weights[other]) / 2;
            links[cell * WAYS + way] = (Link){.other = other, .length = (float)length};
        }
    }
    free(weights);
    for (int i = 0; i < playfield->walls.count; i++)
        add_wall(detours, &playfield->walls.items[i], links);
    return links;
}

static void shorten(float *distance, float by_another_way) {
    if (by_another_way < *distance)
        *distance = by_another_way;
}

// Sweeps to and fro. Each pair carries the distances round a few more bends, and a maze needs no exact answer.
static void spread(const Detours *detours, const Level *level, const Link *links, float *distances) {
    int count = detours->columns * detours->rows * WAYS;
    for (int sweep = 0; sweep < SWEEPS; sweep++) {
        for (int i = 0; i < count; i++) {
            int index = sweep % 2 ? i : count - 1 - i;
            const Link *link = &links[index];
            shorten(&distances[index / WAYS], distances[link->other] + link->length + link->toll);
            shorten(&distances[link->other], distances[index / WAYS] + link->length + link->toll);
        }
        for (int i = 0; i < level->pipe_count; i++) {
            const Pipe *pipe = &level->pipes[i];
            shorten(&distances[detours_cell_at(detours, pipe->from)], distances[detours_cell_at(detours, pipe->to)]);
        }
    }
}

Detours detours_make(const Playfield *playfield, const Vec2 *destinations, int count) {
    const Lattice *lattice = &playfield->level->lattice;
    double wide = lattice->wide * lattice->tile_size;
    double deep = lattice->deep * lattice->tile_size;
    Detours detours = {.cell =
                           greater(FINEST_CELL, sqrt(wide * deep / int_min(MOST_CELLS, MOST_CELLS_IN_ALL / count)))};
    detours.columns = (int)ceil(wide / detours.cell);
    detours.rows = (int)ceil(deep / detours.cell);
    int cells = detours.columns * detours.rows;
    detours.extra = NEW(float, cells *count);
    detours.distances = NEW(float, cells *count);

    Link *links = link_cells(&detours, playfield);
    for (int layer = 0; layer < count; layer++) {
        float *distances = &detours.distances[(size_t)layer * cells];
        int end = detours_cell_at(&detours, destinations[layer]);
        for (int cell = 0; cell < cells; cell++)
            distances[cell] = cell == end ? 0 : FAR_AWAY;
        spread(&detours, playfield->level, links, distances);
        for (int cell = 0; cell < cells; cell++) {
            int east = abs(cell % detours.columns - end % detours.columns);
            int south = abs(cell / detours.columns - end / detours.columns);
            double open = (abs(east - south) + sqrt(2) * int_min(east, south)) * detours.cell;
            // Next to the destination, a cell's middle may be behind a wall that the ball is not.
            detours.extra[layer * cells + cell] = east <= 1 && south <= 1 ? 0 : (float)(distances[cell] - open);
        }
    }
    free(links);
    return detours;
}

void detours_free(Detours *detours) {
    free(detours->extra);
    free(detours->distances);
    *detours = (Detours){0};
}

// The neighbour that is nearest the destination without being behind a wall, or the cell itself.
static int next_cell(const Detours *detours, const float *distances, int cell) {
    int best = cell;
    int column = cell % detours->columns;
    int row = cell / detours->columns;
    for (int z = int_max(row - 1, 0); z <= int_min(row + 1, detours->rows - 1); z++) {
        for (int x = int_max(column - 1, 0); x <= int_min(column + 1, detours->columns - 1); x++) {
            int other = z * detours->columns + x;
            if (distances[other] < distances[best] && distances[cell] - distances[other] < WALL_TOLL / 2)
                best = other;
        }
    }
    return best;
}

Vec2 detours_corner(const Detours *detours, int destination, Vec2 from) {
    const float *distances = &detours->distances[(size_t)destination * detours->columns * detours->rows];
    int cell = detours_cell_at(detours, from);
    while (fabs(detours_extra(detours, destination, cell)) > NO_DETOUR && next_cell(detours, distances, cell) != cell)
        cell = next_cell(detours, distances, cell);
    return middle_of(detours, cell);
}
