// Switches, and the doors that they open.
#include "ground/surface.h"
#include "sim/things/motion.h"
#include "sim/tick.h"

#include <limits.h>

static Vec2 door_place(const Playfield *playfield, int door) {
    const WallPieces *lists[] = {&playfield->walls, &playfield->sliders};
    for (int list = 0; list < COUNT_OF(lists); list++)
        for (int i = 0; i < lists[list]->count; i++)
            if (lists[list]->items[i].door == door)
                return vec2_scale(vec2_add(lists[list]->items[i].line.from, lists[list]->items[i].line.to), 0.5);
    return (Vec2){0, 0};
}

static void set_open(Attempt *attempt, int door, bool open) {
    attempt->state.doors[door].is_open = open;
    attempt->state.doors[door].changed_tick = attempt->state.tick;
    Vec2 place = door_place(attempt->playfield, door);
    tick_report(attempt, (Event){.type = EVENT_DOOR,
                                 .index = door,
                                 .at = vec2_at_height(place, surface_height(&attempt->ground.lattice, place))});
}

void switches_press(Attempt *attempt, Ball *ball, int cell) {
    const Playfield *playfield = attempt->playfield;
    const Nearby *near = &playfield->near_switches;
    int was_on = ball->on_switch;
    ball->on_switch = -1;
    for (int i = near->starts[cell]; i < near->starts[cell + 1]; i++) {
        const Switch *own = &playfield->level->switches[near->items[i]];
        attempt->work += WORK_NEAR_THING;
        if (vec2_distance_squared(vec3_on_map(ball->at), own->at) > square(playfield->rules.switch_reach))
            continue;
        ball->on_switch = near->items[i];
        int index = playfield->switch_doors[ball->on_switch];
        Door *door = &attempt->state.doors[index];
        int until = own->has_seconds ? attempt->state.tick + 1 + ticks_in(own->seconds) : INT_MAX;
        door->open_until = int_max(door->open_until, until);
        if (!door->is_open)
            set_open(attempt, index, true);
    }
    if (ball->on_switch >= 0 && ball->on_switch != was_on)
        tick_report_ball(attempt, ball, (Event){.type = EVENT_SWITCH, .index = ball->on_switch});
}

static bool is_in_doorway(const Attempt *attempt, const Ball *ball, const WallPieces *pieces, int door) {
    const Playfield *playfield = attempt->playfield;
    int cell = playfield_cell(playfield, vec3_on_map(ball->at));
    for (int i = pieces->near.starts[cell]; i < pieces->near.starts[cell + 1]; i++) {
        const WallPiece *piece = &pieces->items[pieces->near.items[i]];
        if (piece->door != door)
            continue;
        Vec2 place = vec2_sub(vec3_on_map(ball->at),
                              wall_shift(&playfield->level->walls[piece->wall], attempt->state.tick * TICK));
        if (vec2_distance(place, vec2_nearest_on_segment(place, piece->line.from, piece->line.to)) <
            playfield->rules.ball_radius + playfield->rules.wall_half_width)
            return true;
    }
    return false;
}

static bool is_blocked(const Attempt *attempt, int door) {
    for (const Ball *ball = attempt->state.balls; ball < attempt->state.balls + attempt->state.ball_count; ball++)
        if (ball->phase == BALL_ROLLING && (is_in_doorway(attempt, ball, &attempt->playfield->walls, door) ||
                                            is_in_doorway(attempt, ball, &attempt->playfield->sliders, door)))
            return true;
    return false;
}

void doors_shut(Attempt *attempt) {
    for (int i = 0; i < attempt->playfield->door_count; i++) {
        const Door *door = &attempt->state.doors[i];
        if (door->is_open && attempt->state.tick > door->open_until && !is_blocked(attempt, i))
            set_open(attempt, i, false);
    }
}
