#include "ground/edges.h"

static Segment part_of(Segment whole, double start, double end) {
    Vec2 along = vec2_sub(whole.to, whole.from);
    Vec2 turn = vec2_sub(whole.to_tangent, whole.from_tangent);
    return (Segment){vec2_add_scaled(whole.from, along, start),
                     end == 1 ? whole.to : vec2_add_scaled(whole.from, along, end),
                     vec2_unit(vec2_add_scaled(whole.from_tangent, turn, start)),
                     vec2_unit(vec2_add_scaled(whole.from_tangent, turn, end))};
}

static Vec2 middle_of(Segment segment) {
    return vec2_scale(vec2_add(segment.from, segment.to), 0.5);
}

// The share of a tile's edge, after `start`, at which the outline next crosses it, or 1.
static double next_outline_crossing(const Polygon *outline, Segment edge, double start) {
    double next = 1;
    for (int i = 0; i < outline->sides.count; i++) {
        const Segment *side = &outline->sides.items[i];
        double share;
        if (segment_is_crossed(side->from, side->to, edge.from, edge.to, &share) && share > start)
            next = lesser(next, share);
    }
    return next;
}

static void add_tile_edge(Segments *edges, const Lattice *lattice, Segment edge) {
    if (!lattice_has_outline(lattice)) {
        segments_add(edges, edge);
        return;
    }
    for (double start = 0; start < 1;) {
        double end = next_outline_crossing(&lattice->outline, edge, start);
        Segment part = part_of(edge, start, end);
        if (polygon_holds(&lattice->outline, middle_of(part)))
            segments_add(edges, part);
        start = end;
    }
}

static void add_tile_edges(Segments *edges, const Lattice *lattice, Tile tile) {
    static const struct {
        Tile beyond, from, to;
    } SIDES[] = {
        {{0, -1}, {0, 0}, {1, 0}}, {{1, 0}, {1, 0}, {1, 1}}, {{0, 1}, {1, 1}, {0, 1}}, {{-1, 0}, {0, 1}, {0, 0}}};
    double size = lattice->tile_size;
    for (int i = 0; i < COUNT_OF(SIDES); i++)
        if (!lattice_is_solid(lattice, (Tile){tile.x + SIDES[i].beyond.x, tile.z + SIDES[i].beyond.z}))
            add_tile_edge(edges, lattice,
                          (Segment){.from = {(tile.x + SIDES[i].from.x) * size, (tile.z + SIDES[i].from.z) * size},
                                    .to = {(tile.x + SIDES[i].to.x) * size, (tile.z + SIDES[i].to.z) * size}});
}

// Along one axis: the share of the way, after `start`, at which it next passes from one tile to another, or 1.
static double next_seam(double from, double to, double start, double tile_size, int tiles) {
    double next = 1;
    for (int seam = 0; seam <= tiles && from != to; seam++) {
        double share = (seam * tile_size - from) / (to - from);
        if (share > start)
            next = lesser(next, share);
    }
    return next;
}

static void add_outline_side(Segments *edges, const Lattice *lattice, Segment side) {
    for (double start = 0; start < 1;) {
        double end = lesser(next_seam(side.from.x, side.to.x, start, lattice->tile_size, lattice->wide),
                            next_seam(side.from.z, side.to.z, start, lattice->tile_size, lattice->deep));
        Segment part = part_of(side, start, end);
        if (lattice_has_tile_at(lattice, middle_of(part)))
            segments_add(edges, part);
        start = end;
    }
}

Segments island_edges(const Lattice *lattice) {
    Segments edges = {0};
    for (int z = 0; z < lattice->deep; z++)
        for (int x = 0; x < lattice->wide; x++)
            if (lattice->solid[z][x])
                add_tile_edges(&edges, lattice, (Tile){x, z});
    for (int i = 0; i < lattice->outline.sides.count; i++)
        add_outline_side(&edges, lattice, lattice->outline.sides.items[i]);
    return edges;
}
