#include "sim/playfield.h"

#include "base/memory.h"
#include "ground/edges.h"
#include "ground/surface.h"

#include <string.h>

static Body body_of(const Shape *shape) {
    Body body = {.shape = shape, .bounds = shape_bounds(shape)};
    for (const Metaball *ball = shape->balls; ball < shape->balls + shape->count; ball++)
        if (ball->weight > 0)
            body.reach = greater(body.reach, vec2_length(vec3_on_map(ball->at)) + ball->radius);
    return body;
}

static void make_bodies(Playfield *playfield) {
    const Level *level = playfield->level;
    playfield->kind_shapes = NEW(Shape, BLOB_KIND_COUNT);
    playfield->bodies = NEW(Body, BLOB_KIND_COUNT + level->blob_count);
    for (int kind = 0; kind < BLOB_KIND_COUNT; kind++) {
        kind_shape_in(playfield->rules.version, (BlobKind)kind, &playfield->kind_shapes[kind]);
        playfield->bodies[kind] = body_of(&playfield->kind_shapes[kind]);
    }
    for (int i = 0; i < level->blob_count; i++) {
        const Spawn *spawn = &level->blobs[i];
        playfield->bodies[BLOB_KIND_COUNT + i] = spawn->shape ? body_of(spawn->shape) : playfield->bodies[spawn->kind];
        if (BLOB_KINDS[spawn->kind].burrows)
            playfield->mole_count++;
    }
}

// Among the first so many switches; -1 if none of them opens it.
static int door_named(const Playfield *playfield, const char *name, int switches) {
    for (int i = 0; i < switches && *name; i++)
        if (door_names_match(playfield->level->switches[i].door, name))
            return playfield->switch_doors[i];
    return -1;
}

static void number_doors(Playfield *playfield) {
    for (int i = 0; i < playfield->level->switch_count; i++) {
        int door = door_named(playfield, playfield->level->switches[i].door, i);
        playfield->switch_doors[i] = door >= 0 ? door : playfield->door_count++;
    }
}

static void add_pieces(WallPieces *pieces, const Rules *rules, const Segments *lines, int wall, int door) {
    double margin = rules->ball_radius + rules->wall_half_width + rules->longest_step;
    pieces->items = memory_resize(pieces->items, (size_t)pieces->count + (size_t)lines->count, sizeof(WallPiece));
    for (int i = 0; i < lines->count; i++) {
        const Segment *line = &lines->items[i];
        pieces->items[pieces->count++] = (WallPiece){*line, map_box_around(line->from, line->to, margin), wall, door};
    }
}

static void make_walls(Playfield *playfield) {
    const Level *level = playfield->level;
    double fastest = 0;
    Segments lines = {0};
    for (int i = 0; i < level->wall_count; i++) {
        const Wall *wall = &level->walls[i];
        lines.count = 0;
        wall_add_segments(wall, &lines);
        add_pieces(wall_slides(wall) ? &playfield->sliders : &playfield->walls, &playfield->rules, &lines, i,
                   door_named(playfield, wall->door, level->switch_count));
        fastest = greater(fastest, wall_top_speed(wall));
    }
    segments_free(&lines);
    playfield->edges = island_edges(&level->lattice);
    if (level->rails)
        add_pieces(&playfield->walls, &playfield->rules, &playfield->edges, -1, -1);
    for (int i = 0; i < level->spinner_count; i++)
        fastest = greater(fastest, spinner_top_speed(&level->spinners[i]));
    playfield->has_machines = fastest > 0;
    playfield->has_fast_machine = fastest > playfield->rules.fast_machine;
}

// Every tile that has one of the points that the swell moves.
static MapBox swell_box(const Lattice *lattice, const Swell *swell) {
    Pattern pattern = handle_pattern(lattice, handle_at(lattice, swell->point).handle);
    Point first = lattice_point(lattice, pattern.points[0].index);
    Point last = lattice_point(lattice, pattern.points[pattern.count - 1].index);
    Tile low = {first.column / lattice->degree, first.row / lattice->degree};
    Tile high = {(last.column + lattice->degree - 1) / lattice->degree,
                 (last.row + lattice->degree - 1) / lattice->degree};
    double size = lattice->tile_size;
    return map_box_around((Vec2){low.x * size, low.z * size}, (Vec2){high.x * size, high.z * size}, BALL_RADIUS);
}

