// A level's tiles and heights.
#include "base/memory.h"
#include "level/bounds.h"
#include "level/write/ground.h"
#include "yaml/number.h"

#include <string.h>

enum { CELL_WIDTH = 6 }; // fixed, so that one long number changes no other line

static void write_tiles(Text *out, const Lattice *lattice) {
    Text mask = {0};
    for (int z = 0; z < lattice->deep; z++) {
        text_print(&mask, "  ");
        for (int x = 0; x < lattice->wide; x++)
            text_append(&mask, lattice->solid[z][x] ? "X" : ".", 1);
        text_print(&mask, "\n");
    }
    text_print(out, "tiles: |\n%s", text_string(&mask));
    text_free(&mask);
}

static double rounded(double number, double per_unit) {
    return round_to_int(number * per_unit) / per_unit;
}

// What the corner would be if the tile beside it was bilinear. Gluing leaves the points that tell this alone.
static double guess_corner(const Lattice *lattice, int x, int z) {
    int east = x < lattice->wide ? 1 : -1, south = z < lattice->deep ? lattice->columns : -lattice->columns;
    const double *near =
        lattice->heights + lattice_index(lattice, (Point){x * lattice->degree, z * lattice->degree}) + east + south;
    double guess = 4 * near[0] - 2 * near[east] - 2 * near[south] + near[east + south];
    return rounded(clamp(guess, -MAX_PLACE, MAX_PLACE), 1e6);
}

// Whether heights for the tile corners alone give the same lattice.
static bool find_corners(const Lattice *lattice, double *corners) {
    for (int z = 0; z <= lattice->deep; z++)
        for (int x = 0; x <= lattice->wide; x++)
            corners[z * (lattice->wide + 1) + x] = guess_corner(lattice, x, z);
    Lattice spread = lattice_copy(lattice);
    lattice_spread(&spread, corners);
    lattice_glue(&spread);
    int same = 0;
    while (same < lattice_count(lattice) && spread.heights[same] == lattice->heights[same])
        same++;
    lattice_free(&spread);
    return same == lattice_count(lattice);
}

static bool on_seam(int index, int count, int degree) {
    return index % degree == 0 && index > 0 && index < count - 1;
}

static void write_grid(Text *out, const double *heights, int columns, int rows) {
    text_print(out, "heights: |\n");
    for (int i = 0; i < columns * rows; i++) {
        bool first = i % columns == 0, last = i % columns == columns - 1;
        text_print(out, "%s%-*s%c", first ? "  " : "", last ? 0 : CELL_WIDTH - 1, number_shortest(heights[i]).text,
                   last ? '\n' : ' ');
    }
}

static void write_points(Text *out, const Lattice *lattice) {
    Lattice tidy = lattice_copy(lattice);
    for (int i = 0; i < lattice_count(lattice); i++) { // the reader works these out again, so they can be short
        Point point = lattice_point(lattice, i);
        if (on_seam(point.column, tidy.columns, tidy.degree) || on_seam(point.row, tidy.rows, tidy.degree))
            tidy.heights[i] = rounded(tidy.heights[i], 1e3);
    }
    write_grid(out, tidy.heights, tidy.columns, tidy.rows);
    lattice_free(&tidy);
}

static bool is_flat(const Lattice *lattice) {
    for (int i = 0; i < lattice_count(lattice); i++)
        if (lattice->heights[i] != 0)
            return false;
    return true;
}

void write_lattice(Text *out, const Lattice *lattice) {
    if (lattice->degree != DEFAULT_DEGREE)
        text_print(out, "degree: %d\n", lattice->degree);
    if (lattice->tile_size != DEFAULT_TILE_SIZE)
        text_print(out, "tile_size: %s\n", number_shortest(lattice->tile_size).text);
    write_tiles(out, lattice);
    if (is_flat(lattice))
        return;
    double corners[(MAX_TILES + 1) * (MAX_TILES + 1)] = {0};
    if (find_corners(lattice, corners))
        write_grid(out, corners, lattice->wide + 1, lattice->deep + 1);
    else
        write_points(out, lattice);
}
