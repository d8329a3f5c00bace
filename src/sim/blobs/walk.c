// How blobs move. They choose a velocity once a stride and keep it in between, which saves most looks at the ground.
#include "ground/surface.h"
#include "sim/tick.h"

static double stride_time(const Rules *rules) {
    return rules->stride_ticks * TICK;
}

// Its feet are at height 0 until the ground is ready.
Blob blob_spawn(const Attempt *attempt, int index) {
    const Rules *rules = &attempt->playfield->rules;
    const Spawn *spawn = &attempt->playfield->level->blobs[index];
    double own_speed = BLOB_KINDS[spawn->kind].chases ? rules->hunt_speed : rules->walk_speed;
    int first_stop = spawn->path.count > 0 ? 1 : 0;
    return (Blob){.kind = spawn->kind,
                  .spawn = index,
                  .body = BLOB_KIND_COUNT + index,
                  .at = vec2_at_height(spawn->at, 0),
                  .facing = {0, 1},
                  .size = spawn->size,
                  .toughness = lesser(rules->toughness * spawn->size, rules->max_toughness),
                  .speed = spawn->has_speed ? spawn->speed : own_speed,
                  .climb = rules->climb_slope,
                  .waypoint = first_stop,
                  .way = first_stop,
                  .is_guard = spawn->guard,
                  .is_boss = spawn->hits > 1,
                  .hits = spawn->hits};
}

static void turn_toward(const Rules *rules, Blob *blob, Vec2 direction) {
    if (vec2_dot(blob->facing, direction) >= rules->turn_cosine) {
        blob->facing = direction;
        return;
    }
    Vec2 side = {blob->facing.z, -blob->facing.x};
    double sine = sqrt(1 - square(rules->turn_cosine)) * (vec2_dot(side, direction) < 0 ? -1 : 1);
    blob->facing = vec2_unit(vec2_add_scaled(vec2_scale(blob->facing, rules->turn_cosine), side, sine));
}

// What is left of a velocity that may not bring the blob's middle nearer than `room` to a wall.
static Vec2 along_walls(Attempt *attempt, Vec2 place, Vec2 velocity, double room) {
    const Playfield *playfield = attempt->playfield;
    const Nearby *near = &playfield->walls.near;
    int cell = playfield_cell(playfield, place);
    double stride = stride_time(&playfield->rules);
    double margin = room + (fabs(velocity.x) + fabs(velocity.z)) * stride;
    int stops = 0;
    for (int pass = 0; pass < 2 && stops == pass; pass++) {
        attempt->work += (int64_t)(near->starts[cell + 1] - near->starts[cell]) * WORK_NEAR_THING;
        for (int i = near->starts[cell]; i < near->starts[cell + 1]; i++) {
            const WallPiece *piece = &playfield->walls.items[near->items[i]];
            if (!map_box_holds(map_box_around(piece->line.from, piece->line.to, margin), place) ||
                attempt_has_opened(attempt, piece))
                continue;
            attempt->work += WORK_TOUCH / 2;
            Vec2 away = vec2_sub(place, vec2_nearest_on_segment(place, piece->line.from, piece->line.to));
            double distance = vec2_length(away);
            double approach = distance > 0 ? -vec2_dot(velocity, away) / distance : 0;
            if (approach > 1e-9 && distance - approach * stride < room) {
                velocity = vec2_add_scaled(velocity, away, approach / distance);
                stops = pass + 1;
            }
        }
    }
    return stops == 2 ? (Vec2){0, 0} : velocity; // in a corner
}

static double elbow_room(const Rules *rules, const Blob *blob) {
    return clamp(rules->blob_radius * blob->size, rules->least_room, rules->most_room);
}

// It looks a little past its stride, so that rounding cannot take it over the edge.
static bool has_footing(const Attempt *attempt, const Blob *blob, Vec2 velocity) {
    double ahead = 1.01 * stride_time(&attempt->playfield->rules);
    return lattice_covers(&attempt->ground.lattice, vec2_add_scaled(vec3_on_map(blob->at), velocity, ahead));
}

static void next_waypoint(Blob *blob, const Spawn *spawn) {
    int stops = spawn->path.count + 1;
    if (!spawn->loop && (blob->waypoint + blob->way < 0 || blob->waypoint + blob->way >= stops))
        blob->way = -blob->way;
    blob->waypoint = (blob->waypoint + blob->way + stops) % stops;
}