static void place_things(Playfield *playfield) {
    const Level *level = playfield->level;
    playfield->surface_outlines = NEW(Polygon, level->surface_count);
    for (int i = 0; i < level->surface_count; i++)
        playfield->surface_outlines[i] = polygon_make(level->surfaces[i].outline, level->surfaces[i].smooth);
    for (int i = 0; i < level->beacon_count; i++) {
        const Beacon *beacon = &level->beacons[i];
        double ground = surface_height(&level->lattice, beacon->at);
        playfield->beacons[i] = vec2_at_height(beacon->at, beacon->has_height ? ground + beacon->height : ground);
    }
    for (int i = 0; i < level->swell_count; i++)
        playfield->swell_boxes[i] = swell_box(&level->lattice, &level->swells[i]);
}

static MapBox disc_box(Vec2 middle, double radius) {
    return map_box_around(middle, middle, radius);
}

static MapBox wall_box(const void *owner, int i) {
    const Segment *line = &((const Playfield *)owner)->walls.items[i].line;
    return map_box_around(line->from, line->to, WALL_NEARNESS);
}

static MapBox slider_box(const void *owner, int i) {
    const Playfield *playfield = owner;
    const WallPiece *piece = &playfield->sliders.items[i];
    MapBox box = map_box_around(piece->line.from, piece->line.to, WALL_NEARNESS);
    MapBox slide = map_box_around((Vec2){0, 0}, playfield->level->walls[piece->wall].slide, 0);
    return (MapBox){vec2_add(box.low, slide.low), vec2_add(box.high, slide.high)};
}

static MapBox edge_box(const void *owner, int i) {
    const Segment *edge = &((const Playfield *)owner)->edges.items[i];
    return map_box_around(edge->from, edge->to, WALL_NEARNESS);
}

static MapBox pad_box(const void *owner, int i) {
    const Pad *pad = &((const Playfield *)owner)->level->pads[i];
    return disc_box(pad->at, pad->radius);
}

static MapBox coin_box(const void *owner, int i) {
    const Playfield *playfield = owner;
    return disc_box(playfield->level->coins[i], playfield->rules.coin_reach);
}

static MapBox surface_box(const void *owner, int i) {
    const Playfield *playfield = owner;
    const Area *area = &playfield->level->surfaces[i];
    const Polygon *outline = &playfield->surface_outlines[i];
    return area->outline.count > 0 ? (MapBox){outline->low, outline->high} : disc_box(area->at, area->radius);
}

static MapBox beacon_box(const void *owner, int i) {
    const Beacon *beacon = &((const Playfield *)owner)->level->beacons[i];
    return disc_box(beacon->at, beacon->radius);
}

static MapBox pipe_box(const void *owner, int i) {
    const Playfield *playfield = owner;
    return disc_box(playfield->level->pipes[i].from, playfield->rules.pipe_reach);
}

static MapBox switch_box(const void *owner, int i) {
    const Playfield *playfield = owner;
    return disc_box(playfield->level->switches[i].at, playfield->rules.switch_reach);
}

static MapBox spinner_box(const void *owner, int i) {
    const Spinner *spinner = &((const Playfield *)owner)->level->spinners[i];
    return disc_box(spinner->at, spinner->length + WALL_NEARNESS);
}

