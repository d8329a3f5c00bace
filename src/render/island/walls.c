#include "render/island/walls.h"

#include "ground/surface.h"
#include "render/scene/palette.h"

enum { MOST_LENGTHS = 200, MOST_STANDING_LENGTHS = 3000 }; // in one line; in a level
#define FOOTING 0.12                                       // metres under the ground
#define POST_SPACING 2.6                                   // along a curve

// A wall cut across: up its right side and down its left.
typedef struct Section {
    Vec3 corners[4];
} Section;

static Section section_at(const Lattice *ground, Vec2 place, Vec2 way, double height) {
    Vec2 aside = vec2_scale((Vec2){-way.z, way.x}, 1.25 * WALL_HALF_WIDTH);
    Vec2 right = vec2_add(place, aside);
    Vec2 left = vec2_sub(place, aside);
    double foot = surface_height(ground, place);
    return (Section){{vec2_at_height(right, foot - FOOTING), vec2_at_height(right, foot + height),
                      vec2_at_height(left, foot + height), vec2_at_height(left, foot - FOOTING)}};
}

static bool is_curved(const Segment *line) {
    return vec2_dot(line->from_tangent, line->from_tangent) > 0;
}

void wall_add(Solids *solids, const Lattice *ground, Segment line, const WallLook *look) {
    Vec2 along = vec2_sub(line.to, line.from);
    Vec2 first_way = is_curved(&line) ? line.from_tangent : vec2_unit(along);
    Vec2 turn = is_curved(&line) ? vec2_sub(line.to_tangent, first_way) : (Vec2){0, 0};
    int lengths = (int)clamp(ceil(vec2_length(along) / look->longest - 0.05), 1, MOST_LENGTHS);
    Section last = section_at(ground, line.from, first_way, look->height);
    for (int step = 1; step <= lengths; step++) {
        double share = (double)step / lengths;
        Section here = section_at(ground, vec2_add_scaled(line.from, along, share),
                                  vec2_unit(vec2_add_scaled(first_way, turn, share)), look->height);
        bool is_stripe = look->stripe.a > 0 && step % 2 == 0;
        for (int i = 1; i < 4; i++) {
            Colour colour = i == 2 ? look->top : look->side;
            solids_quad(solids, last.corners[i - 1], here.corners[i - 1], here.corners[i], last.corners[i],
                        is_stripe ? look->stripe : colour);
        }
        last = here;
    }
}

void wall_add_end(Solids *solids, const Lattice *ground, Vec2 place, Vec2 way, const WallLook *look) {
    Section end = section_at(ground, place, way, look->height);
    solids_quad(solids, end.corners[3], end.corners[2], end.corners[1], end.corners[0], look->side);
}

void wall_add_post(Solids *solids, const Lattice *ground, Vec2 place, const WallLook *look) {
    LATHE(solids, placement_at(vec2_at_height(place, surface_height(ground, place)), 1, PI / 4), 4,
          RING(0.15, -FOOTING, look->side), RING(0.15, look->height + 0.07, look->side),
          RING(0, look->height + 0.17, look->top));
}

static bool follows_on(const WallPieces *pieces, int index) {
    if (index <= 0 || index >= pieces->count)
        return false;
    const WallPiece *before = &pieces->items[index - 1];
    const WallPiece *piece = &pieces->items[index];
    return before->wall == piece->wall && vec2_distance_squared(before->line.to, piece->line.from) < 1e-8;
}

bool wall_starts_at(const WallPieces *pieces, int index) {
    return !follows_on(pieces, index);
}

bool wall_ends_at(const WallPieces *pieces, int index) {
    return !follows_on(pieces, index + 1);
}

int wall_join_pieces(const WallPieces *pieces, int first, double longest, Segment *line) {
    *line = pieces->items[first].line;
    int next = first + 1;
    for (; is_curved(line) && follows_on(pieces, next); next++) {
        const Segment *piece = &pieces->items[next].line;
        double straightness = longest < 1 ? 0.96 : 0.7; // a level with too many walls has coarser curves
        if (!is_curved(piece) || vec2_distance(line->from, piece->to) > longest ||
            vec2_dot(line->from_tangent, piece->to_tangent) < straightness)
            break;
        line->to = piece->to;
        line->to_tangent = piece->to_tangent;
    }
    return next;
}

double wall_length_for(const WallPieces *pieces, int most_lengths, double least) {
    double total = 0;
    for (int i = 0; i < pieces->count; i++)
        total += vec2_distance(pieces->items[i].line.from, pieces->items[i].line.to);
    return greater(total / most_lengths, least);
}

void walls_add_standing(Solids *solids, const Playfield *playfield, double longest) {
    const WallPieces *pieces = &playfield->walls;
    const Lattice *ground = &playfield->level->lattice;
    const Palette *palette = &PALETTES[playfield->level->world];
    const WallLook look = {.side = palette->wall,
                           .top = palette->trim,
                           .height = WALL_HEIGHT - 0.03,
                           .longest = wall_length_for(pieces, MOST_STANDING_LENGTHS, longest)};
    double since_post = 0;
    for (int first = 0, next = 0; first < pieces->count; first = next) {
        Segment line;
        next = wall_join_pieces(pieces, first, look.longest, &line);
        if (pieces->items[first].door >= 0)
            continue;
        wall_add(solids, ground, line, &look);
        if (!is_curved(&line) || wall_starts_at(pieces, first) ||
            since_post > greater(POST_SPACING, 4 * look.longest)) {
            wall_add_post(solids, ground, line.from, &look);
            since_post = 0;
        }
        since_post += vec2_distance(line.from, line.to);
        // Each rail of a tile ends where another starts, which has its post.
        bool is_tile_rail = pieces->items[first].wall < 0 && !lattice_has_outline(ground);
        if (wall_ends_at(pieces, next - 1) && !is_tile_rail)
            wall_add_post(solids, ground, line.to, &look);
    }
}
