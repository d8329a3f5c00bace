// How blobs move. They choose a velocity once a stride and keep it in between, which saves most looks at the ground.
#include "ground/surface.h"
#include "sim/tick.h"

enum { STRIDE_TICKS = 4 };
#define STRIDE (STRIDE_TICKS * TICK)
#define TURN_COSINE 0.98 // of the most that a blob turns in a stride

Blob walk_spawn(const Attempt *attempt, int index) {
    const Rules *rules = &attempt->playfield->rules;
    const Spawn *spawn = &attempt->playfield->level->blobs[index];
    double own_speed = spawn->kind == BLOB_HUNTER ? rules->hunt_speed : rules->walk_speed;
    return (Blob){.kind = spawn->kind,
                  .spawn = index,
                  .body = BLOB_KIND_COUNT + index,
                  .at = vec2_at_height(spawn->at, surface_height(&attempt->ground.lattice, spawn->at)),
                  .facing = {0, 1},
                  .size = spawn->size,
                  .toughness = lesser(rules->toughness * spawn->size, rules->max_toughness),
                  .speed = spawn->has_speed ? spawn->speed : own_speed,
                  .climb = rules->climb_slope,
                  .waypoint = spawn->path_count > 0,
                  .way = spawn->path_count > 0};
}

static void turn_toward(Blob *blob, Vec2 direction) {
    Vec2 facing = blob->facing, side = {facing.z, -facing.x};
    double sine = sqrt(1 - square(TURN_COSINE)) * (vec2_dot(side, direction) < 0 ? -1 : 1);
    blob->facing = vec2_dot(facing, direction) >= TURN_COSINE
                       ? direction
                       : vec2_unit(vec2_add_scaled(vec2_scale(facing, TURN_COSINE), side, sine));
}

// What is left of a velocity that may not bring the blob's middle nearer than `room` to a wall.
static Vec2 along_walls(const Playfield *playfield, Vec2 place, Vec2 velocity, double room) {
    int cell = playfield_cell(playfield, place), stops = 0;
    for (int pass = 0; pass < 2 && stops == pass; pass++) {
        for (int i = playfield->near_walls.starts[cell]; i < playfield->near_walls.starts[cell + 1]; i++) {
            const Wall *wall = &playfield->walls[playfield->near_walls.items[i]];
            Vec2 away = vec2_sub(place, vec2_nearest_on_segment(place, wall->from, wall->to));
            double distance = vec2_length(away), approach = distance > 0 ? -vec2_dot(velocity, away) / distance : 0;
            if (approach > 1e-9 && distance - approach * STRIDE < room) {
                velocity = vec2_add_scaled(velocity, away, approach / distance);
                stops = pass + 1;
            }
        }
    }
    return stops == 2 ? (Vec2){0, 0} : velocity; // in a corner
}

static double elbow_room(const Blob *blob) {
    return clamp(BLOB_RADIUS * blob->size, 0.2, 0.6);
}

static bool has_footing(const Attempt *attempt, const Blob *blob, Vec2 velocity) {
    return lattice_covers(&attempt->ground.lattice, vec2_add_scaled(vec3_on_map(blob->at), velocity, 1.01 * STRIDE));
}

static void next_waypoint(Blob *blob, int path_count) {
    if (blob->waypoint + blob->way < 0 || blob->waypoint + blob->way > path_count)
        blob->way = -blob->way;
    blob->waypoint += blob->way;
}

// To and fro along its path. A wall or an edge in the way turns it back.
static Vec2 patrol(const Attempt *attempt, Blob *blob) {
    const Spawn *spawn = &attempt->playfield->level->blobs[blob->spawn];
    blob->phase = PHASE_WALKING;
    if (blob->way == 0 || blob->speed == 0)
        return (Vec2){0, 0};
    Vec2 place = vec3_on_map(blob->at);
    Vec2 left = vec2_sub(blob->waypoint == 0 ? spawn->at : spawn->path[blob->waypoint - 1], place);
    double distance = vec2_length(left);
    bool arrives = distance <= blob->speed * STRIDE;
    Vec2 velocity = vec2_scale(left, arrives ? 1 / STRIDE : blob->speed / distance);
    Vec2 clear = along_walls(attempt->playfield, place, velocity, 2 * WALL_HALF_WIDTH);
    bool blocked = clear.x != velocity.x || clear.z != velocity.z || !has_footing(attempt, blob, velocity);
    if (blocked)
        blob->way = -blob->way;
    if (blocked || arrives)
        next_waypoint(blob, spawn->path_count);
    if (distance > 1e-6)
        turn_toward(blob, vec2_scale(left, 1 / distance));
    return blocked ? (Vec2){0, 0} : velocity;
}