static void find_nearby(Playfield *playfield) {
    const Level *level = playfield->level;
    const Lattice *lattice = &level->lattice;
    playfield->walls.near = nearby_make(lattice, playfield->walls.count, wall_box, playfield);
    playfield->sliders.near = nearby_make(lattice, playfield->sliders.count, slider_box, playfield);
    playfield->near_edges = nearby_make(lattice, playfield->edges.count, edge_box, playfield);
    playfield->near_pads = nearby_make(lattice, level->pad_count, pad_box, playfield);
    playfield->near_coins = nearby_make(lattice, level->coin_count, coin_box, playfield);
    playfield->near_surfaces = nearby_make(lattice, level->surface_count, surface_box, playfield);
    playfield->near_beacons = nearby_make(lattice, level->beacon_count, beacon_box, playfield);
    playfield->near_pipes = nearby_make(lattice, level->pipe_count, pipe_box, playfield);
    playfield->near_switches = nearby_make(lattice, level->switch_count, switch_box, playfield);
    playfield->near_spinners = nearby_make(lattice, level->spinner_count, spinner_box, playfield);
}

static void mark_cells(Playfield *playfield) {
    const Nearby *lists[] = {&playfield->walls.near, &playfield->sliders.near,  &playfield->near_pads,
                             &playfield->near_coins, &playfield->near_surfaces, &playfield->near_beacons,
                             &playfield->near_pipes, &playfield->near_switches, &playfield->near_spinners};
    const Lattice *lattice = &playfield->level->lattice;
    for (int cell = 0; cell < lattice->wide * lattice->deep; cell++)
        for (int i = 0; i < COUNT_OF(lists); i++)
            if (nearby_has_any(lists[i], cell))
                playfield->has_things[cell] = true;
    playfield->tiles_per_metre = 1 / lattice->tile_size;
}

static void mark_walls(Playfield *playfield) {
    const Lattice *lattice = &playfield->level->lattice;
    int columns = SQUARES_A_TILE * lattice->wide;
    playfield->has_wall = NEW(bool, columns *SQUARES_A_TILE * lattice->deep);
    for (int i = 0; i < playfield->walls.count; i++) {
        int first = playfield_square(playfield, playfield->walls.items[i].box.low);
        int last = playfield_square(playfield, playfield->walls.items[i].box.high);
        int width = last % columns - first % columns + 1;
        for (int start = first; start <= last; start += columns)
            memset(playfield->has_wall + start, true, (size_t)width);
    }
}

Playfield *playfield_create(const Level *level, const Rules *rules) {
    Playfield *playfield = NEW(Playfield, 1);
    *playfield =
        (Playfield){.level = level, .rules = *rules, .par = level_par(level), .surface_count = level->surface_count};
    make_bodies(playfield);
    number_doors(playfield);
    make_walls(playfield);
    place_things(playfield);
    find_nearby(playfield);
    mark_cells(playfield);
    mark_walls(playfield);
    return playfield;
}

void playfield_destroy(Playfield *playfield) {
    if (!playfield)
        return;
    Nearby *lists[] = {&playfield->walls.near,   &playfield->sliders.near, &playfield->near_edges,
                       &playfield->near_pads,    &playfield->near_coins,   &playfield->near_surfaces,
                       &playfield->near_beacons, &playfield->near_pipes,   &playfield->near_switches,
                       &playfield->near_spinners};
    for (int i = 0; i < COUNT_OF(lists); i++)
        nearby_free(lists[i]);
    for (int i = 0; i < playfield->surface_count; i++)
        polygon_free(&playfield->surface_outlines[i]);
    free(playfield->surface_outlines);
    segments_free(&playfield->edges);
    free(playfield->has_wall);
    free(playfield->walls.items);
    free(playfield->sliders.items);
    free(playfield->bodies);
    free(playfield->kind_shapes);
    free(playfield);
}

int playfield_surface_at(const Playfield *playfield, Vec2 place) {
    const Nearby *near = &playfield->near_surfaces;
    int cell = playfield_cell(playfield, place);
    for (int i = near->starts[cell + 1] - 1; i >= near->starts[cell]; i--) {
        int index = near->items[i];
        const Area *area = &playfield->level->surfaces[index];
        if (area->outline.count > 0 ? polygon_holds(&playfield->surface_outlines[index], place)
                                    : vec2_distance_squared(place, area->at) <= square(area->radius))
            return index;
    }
    return -1;
}