static bool is_blocked(Attempt *attempt, const Blob *blob, Vec2 velocity) {
    Vec2 clear = along_walls(attempt, vec3_on_map(blob->at), velocity, 2 * attempt->playfield->rules.wall_half_width);
    return clear.x != velocity.x || clear.z != velocity.z || !has_footing(attempt, blob, velocity);
}

// Along its path. A wall or an edge in the way turns it back.
static Vec2 patrol(Attempt *attempt, Blob *blob) {
    const Rules *rules = &attempt->playfield->rules;
    const Spawn *spawn = &attempt->playfield->level->blobs[blob->spawn];
    blob->phase = PHASE_WALKING;
    if (blob->way == 0 || blob->speed == 0)
        return (Vec2){0, 0};
    Vec2 left =
        vec2_sub(blob->waypoint == 0 ? spawn->at : spawn->path.items[blob->waypoint - 1], vec3_on_map(blob->at));
    double distance = vec2_length(left);
    bool arrives = distance <= blob->speed * stride_time(rules);
    Vec2 velocity = vec2_scale(left, arrives ? 1 / stride_time(rules) : blob->speed / distance);
    bool blocked = !blob_kind(blob)->burrows && is_blocked(attempt, blob, velocity);
    if (blocked)
        blob->way = -blob->way;
    if (blocked || arrives)
        next_waypoint(blob, spawn);
    if (distance > 1e-6)
        turn_toward(rules, blob, vec2_scale(left, 1 / distance));
    return blocked ? (Vec2){0, 0} : velocity;
}

// Straight at the ball, sidling along walls and edges.
static Vec2 chase(Attempt *attempt, Blob *blob, const Ball *ball) {
    const Rules *rules = &attempt->playfield->rules;
    Vec2 place = vec3_on_map(blob->at);
    Vec2 toward = vec2_unit(vec2_sub(vec3_on_map(ball->at), place));
    if (vec2_dot(toward, toward) > 0 && blob->speed > 0)
        turn_toward(rules, blob, toward);
    Vec2 wanted = vec2_scale(toward, blob->speed);
    Vec2 choices[] = {wanted, {wanted.x, 0}, {0, wanted.z}};
    for (int i = 0; i < COUNT_OF(choices); i++) {
        Vec2 velocity = along_walls(attempt, place, choices[i], elbow_room(rules, blob));
        if (has_footing(attempt, blob, velocity)) {
            blob->phase = vec2_length(velocity) > rules->stall_share * blob->speed ? PHASE_HUNTING : PHASE_STALLED;
            return velocity;
        }
    }
    blob->phase = PHASE_STALLED;
    return (Vec2){0, 0};
}

static Vec2 walk(Attempt *attempt, Blob *blob, Vec2 slope) {
    if (!blob_kind(blob)->chases)
        return patrol(attempt, blob);
    Vec2 place = vec3_on_map(blob->at);
    const Ball *ball = attempt_nearest_ball(attempt, place);
    bool sees =
        ball && vec2_distance_squared(place, vec3_on_map(ball->at)) <= square(attempt->playfield->rules.hunt_sight);
    Vec2 velocity = sees ? chase(attempt, blob, ball) : patrol(attempt, blob);
    if (vec2_dot(slope, velocity) <= blob->climb * vec2_length(velocity))
        return velocity;
    blob->phase = PHASE_STALLED;
    return (Vec2){0, 0};
}

// It gathers speed, and so runs on over gentler ground until friction stops it.
static Vec2 slide(Attempt *attempt, Blob *blob, Vec2 slope, bool steep, double friction) {
    const Rules *rules = &attempt->playfield->rules;
    double pull = attempt->playfield->level->physics.gravity * stride_time(rules) / (1 + vec2_dot(slope, slope));
    Vec2 velocity = vec2_add_scaled(vec3_on_map(blob->velocity), slope, -pull);
    double speed = vec2_length(velocity);
    double left = lesser(speed - friction * pull, rules->slide_top_speed);
    velocity = along_walls(attempt, vec3_on_map(blob->at), vec2_scale(velocity, left > 0 ? left / speed : 0),
                           elbow_room(rules, blob));
    blob->phase = steep || vec2_length(velocity) > rules->slide_end_speed ? PHASE_SLIDING : PHASE_WALKING;
    return velocity;
}