// Straight at the ball, sidling along walls and edges.
static Vec2 chase(const Attempt *attempt, Blob *blob) {
    Vec2 place = vec3_on_map(blob->at), toward = vec2_unit(vec2_sub(vec3_on_map(attempt->state.ball.at), place));
    if (vec2_dot(toward, toward) > 0 && blob->speed > 0)
        turn_toward(blob, toward);
    Vec2 wanted = vec2_scale(toward, blob->speed), choices[] = {wanted, {wanted.x, 0}, {0, wanted.z}};
    for (int i = 0; i < COUNT_OF(choices); i++) {
        Vec2 velocity = along_walls(attempt->playfield, place, choices[i], elbow_room(blob));
        if (has_footing(attempt, blob, velocity)) {
            blob->phase = vec2_length(velocity) > 0.2 * blob->speed ? PHASE_HUNTING : PHASE_STALLED;
            return velocity;
        }
    }
    blob->phase = PHASE_STALLED;
    return (Vec2){0, 0};
}

static Vec2 walk(const Attempt *attempt, Blob *blob, Vec2 slope) {
    if (blob->kind != BLOB_HUNTER)
        return patrol(attempt, blob);
    double distance_squared = vec2_distance_squared(vec3_on_map(blob->at), vec3_on_map(attempt->state.ball.at));
    bool sees = distance_squared <= square(attempt->playfield->rules.hunt_sight);
    Vec2 velocity = sees ? chase(attempt, blob) : patrol(attempt, blob);
    if (vec2_dot(slope, velocity) <= blob->climb * vec2_length(velocity))
        return velocity;
    blob->phase = PHASE_STALLED;
    return (Vec2){0, 0};
}

// It gathers speed, and so runs on over gentler ground until friction stops it.
static Vec2 slide(const Attempt *attempt, Blob *blob, Vec2 slope, bool steep) {
    double pull = attempt->playfield->level->physics.gravity * STRIDE / (1 + vec2_dot(slope, slope));
    Vec2 velocity = vec2_add_scaled(vec3_on_map(blob->velocity), slope, -pull);
    double speed = vec2_length(velocity), left = lesser(speed - attempt->playfield->rules.slide_friction * pull, 12);
    velocity = along_walls(attempt->playfield, vec3_on_map(blob->at), vec2_scale(velocity, left > 0 ? left / speed : 0),
                           elbow_room(blob));
    blob->phase = steep || vec2_length(velocity) > 0.3 ? PHASE_SLIDING : PHASE_WALKING;
    return velocity;
}

static void stride(Attempt *attempt, int index) {
    const Playfield *playfield = attempt->playfield;
    Blob *blob = &attempt->state.blobs[index];
    Vec2 place = vec3_on_map(blob->at);
    if (!lattice_covers(&attempt->ground.lattice, place)) {
        blob->phase = PHASE_FALLING;
        blob->age = 0;
        return;
    }
    Surface surface = surface_at(&attempt->ground.lattice, place);
    blob->at.y = surface.height;
    bool springing = blob->phase == PHASE_SPRINGING;
    if (playfield->level->has_water && !springing &&
        blob->at.y + playfield->rules.wade_depth * blob->size < playfield->level->water) {
        clash_pop(attempt, index, POP_DROWNED);
        return;
    }
    bool steep = vec2_dot(surface.slope, surface.slope) > square(playfield->rules.slide_slope);
    Vec2 velocity = springing ? along_walls(playfield, place, vec3_on_map(blob->velocity), elbow_room(blob))
                    : steep || blob->phase == PHASE_SLIDING ? slide(attempt, blob, surface.slope, steep)
                                                            : walk(attempt, blob, surface.slope);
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
            clash_pop(attempt, index, POP_FELL);
    } else if (blob->phase == PHASE_LIT && ++blob->age >= ticks_in(rules->blast_fuse)) {
        clash_pop(attempt, index, POP_BLASTED);
    } else if (blob->phase == PHASE_CRATER && blob->age < ticks_in(rules->crater_time)) {
        crater_dig(attempt, vec3_on_map(blob->at), blob->age, blob->age + 1);
        blob->age++;
        attempt->state.ground_moved = true;
    }
}

void walk_blobs(Attempt *attempt) {
    AttemptState *state = &attempt->state;
    bool strides = state->tick % STRIDE_TICKS == 1;
    for (int i = 0; i < state->blob_count; i++)
        if (state->blobs[i].phase >= PHASE_SPRINGING)
            grow_older(attempt, i);
    for (int i = 0; i < state->blob_count; i++) {
        Blob *blob = &state->blobs[i];
        if (strides && blob->phase < PHASE_FALLING)
            stride(attempt, i);
        if (!blob_has_body(blob))
            continue;
        blob->at = vec3_add_scaled(blob->at, blob->velocity, TICK);
        if (state->ground_moved && blob->phase != PHASE_FALLING)
            blob->at.y = surface_height(&attempt->ground.lattice, vec3_on_map(blob->at));
    }
    if (strides)
        clash_merge_hunters(attempt);
}
