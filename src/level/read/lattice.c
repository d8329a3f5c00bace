// A level's tiles and heights.
#include "base/memory.h"
#include "level/bounds.h"
#include "level/read/ground.h"
#include "yaml/grid.h"
#include "yaml/node.h"
#include "yaml/number.h"

#include <ctype.h>
#include <string.h>

enum { MAX_SIDE = MAX_TILES * MAX_DEGREE + 1, MAX_GLUE_WARNINGS = 8 };
#define GLUE_TOLERANCE 0.001

static bool is_size(Value tiles) {
    const Node *first = value_is_list(tiles) ? value_entry(tiles, 0).node : NULL;
    return first && first->kind == NODE_TEXT && !strchr("Xx.", *first->text);
}

static Lattice read_rectangle(Value tiles, int degree, double tile_size) {
    double sides[2];
    value_numbers(tiles, "[columns, rows]", HUGE_VAL, 2, sides);
    int wide = (int)value_int(value_entry(tiles, 0), 1, MAX_TILES, 1);
    int deep = (int)value_int(value_entry(tiles, 1), 1, MAX_TILES, 1);
    return lattice_make(wide, deep, degree, tile_size);
}

// Returns its length.
static int read_tile_row(Value tiles, Value row, bool *solid) {
    const char *text = value_text(row, "");
    int length = (int)strspn(text, "Xx.");
    if (text[length] == ' ' && grid_is_folded(tiles))
        value_fail(tiles, "the rows of 'tiles' run together; write 'tiles: |', and each row on a line under it");
    else if (text[length])
        value_fail(grid_character(row, length),
                   "'%s' is not a row of tiles; write X for a tile and . for none, or [columns, rows] for a rectangle",
                   excerpt_of(text).text);
    else if (length > MAX_TILES)
        value_fail(row, "this row is over the limit of %d tiles; take some out", MAX_TILES);
    for (int x = 0; x < length && tree_ok(row); x++)
        solid[x] = text[x] != '.';
    return length;
}

static Lattice read_mask(Value tiles, int degree, double tile_size) {
    Value rows = grid_rows(tiles, MAX_TILES);
    bool solid[MAX_TILES][MAX_TILES] = {{false}};
    int wide = 0, deep = value_count(rows, MAX_TILES);
    for (int z = 0; z < deep; z++) {
        int length = read_tile_row(tiles, value_entry(rows, z), solid[z]);
        if (z > 0 && length != wide)
            value_fail(value_entry(rows, z),
                       "this row of 'tiles' is %d long, but the first is %d; fill the gaps with .", length, wide);
        wide = length;
    }
    if (!memchr(solid, true, sizeof solid))
        value_fail(tiles, "'tiles' has no tile; write an X for each");
    Lattice lattice = lattice_make(tree_ok(tiles) ? wide : 1, tree_ok(tiles) ? deep : 1, degree, tile_size);
    memcpy(lattice.solid, solid, sizeof solid);
    return lattice;
}

static bool row_has_comma(Value row) {
    if (!value_is_list(row))
        return value_given(row) && !value_is_map(row) && number_has_comma(row.node->text);
    for (int i = 0; i < row.node->count; i++)
        if (row.node->items[i].after_comma)
            return true;
    return false;
}

static void refuse_size(Value heights, Value rows, int blamed_row, const Lattice *lattice) {
    const char *advice = grid_is_folded(heights) ? "; write 'heights: |', and each row on a line under it" : "";
    for (int i = 0; i < rows.node->count; i++)
        if (row_has_comma(value_entry(rows, i)))
            advice = "; a comma parts two numbers, so write a decimal point in place of any decimal comma";
    Value row = value_entry(rows, int_max(blamed_row, 0));
    int length = value_count(grid_cells(row, MAX_LIST), MAX_LIST);
    value_fail(blamed_row < 0 ? heights : row,
               "'heights' has %d rows, %s with %d numbers; give %d by %d (columns by rows) for the tile corners, or %d "
               "by %d for every point%s",
               rows.node->count, blamed_row < 0 ? "the first" : "this one", length, lattice->wide + 1,
               lattice->deep + 1, lattice->columns, lattice->rows, advice);
}

// "1,5 2,5" may have the right size by luck.
static bool mixes_commas(Value row) {
    if (value_is_list(row) || !row_has_comma(row))
        return false;
    const char *text = row.node->text;
    for (const char *c = text; *c; c++)
        if (isdigit((unsigned char)*c) && c[1] && strchr(" \t;", c[1]))
            return !strchr(text, '.');
    return false;
}

static void glue_with_warnings(const Value *cells, const double *given, Lattice *lattice) {
    memcpy(lattice->heights, given, (size_t)lattice_count(lattice) * sizeof(double));
    lattice_glue(lattice);
    int moved = 0;
    for (int i = 0; i < lattice_count(lattice); i++) {
        Point point = lattice_point(lattice, i);
        if (fabs(lattice->heights[i] - given[i]) > GLUE_TOLERANCE + 1e-9 && ++moved <= MAX_GLUE_WARNINGS)
            value_warn(value_entry(cells[point.row], point.column),
                       "the point [%d, %d] is on a seam, so it moves from %g to %g, the mean of its neighbours; write "
                       "that, or move them too",
                       point.column, point.row, given[i], lattice->heights[i]);
    }
    if (moved > MAX_GLUE_WARNINGS)
        value_warn(cells[0], "%d more points on seams move likewise; saving from the editor writes them as they are",
                   moved - MAX_GLUE_WARNINGS);
}

static void read_heights(Value heights, Lattice *lattice) {
    Value rows = grid_rows(heights, MAX_LIST);
    int row_count = value_count(rows, MAX_LIST);
    if (!value_given(heights) || (!row_count && !value_is_list(heights)))
        return;
    bool is_full = row_count == lattice->rows;
    if (!is_full && row_count != lattice->deep + 1)
        refuse_size(heights, rows, -1, lattice);
    int columns = is_full ? lattice->columns : lattice->wide + 1;
    double *given = NEW(double, lattice_count(lattice));
    Value cells[MAX_SIDE] = {0};
    bool doubted = false;
    for (int row = 0; row < row_count && tree_ok(rows); row++) {
        cells[row] = grid_cells(value_entry(rows, row), MAX_LIST);
        if (value_count(cells[row], MAX_LIST) != columns)
            refuse_size(heights, rows, row, lattice);
        if (!doubted && (doubted = mixes_commas(value_entry(rows, row))))
            value_warn(cells[row], "each comma here parts two numbers; if it is a decimal comma, write a point");
        for (int column = 0; column < columns; column++)
            given[row * columns + column] = value_real(value_entry(cells[row], column), -MAX_PLACE, MAX_PLACE, 0);
    }
    if (tree_ok(rows) && is_full) {
        glue_with_warnings(cells, given, lattice);
    } else {
        lattice_spread(lattice, given);
        lattice_glue(lattice);
    }
    free(given);
}

Lattice read_lattice(Value map) {
    int degree = (int)value_int(value_at(map, "degree"), MIN_DEGREE, MAX_DEGREE, DEFAULT_DEGREE);
    double tile_size = value_real(value_at(map, "tile_size"), MIN_TILE_SIZE, MAX_TILE_SIZE, DEFAULT_TILE_SIZE);
    Value tiles = value_need(map, "tiles", "[3, 2]");
    Lattice lattice = is_size(tiles) ? read_rectangle(tiles, degree, tile_size) : read_mask(tiles, degree, tile_size);
    read_heights(value_at(map, "heights"), &lattice);
    return lattice;
}