// `area` is the index of the level's surface that it stands on, or -1.
static Vec2 own_velocity(Attempt *attempt, Blob *blob, Vec2 slope, int area) {
    const Rules *rules = &attempt->playfield->rules;
    if (blob->phase == PHASE_SPRINGING)
        return along_walls(attempt, vec3_on_map(blob->at), vec3_on_map(blob->velocity), elbow_room(rules, blob));
    bool on_ice = area >= 0 && SURFACE_KINDS[attempt->playfield->level->surfaces[area].kind].is_slippery;
    bool steep = vec2_dot(slope, slope) > square(on_ice ? rules->ice_slope : rules->slide_slope);
    if (steep || blob->phase == PHASE_SLIDING)
        return slide(attempt, blob, slope, steep, on_ice ? 0 : rules->slide_friction);
    return walk(attempt, blob, slope);
}

static Vec2 among_machines(Attempt *attempt, const Blob *blob, Vec2 velocity) {
    double room = elbow_room(&attempt->playfield->rules, blob);
    Vec2 pushed = machines_push(attempt, vec3_on_map(blob->at), velocity, room);
    return vec2_distance_squared(pushed, velocity) > 0 ? along_walls(attempt, vec3_on_map(blob->at), pushed, room)
                                                       : velocity;
}

static void stride(Attempt *attempt, int index) {
    const Playfield *playfield = attempt->playfield;
    Blob *blob = &attempt->state.blobs[index];
    Vec2 place = vec3_on_map(blob->at);
    attempt->work += WORK_GROUND_LOOK + WORK_TOUCH;
    if (blob_kind(blob)->burrows) {
        blob->at.y = surface_height(&attempt->ground.lattice, place);
        blob->velocity = vec2_at_height(patrol(attempt, blob), 0);
        return;
    }
    if (!lattice_covers(&attempt->ground.lattice, place)) {
        blob->phase = PHASE_FALLING;
        blob->age = 0;
        return;
    }
    Surface surface = surface_at(&attempt->ground.lattice, place);
    blob->at.y = surface.height;
    int area = playfield->surface_count > 0 ? playfield_surface_at(playfield, place) : -1;
    if (blob->phase != PHASE_SPRINGING &&
        blob->at.y + playfield->rules.wade_depth * blob->size < water_level(playfield->level, area)) {
        blob_pop(attempt, index, POP_DROWNED, NULL);
        return;
    }
    Vec2 velocity = own_velocity(attempt, blob, surface.slope, area);
    if (playfield->has_machines)
        velocity = among_machines(attempt, blob, velocity);
    blob->velocity = vec2_at_height(velocity, vec2_dot(surface.slope, velocity));
}

// Runs the clocks of the phases that end by themselves.
static void grow_older(Attempt *attempt, int index) {
    const Rules *rules = &attempt->playfield->rules;
    Blob *blob = &attempt->state.blobs[index];
    if (blob->phase == PHASE_SPRINGING && ++blob->age >= ticks_in(rules->split_time)) {
        blob->phase = PHASE_WALKING;
    } else if (blob->phase == PHASE_FALLING) {
        blob->velocity.y -= attempt->playfield->level->physics.gravity * TICK;
        if (++blob->age >= ticks_in(rules->fall_time))
            blob_pop(attempt, index, POP_FELL, NULL);
    } else if (blob->phase == PHASE_LIT && ++blob->age >= ticks_in(rules->blast_fuse)) {
        blob_pop(attempt, index, POP_BLASTED, NULL);
    } else if (blob->phase == PHASE_CRATER && blob->age < ticks_in(rules->crater_time)) {
        crater_dig(attempt, vec3_on_map(blob->at), blob->age, blob->age + 1);
        blob->age++;
        attempt->state.ground_moved = true;
    }
}

void blobs_walk(Attempt *attempt) {
    AttemptState *state = &attempt->state;
    bool strides = state->tick % attempt->playfield->rules.stride_ticks == 1;
    attempt->work += (int64_t)state->blob_count * (state->ground_moved ? WORK_GROUND_LOOK : WORK_BLOB_TICK);
    for (int i = 0; i < state->blob_count; i++)
        if (!blob_is_active(&state->blobs[i]))
            grow_older(attempt, i);
    for (int i = 0; i < state->blob_count; i++) {
        Blob *blob = &state->blobs[i];
        if (strides && (blob_is_active(blob) || blob->phase == PHASE_SPRINGING))
            stride(attempt, i);
        if (!blob_has_body(blob))
            continue;
        blob->at = vec3_add_scaled(blob->at, blob->velocity, TICK);
        if (state->ground_moved && blob->phase != PHASE_FALLING)
            blob->at.y = surface_height(&attempt->ground.lattice, vec3_on_map(blob->at));
    }
    if (strides)
        blobs_merge(attempt);
}
