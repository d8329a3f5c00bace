#include "edit/tiles.h"

#include <stdlib.h>

#include "base/memory.h"
#include "edit/heights.h"
#include "edit/selection.h"
#include "level/bounds.h"

#define NEW_SLOPE 0.04 // it keeps a ball at its speed

Level tiles_new_level(void) {
    Level level = level_make(lattice_make(6, 4, 3, 3));
    Lattice *lattice = &level.lattice;
    for (int i = 0; i < lattice_count(lattice); i++) {
        double to_go = lattice->wide * lattice->tile_size - lattice_place(lattice, lattice_point(lattice, i)).x;
        lattice->heights[i] = round_to_int(1000 * NEW_SLOPE * to_go) / 1000.0;
    }
    lattice_glue(lattice);
    heights_free_corners(&level, USUAL_RANGE);
    level.tees[0].at = (Vec2){1.5, 4.5};
    level.tees[0].velocity = (Vec2){3, 0};
    level.cups[0].at = (Vec2){15.5, 7.5};
    level.budget = 80;
    return level;
}

// Whether the inner corners of tiles are free, and all else fixed, as on a new level.
static bool has_free_corners_alone(const Level *level) {
    const Lattice *lattice = &level->lattice;
    for (int i = 0; i < lattice_count(lattice); i++)
        if (handle_exists(lattice, i) &&
            range_is_fixed(level->ranges[i]) == heights_is_inner_corner(lattice, lattice_point(lattice, i)))
            return false;
    return lattice->wide > 1 && lattice->deep > 1;
}

// Where all of a level's things are, to put them back once its lattice has changed.
typedef struct Layout {
    Selection *all;
    Places places;
} Layout;

static Layout layout_of(const Level *level) {
    Layout layout = {.all = NEW(Selection, 1)};
    for (Thing thing = NO_THING; thing_next(level, &thing);)
        selection_set(layout.all, thing, true);
    layout.places = selection_places(layout.all, level);
    return layout;
}

static void layout_restore(Layout layout, Level *level, double scale, Vec2 shift) {
    selection_put(layout.all, level, layout.places, scale, shift);
    level_apply_outline(level);
    free(layout.places.items);
    free(layout.all);
}

static Range range_at(const Level *level, Point point) {
    Grip grip = handle_at(&level->lattice, point);
    return range_seen(level->ranges[grip.handle], grip.sign);
}

// Takes the lattice and the ranges over, and moves every thing by `shift`.
static void replace_lattice(Level *level, Lattice lattice, Range *ranges, Vec2 shift) {
    Layout layout = layout_of(level);
    bool frees_corners = has_free_corners_alone(level);
    Range corner = range_at(level, (Point){level->lattice.degree, level->lattice.degree});
    lattice_free(&level->lattice);
    free(level->ranges);
    level->lattice = lattice;
    level->ranges = ranges;
    lattice_glue(&level->lattice);
    layout_restore(layout, level, 1, shift);
    if (frees_corners)
        heights_free_corners(level, corner);
}

// The old ground carries on level beyond its border, but for the twin that keeps a new seam where the border was.
static int mirror_of(int index, int last) {
    if (index < 0)
        return 1;
    return index > last ? last - 1 : index;
}

static double height_beyond(const Lattice *old, Point point) {
    Point edge = {int_clamp(point.column, 0, old->columns - 1), int_clamp(point.row, 0, old->rows - 1)};
    Point inner = {mirror_of(point.column, old->columns - 1), mirror_of(point.row, old->rows - 1)};
    double at_edge = old->heights[lattice_index(old, edge)], within = old->heights[lattice_index(old, inner)];
    if (lattice_has_point(old, point))
        return at_edge;
    return round_to_int(1000 * clamp(2 * at_edge - within, -MAX_PLACE, MAX_PLACE)) / 1000.0;
}

