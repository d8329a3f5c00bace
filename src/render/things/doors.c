// Doors, which sink into the ground as they open, and the switches that open them.
#include "render/island/walls.h"
#include "render/things/builder.h"
#include "render/things/door_signs.h"

#define DOOR_TIME 0.16 // seconds to sink or rise
enum { MOST_LENGTHS = 1500, TIMER_DOTS = 12 };

// From 0, shut, to 1.
static double openness(const Builder *builder, int index) {
    const Door *door = &builder->attempt->state.doors[index];
    double done = door->changed_tick == 0
                      ? 1
                      : smooth_step((builder->attempt->state.tick - door->changed_tick) * TICK / DOOR_TIME);
    return door->is_open ? done : 1 - done;
}

static void add_sign(const Builder *builder, DoorSign sign, Vec3 at, double opacity) {
    builder_sprite(builder, SPRITE_CIRCLE, at, 0.34, colour_fade(sign.colour, opacity));
    builder_sprite(builder, sign.shape, at, 0.2, colour_fade(WHITE, opacity));
}

void add_door_line(const Builder *builder, const WallPieces *pieces, int first, int next, Segment line,
                   double longest) {
    Solids *solids = &builder->meshes->solids;
    int door = pieces->items[first].door;
    DoorSign sign = door_sign(builder->attempt->playfield, door);
    double open = openness(builder, door);
    Colour colour = colour_fade(sign.colour, 0.55);
    WallLook look = {colour, colour_mix(colour, WHITE, 0.3), colour_mix(colour, WHITE, 0.75),
                     lerp(WALL_HEIGHT - 0.03, 0.015, open), longest};
    wall_add(solids, builder->ground, line, &look);
    look.height = WALL_HEIGHT + 0.15;
    if (wall_ends_at(pieces, next - 1))
        wall_add_post(solids, builder->ground, line.to, &look);
    if (!wall_starts_at(pieces, first))
        return;
    wall_add_post(solids, builder->ground, line.from, &look);
    Vec2 middle = vec2_scale(vec2_add(line.from, line.to), 0.5);
    add_sign(builder, sign, builder_over(builder, middle, WALL_HEIGHT + 0.36), 1 - 0.65 * open);
}

// One that opens its door for a while has a ring of dots, which go out as the time does.
static void add_timer(const Builder *builder, const Switch *button, const Door *door) {
    double left = 1;
    if (door->is_open)
        left = (door->open_until - builder->attempt->state.tick) * TICK / greater(button->seconds, TICK);
    for (int i = 0; i < TIMER_DOTS; i++) {
        Vec2 way = {sin(2 * PI * i / TIMER_DOTS), -cos(2 * PI * i / TIMER_DOTS)};
        builder_decal(builder, SPRITE_DISC, vec2_add_scaled(button->at, way, SWITCH_RADIUS + 0.17), 0.065, NORTH,
                      i < left * TIMER_DOTS ? WHITE : colour_fade(INK, 0.5));
    }
}

static void add_switch(const Builder *builder, int index) {
    const Switch *button = &builder->level->switches[index];
    int door = builder->attempt->playfield->switch_doors[index];
    DoorSign sign = door_sign(builder->attempt->playfield, door);
    double open = openness(builder, door);
    Vec2 up = builder_screen_up(builder);
    builder_decal(builder, SPRITE_GLOW, button->at, 2.2 * SWITCH_RADIUS, up, colour_fade(sign.colour, open));
    builder_decal(builder, SPRITE_DISC, button->at, SWITCH_RADIUS + 0.1, up,
                  colour_mix(colour_hex(0xd8dcec), WHITE, open));
    builder_decal(builder, SPRITE_CIRCLE, button->at, SWITCH_RADIUS + 0.1, up, sign.colour);
    builder_decal(builder, SPRITE_SHADING, button->at, 0.85 * SWITCH_RADIUS, up, colour_fade(WHITE, 1 - open));
    builder_decal(builder, sign.shape, button->at, 0.68 * SWITCH_RADIUS, up, WHITE);
    if (button->has_seconds)
        add_timer(builder, button, &builder->attempt->state.doors[door]);
}

void add_doors(const Builder *builder) {
    const WallPieces *pieces = &builder->attempt->playfield->walls;
    if (builder->level->switch_count == 0)
        return;
    for (int i = 0; i < builder->level->switch_count; i++)
        add_switch(builder, i);
    double longest = wall_length_for(pieces, MOST_LENGTHS, 0.35);
    for (int first = 0, next = 0; first < pieces->count; first = next) {
        Segment line;
        next = wall_join_pieces(pieces, first, longest, &line);
        if (pieces->items[first].door >= 0)
            add_door_line(builder, pieces, first, next, line, longest);
    }
}
