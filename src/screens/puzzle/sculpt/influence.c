#include "screens/puzzle/sculpt/influence.h"

#include "screens/puzzle/sculpt/sculpt.h"

#define NOTICEABLE 0.03

// Bernstein's polynomial: the weight of a curve's `index`th control point, `share` of the way along.
static double weight_of(int degree, int index, double share) {
    if (index < 0 || index > degree)
        return 0;
    double weight = pow(share, index) * pow(1 - share, degree - index);
    for (int i = 0; i < index; i++)
        weight *= (double)(degree - i) / (i + 1);
    return weight;
}

double influence_at(const Lattice *lattice, Point point, Vec2 place) {
    Tile tile = lattice_tile_at(lattice, place);
    double across = clamp(place.x / lattice->tile_size - tile.x, 0, 1);
    double down = clamp(place.z / lattice->tile_size - tile.z, 0, 1);
    int degree = lattice->degree;
    Grip grip = handle_at(lattice, point);
    Pattern pattern = handle_pattern(lattice, grip.handle);
    double sum = 0;
    for (int i = 0; i < pattern.count; i++) {
        Point moved = lattice_point(lattice, pattern.points[i].index);
        sum += pattern.points[i].sign * weight_of(degree, moved.column - tile.x * degree, across) *
               weight_of(degree, moved.row - tile.z * degree, down);
    }
    return grip.sign * sum;
}

// Every handle that moves a tile has a knob among that tile's points.
bool influence_strongest(const Level *level, Vec2 place, Point *point) {
    const Lattice *lattice = &level->lattice;
    Tile tile = lattice_tile_at(lattice, place);
    double most = NOTICEABLE;
    for (int row = 0; row <= lattice->degree; row++) {
        for (int column = 0; column <= lattice->degree; column++) {
            Point here = {tile.x * lattice->degree + column, tile.z * lattice->degree + row};
            double influence = point_is_free(level, here) ? influence_at(lattice, here, place) : 0;
            if (influence > most) {
                most = influence;
                *point = here;
            }
        }
    }
    return most > NOTICEABLE;
}