// Makes the map the tiles from `first` to `last` of the old one, which they may overstep.
static Vec2 reframe(Level *level, Tile first, Tile last) {
    const Lattice *old = &level->lattice;
    Lattice lattice = lattice_make(last.x - first.x + 1, last.z - first.z + 1, old->degree, old->tile_size);
    Range *ranges = NEW(Range, lattice_count(&lattice));
    Point origin = {first.x * old->degree, first.z * old->degree};
    for (int z = 0; z < lattice.deep; z++)
        for (int x = 0; x < lattice.wide; x++)
            lattice.solid[z][x] = lattice_is_solid(old, (Tile){first.x + x, first.z + z});
    for (int i = 0; i < lattice_count(&lattice); i++) {
        Point point = lattice_point(&lattice, i), was = {point.column + origin.column, point.row + origin.row};
        lattice.heights[i] = height_beyond(old, was);
        ranges[i] = lattice_has_point(old, was) ? range_at(level, was) : level->range;
    }
    Moves kept = {0};
    for (int i = 0; i < level->solution.count; i++) {
        const Move *move = &level->solution.items[i];
        Point point = {move->point.column - origin.column, move->point.row - origin.row};
        if (lattice_has_point(&lattice, point))
            moves_add(&kept, (Move){point, move->centimetres});
    }
    moves_free(&level->solution);
    level->solution = kept;
    Vec2 shift = {-first.x * old->tile_size, -first.z * old->tile_size};
    replace_lattice(level, lattice, ranges, shift);
    return shift;
}

bool tiles_set(Level *level, Tile tile, bool solid, Vec2 *shift) {
    const Lattice *lattice = &level->lattice;
    Tile first = {MAX_TILES + 1, MAX_TILES + 1}, last = {-2, -2};
    for (Tile at = {-1, -1}; at.z <= lattice->deep; at.z++) {
        for (at.x = -1; at.x <= lattice->wide; at.x++) {
            if (at.x == tile.x && at.z == tile.z ? solid : lattice_is_solid(lattice, at)) {
                first = (Tile){int_min(first.x, at.x), int_min(first.z, at.z)};
                last = (Tile){int_max(last.x, at.x), int_max(last.z, at.z)};
            }
        }
    }
    int side = int_max(last.x - first.x, last.z - first.z) + 1;
    if (tile.x < -1 || tile.z < -1 || tile.x > lattice->wide || tile.z > lattice->deep ||
        lattice_is_solid(lattice, tile) == solid || side < 1 || side > MAX_TILES ||
        side * lattice->tile_size > MAX_PLACE)
        return false;
    if (!solid)
        level->lattice.solid[tile.z][tile.x] = false;
    *shift = reframe(level, first, last);
    if (solid)
        level->lattice.solid[tile.z - first.z][tile.x - first.x] = true;
    things_settle(level);
    return true;
}

bool tiles_set_size(Level *level, double size) {
    if (size < MIN_TILE_SIZE || size > MAX_TILE_SIZE ||
        int_max(level->lattice.wide, level->lattice.deep) * size > MAX_PLACE)
        return false;
    Layout layout = layout_of(level);
    double scale = size / level->lattice.tile_size;
    level->lattice.tile_size = size;
    layout_restore(layout, level, scale, (Vec2){0, 0});
    things_settle(level);
    return true;
}

// The old control net, read between its points. For one degree more, that is exactly degree elevation.
static double net_height(const Lattice *old, double column, double row) {
    Point point = {int_min((int)column, old->columns - 2), int_min((int)row, old->rows - 2)};
    const double *corner = old->heights + lattice_index(old, point);
    double east = column - point.column;
    return lerp(lerp(corner[0], corner[1], east), lerp(corner[old->columns], corner[old->columns + 1], east),
                row - point.row);
}

bool tiles_set_degree(Level *level, int degree) {
    const Lattice *old = &level->lattice;
    if (degree < MIN_DEGREE || degree > MAX_DEGREE || degree == old->degree)
        return false;
    Lattice lattice = lattice_make(old->wide, old->deep, degree, old->tile_size);
    Range *ranges = NEW(Range, lattice_count(&lattice));
    for (int z = 0; z < old->deep; z++)
        for (int x = 0; x < old->wide; x++)
            lattice.solid[z][x] = old->solid[z][x];
    for (int i = 0; i < lattice_count(&lattice); i++) {
        Point point = lattice_point(&lattice, i);
        double column = (double)point.column * old->degree / degree, row = (double)point.row * old->degree / degree;
        lattice.heights[i] = round_to_int(1000 * net_height(old, column, row)) / 1000.0;
        ranges[i] = range_at(level, (Point){round_to_int(column), round_to_int(row)});
    }
    replace_lattice(level, lattice, ranges, (Vec2){0, 0});
    things_settle(level);
    moves_free(&level->solution);
    level->has_solution = false;
    return true;
}
