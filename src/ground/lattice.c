#include "ground/lattice.h"

#include "base/memory.h"

Lattice lattice_make(int wide, int deep, int degree, double tile_size) {
    Lattice lattice = {.degree = degree,
                       .tile_size = tile_size,
                       .wide = wide,
                       .deep = deep,
                       .columns = wide * degree + 1,
                       .rows = deep * degree + 1};
    for (int z = 0; z < deep; z++)
        for (int x = 0; x < wide; x++)
            lattice.solid[z][x] = true;
    lattice.heights = NEW(double, lattice_count(&lattice));
    return lattice;
}

Lattice lattice_copy(const Lattice *lattice) {
    Lattice copy = *lattice;
    copy.heights = memory_copy(lattice->heights, (size_t)lattice_count(lattice), sizeof(double));
    copy.outline = polygon_copy(&lattice->outline);
    return copy;
}

void lattice_free(Lattice *lattice) {
    free(lattice->heights);
    polygon_free(&lattice->outline);
    *lattice = (Lattice){0};
}

void lattice_glue(Lattice *lattice) {
    int n = lattice->degree, columns = lattice->columns;
    double *h = lattice->heights;
    for (int row = 0; row < lattice->rows; row++)
        for (int i = row * columns + n; i < (row + 1) * columns - 1; i += n)
            h[i] = (h[i - 1] + h[i + 1]) / 2;
    for (int row = n; row < lattice->rows - 1; row += n)
        for (int i = row * columns; i < (row + 1) * columns; i++)
            h[i] = (h[i - columns] + h[i + columns]) / 2;
}

void lattice_spread(Lattice *lattice, const double *corners) {
    int n = lattice->degree;
    for (int i = 0; i < lattice_count(lattice); i++) {
        Point point = lattice_point(lattice, i);
        int x = int_min(point.column / n, lattice->wide - 1), z = int_min(point.row / n, lattice->deep - 1);
        double u = (double)(point.column - x * n) / n, v = (double)(point.row - z * n) / n;
        const double *north = corners + z * (lattice->wide + 1) + x, *south = north + lattice->wide + 1;
        lattice->heights[i] = lerp(lerp(north[0], north[1], u), lerp(south[0], south[1], u), v);
    }
}

// Whether a tile is solid, or the one before it along an axis on which the place lies exactly between them.
static bool solid_around(const Lattice *lattice, Tile tile, bool on_west, bool on_north) {
    for (int z = tile.z - on_north; z <= tile.z; z++)
        for (int x = tile.x - on_west; x <= tile.x; x++)
            if (lattice_is_solid(lattice, (Tile){x, z}))
                return true;
    return false;
}

bool lattice_has_tile_at(const Lattice *lattice, Vec2 place) {
    double u = place.x / lattice->tile_size, v = place.z / lattice->tile_size;
    if (!(u >= 0 && u <= lattice->wide && v >= 0 && v <= lattice->deep))
        return false;
    Tile tile = {(int)u, (int)v};
    return lattice_is_solid(lattice, tile) || solid_around(lattice, tile, u == tile.x, v == tile.z);
}

bool lattice_covers(const Lattice *lattice, Vec2 place) {
    return lattice_has_tile_at(lattice, place) &&
           (!lattice_has_outline(lattice) || polygon_holds(&lattice->outline, place));
}

bool lattice_has_room(const Lattice *lattice, Vec2 place, double margin) {
    for (int corner = 0; corner < 4; corner++)
        if (!lattice_covers(lattice,
                            vec2_add(place, (Vec2){corner & 1 ? margin : -margin, corner & 2 ? margin : -margin})))
            return false;
    return true;
}

// Judged by the places of the tile's points.
static bool outline_leaves_some(const Lattice *lattice, Tile tile) {
    int n = lattice->degree;
    for (int row = tile.z * n; row <= (tile.z + 1) * n; row++)
        for (int column = tile.x * n; column <= (tile.x + 1) * n; column++)
            if (polygon_holds(&lattice->outline, lattice_place(lattice, (Point){column, row})))
                return true;
    return false;
}

bool lattice_point_is_solid(const Lattice *lattice, Point point) {
    int n = lattice->degree;
    for (int z = (point.row + n - 1) / n - 1; z <= point.row / n; z++)
        for (int x = (point.column + n - 1) / n - 1; x <= point.column / n; x++)
            if (lattice_is_solid(lattice, (Tile){x, z}) &&
                (!lattice_has_outline(lattice) || outline_leaves_some(lattice, (Tile){x, z})))
                return true;
    return false;
}
