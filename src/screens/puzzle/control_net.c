#include "screens/puzzle/control_net.h"

#include "view/attempt/knobs.h"

// Cuts every leg of a polygon at `share`, again and again, until one point is left.
static Vec3 reduce(Markers *markers, Vec3 *points, int count, double share, Colour colour, double width) {
    for (; count > 1; count--) {
        markers_path(markers, points, count, (Stroke){.colour = colour, .width = width});
        for (int i = 0; i + 1 < count; i++)
            points[i] = vec3_lerp(points[i], points[i + 1], share);
        colour = colour_mix(colour, colour_hex(0xff4f9a), 0.35);
    }
    return points[0];
}

void net_draw(Markers *markers, const Lattice *lattice, Tile tile, double time) {
    int degree = lattice->degree;
    double u = 0.5 + 0.42 * sin(0.7 * time), v = 0.5 + 0.42 * sin(0.43 * time);
    Colour net = colour_hex(0xffffff), across = colour_hex(0xffcf48);
    Vec3 row[MAX_DEGREE + 1], column[MAX_DEGREE + 1], found[MAX_DEGREE + 1] = {0};
    for (int j = 0; j <= degree; j++) {
        for (int i = 0; i <= degree; i++) {
            row[i] = knob_place(lattice, (Point){tile.x * degree + i, tile.z * degree + j});
            column[i] = knob_place(lattice, (Point){tile.x * degree + j, tile.z * degree + i});
        }
        markers_path(markers, column, degree + 1, (Stroke){.colour = net, .width = 1.3});
        found[j] = reduce(markers, row, degree + 1, u, net, 1.3);
        markers_badge(markers, found[j], SPRITE_DISC, 7, across);
    }
    Vec3 place = reduce(markers, found, degree + 1, v, across, 3);
    markers_badge(markers, place, SPRITE_GLOW, 40, net);
    markers_badge(markers, place, SPRITE_DIAMOND, 14, colour_hex(0xff4f9a));
}
