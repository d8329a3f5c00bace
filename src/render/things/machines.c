// What moves by itself: sliding walls on their tracks, spinners in the circles that they sweep, and swells.
#include "render/island/walls.h"
#include "render/things/builder.h"
#include "sim/things/motion.h"

enum { MOST_LENGTHS = 1000, ARM_LENGTHS = 5, MOST_TRACK_DOTS = 24 };

static const WallLook HAZARD = {HEX(0xffc824), HEX(0xffe070), HEX(0x34304c), WALL_HEIGHT - 0.02, 0};

static void add_track(const Builder *builder, Vec2 from, Vec2 slide) {
    int dots = (int)clamp(vec2_length(slide) / 0.25, 1, MOST_TRACK_DOTS);
    for (int i = 0; i <= dots; i++)
        builder_decal(builder, SPRITE_DISC, vec2_add_scaled(from, slide, (double)i / dots), i % dots ? 0.05 : 0.12,
                      NORTH, colour_fade(INK, 0.5));
}

static void add_sliding_walls(const Builder *builder) {
    const WallPieces *pieces = &builder->attempt->playfield->sliders;
    Solids *solids = &builder->meshes->solids;
    WallLook look = HAZARD;
    look.longest = wall_length_for(pieces, MOST_LENGTHS, 0.35);
    for (int first = 0, next = 0; first < pieces->count; first = next) {
        Segment rest;
        next = wall_join_pieces(pieces, first, look.longest, &rest);
        const Wall *wall = &builder->level->walls[pieces->items[first].wall];
        Vec2 shift = wall_shift(wall, builder->moment->roll_time);
        Segment line = {vec2_add(rest.from, shift), vec2_add(rest.to, shift), rest.from_tangent, rest.to_tangent};
        if (pieces->items[first].door >= 0)
            add_door_line(builder, pieces, first, next, line, look.longest);
        else
            wall_add(solids, builder->ground, line, &look);
        if (wall_starts_at(pieces, first)) {
            add_track(builder, rest.from, wall->slide);
            wall_add_post(solids, builder->ground, line.from, &look);
        }
        if (wall_ends_at(pieces, next - 1)) {
            add_track(builder, rest.to, wall->slide);
            wall_add_post(solids, builder->ground, line.to, &look);
        }
    }
}

// An arrow ahead of each arm tells which way it turns, even while it stands still.
static void add_spinner(const Builder *builder, const Spinner *spinner) {
    Solids *solids = &builder->meshes->solids;
    WallLook look = HAZARD;
    look.longest = spinner->length / ARM_LENGTHS;
    builder_decal(builder, SPRITE_RIPPLE, spinner->at, spinner->length / 0.88, NORTH, colour_fade(INK, 0.35));
    for (int arm = 0; arm < spinner->arms; arm++) {
        Vec2 way = spinner_arm(spinner, arm, builder->moment->roll_time);
        Vec2 ahead = vec2_scale((Vec2){-way.z, way.x}, spinner->cycle.period > 0 ? 1 : -1);
        Vec2 tip = vec2_add_scaled(spinner->at, way, spinner->length);
        wall_add(solids, builder->ground, (Segment){.from = spinner->at, .to = tip}, &look);
        wall_add_end(solids, builder->ground, tip, way, &look);
        builder_decal(builder, SPRITE_ARROW, vec2_add_scaled(vec2_add_scaled(tip, way, -0.25), ahead, 0.42), 0.22,
                      ahead, colour_fade(HAZARD.top, 0.9));
    }
    LATHE(solids, placement_at(builder_over(builder, spinner->at, 0), 1, 0), 8, RING(0.17, -0.1, HAZARD.stripe),
          RING(0.17, WALL_HEIGHT + 0.06, HAZARD.stripe), RING(0.24, WALL_HEIGHT + 0.08, HAZARD.stripe),
          RING(0, WALL_HEIGHT + 0.26, colour_fade(colour_hex(0xff4a4a), 0.6)));
}

// Ripples spread from the point that it moves.
static void add_swell(const Builder *builder, const Swell *swell) {
    enum { RIPPLES = 2 };
    const Colour colour = HEX(0xd8f8ff);
    Vec2 place = lattice_place(builder->ground, swell->point);
    builder_decal(builder, SPRITE_DISC, place, 0.5, NORTH, colour_fade(colour_hex(0x2458c8), 0.7));
    builder_decal(builder, SPRITE_SWELL, place, 0.48, builder_screen_up(builder), colour);
    for (int i = 0; i < RIPPLES; i++) {
        double wave = fmod(0.35 * builder->moment->time + (double)i / RIPPLES, 1);
        builder_decal(builder, SPRITE_RIPPLE, place, 0.55 + wave * lesser(0.4 * builder->ground->tile_size, 2), NORTH,
                      colour_fade(colour, 0.8 * (1 - wave)));
    }
}

void add_machines(const Builder *builder) {
    add_sliding_walls(builder);
    for (int i = 0; i < builder->level->spinner_count; i++)
        add_spinner(builder, &builder->level->spinners[i]);
    for (int i = 0; i < builder->level->swell_count; i++)
        add_swell(builder, &builder->level->swells[i]);
}
