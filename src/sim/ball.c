// The ball against the ground: rolling, leaving, flying and landing.
#include "ground/surface.h"
#include "sim/tick.h"

#define ROLLING_SHARE (5.0 / 7) // of a slope's pull that moves a solid sphere; the rest spins it

// The sphere against the plane that touches the ground nearest to it.
typedef struct Contact {
    Vec3 normal;
    double gap; // below 0, the ball is in the ground
    bool solid;
} Contact;

static Contact touch_along(const Lattice *lattice, double radius, Vec3 centre, Vec3 guess) {
    Vec2 foot = {clamp(centre.x - radius * guess.x, 0, lattice->wide * lattice->tile_size),
                 clamp(centre.z - radius * guess.z, 0, lattice->deep * lattice->tile_size)};
    Surface surface = surface_at(lattice, foot);
    Vec3 normal = surface_normal(surface);
    return (Contact){normal, vec3_dot(vec3_sub(centre, vec2_at_height(foot, surface.height)), normal) - radius, false};
}

// The last normal is nearly always a good guess. Where the ground bends too sharply for the guesses to settle, the
// height straight below the centre keeps the ball out of it.
static Contact find_contact(const Attempt *attempt, Vec3 centre, Vec3 guess) {
    const Lattice *lattice = &attempt->ground.lattice;
    const Rules *rules = &attempt->playfield->rules;
    double radius = rules->ball_radius;
    Contact contact = touch_along(lattice, radius, centre, guess);
    for (int round = 0; vec3_distance_squared(contact.normal, guess) > square(rules->settled_normal); round++) {
        if (round == 3) {
            double clearance = centre.y - surface_height(lattice, vec3_on_map(centre)) - radius;
            contact.gap = lesser(contact.gap, clearance * contact.normal.y);
            break;
        }
        guess = round == 0 ? contact.normal : vec3_unit(vec3_add(guess, contact.normal));
        contact = touch_along(lattice, radius, centre, guess);
    }
    Vec2 foot = vec3_on_map(vec3_add_scaled(centre, contact.normal, -radius));
    contact.solid = lattice_covers(lattice, vec3_on_map(centre)) ||
                    (contact.gap > -rules->deepest_step && lattice_covers(lattice, foot));
    return contact;
}

static Vec3 rolling_spin(const Rules *rules, Vec3 normal, Vec3 velocity) {
    return vec3_scale(vec3_cross(normal, velocity), 1 / rules->ball_radius);
}

static Vec3 within_top_speed(const Rules *rules, Vec3 velocity) {
    double squared = vec3_dot(velocity, velocity);
    return squared > square(rules->top_speed) ? vec3_scale(velocity, rules->top_speed / sqrt(squared)) : velocity;
}

// Turns a vector across one normal as that turns into another, which keeps its length.
static Vec3 carry(Vec3 tangent, Vec3 from, Vec3 to) {
    return vec3_add_scaled(tangent, vec3_add(from, to), -vec3_dot(tangent, to) / (1 + vec3_dot(from, to)));
}

static void take_off(Ball *ball) {
    ball->velocity = vec3_add_scaled(ball->velocity, ball->normal, ball->lift);
    ball->lift = 0;
    ball->grounded = false;
}

void ball_place(Attempt *attempt, Ball *ball, Vec2 place, Vec2 velocity) {
    const Playfield *playfield = attempt->playfield;
    if (playfield->rules.never_passes)
        place = containment_beside_walls(attempt, place);
    Surface surface = surface_at(&attempt->ground.lattice, place);
    Vec3 normal = surface_normal(surface);
    Vec3 at = vec3_add_scaled(vec2_at_height(place, surface.height), normal, playfield->rules.ball_radius);
    *ball = (Ball){.index = ball->index,
                   .phase = BALL_ROLLING,
                   .at = at,
                   .normal = normal,
                   .grounded = true,
                   .pad = -1,
                   .surface = playfield_surface_at(playfield, vec3_on_map(at)),
                   .cup = -1,
                   .on_switch = -1,
                   .pipe = -1,
                   .eater = -1,
                   .under = -1,
                   .safe_until = ball->safe_until,
                   .rest_at = at,
                   .rest_tick = attempt->state.tick};
    Vec3 along = vec3_unit(vec2_at_height(velocity, vec2_dot(surface.slope, velocity)));
    ball_send(attempt, ball, vec3_scale(along, vec2_length(velocity)));
}

void ball_send(const Attempt *attempt, Ball *ball, Vec3 velocity) {
    const Rules *rules = &attempt->playfield->rules;
    ball->velocity = within_top_speed(rules, velocity);
    ball->spin = rolling_spin(rules, ball->normal, ball->velocity);
    if (!ball->grounded)
        return;
    if (vec3_dot(ball->velocity, ball->normal) > rules->settle_speed)
        take_off(ball);
    else
        ball->velocity = vec3_flatten(ball->velocity, ball->normal);
}

static void seat(Ball *ball, Contact contact) {
    ball->at = vec3_add_scaled(ball->at, contact.normal, -contact.gap);
    if (ball->grounded)
        ball->velocity = carry(ball->velocity, ball->normal, contact.normal);
    ball->normal = contact.normal;
}

void ball_unbury(Attempt *attempt, Ball *ball) {
    Contact contact = find_contact(attempt, ball->at, ball->normal);
    if (contact.solid && (contact.gap < 0 || ball->grounded))
        seat(ball, contact);
}

void ball_ride(Attempt *attempt, Ball *ball, bool ground_moved) {
    const Rules *rules = &attempt->playfield->rules;
    attempt->work += WORK_GROUND_LOOK;
    Contact contact = find_contact(attempt, ball->at, ball->normal);
    double ground_speed = -contact.gap / TICK;
    double coasting = ball->lift - attempt->playfield->level->physics.gravity * contact.normal.y * TICK;
    if ((coasting - ground_speed) * TICK > rules->ground_hold && contact.gap >= 0) {
        take_off(ball);
        return;
    }
    seat(ball, contact);
    ball->lift = lesser(greater(coasting, ground_speed), rules->top_speed);
    if (!ground_moved && coasting <= 0)
        ball->lift = 0;
}

static Vec3 pull(const Physics *physics, Vec3 velocity, Vec3 normal, double time) {
    double gain = ROLLING_SHARE * physics->gravity * time;
    velocity.y -= gain;
    return vec3_add_scaled(velocity, normal, gain * normal.y);
}

// It can stop the ball, but never turn it back.
static Vec3 resist(Vec3 velocity, double loss) {
    double speed = vec3_length(velocity);
    return speed > loss ? vec3_scale(velocity, 1 - loss / speed) : (Vec3){0, 0, 0};
}

static double rolling_resistance(const Playfield *playfield, const Ball *ball) {
    double usual = playfield->level->physics.rolling_resistance;
    if (ball->surface < 0)
        return usual;
    const SurfaceKindRow *kind = &SURFACE_KINDS[playfield->level->surfaces[ball->surface].kind];
    if (kind->is_slippery)
        return 0;
    return kind->is_soft ? greater(usual, playfield->rules.sand_resistance) : usual;
}

// A velocity Verlet step. It fails, changing nothing, where the ground falls away faster than gravity can follow.
// A tick's time is one chain of sums that wait for each other. Unless the ball is about to stop, resistance is worked
// out from its old speed, beside that chain, which makes the tick a third shorter.
static bool roll(const Attempt *attempt, Ball *ball, double step) {
    const Rules *rules = &attempt->playfield->rules;
    const Physics *physics = &attempt->playfield->level->physics;
    double loss = rolling_resistance(attempt->playfield, ball) * physics->gravity * ball->normal.y * step;
    double speed = vec3_length(ball->velocity);
    bool crawls = speed <= rules->crawl_steps * loss;
    Vec3 velocity = pull(physics, ball->velocity, ball->normal, step / 2);
    if (crawls)
        velocity = resist(velocity, loss / 2);
    Vec3 ahead = vec3_add_scaled(ball->at, velocity, step);
    Contact contact = find_contact(attempt, ahead, ball->normal);
    if (!contact.solid || contact.gap > physics->gravity * contact.normal.y * step * step / 2 + 1e-9)
        return false;
    ball->at = ahead;
    ball->velocity = velocity;
    seat(ball, contact);
    velocity = pull(physics, ball->velocity, ball->normal, step / 2);
    if (crawls)
        ball->velocity = within_top_speed(rules, resist(velocity, loss / 2));
    else
        ball->velocity = within_top_speed(rules, vec3_scale(velocity, 1 - loss / speed));
    ball->spin = rolling_spin(rules, ball->normal, ball->velocity);
    return true;
}

static void land(Attempt *attempt, Ball *ball, Contact contact) {
    const Rules *rules = &attempt->playfield->rules;
    const Physics *physics = &attempt->playfield->level->physics;
    double settle_speed = rules->settle_speed;
    Vec3 normal = contact.normal;
    seat(ball, contact);
    double impact = -vec3_dot(ball->velocity, normal);
    if (impact < -settle_speed)
        return;
    // The speed that it had at the surface, before it sank in: lifting it out must not be free.
    impact = sqrt(greater(square(greater(impact, 0)) + 2 * physics->gravity * normal.y * contact.gap, 0));
    // Angular momentum about the point of contact is kept.
    Vec3 along = vec3_lerp(vec3_scale(vec3_cross(ball->spin, normal), rules->ball_radius),
                           vec3_flatten(ball->velocity, normal), ROLLING_SHARE);
    double rebound = impact * physics->bounce;
    ball->grounded = rebound < settle_speed;
    ball->velocity = within_top_speed(rules, vec3_add_scaled(along, normal, ball->grounded ? 0 : rebound));
    ball->spin = rolling_spin(rules, normal, along);
    if (impact > settle_speed)
        tick_report_ball(attempt, ball, (Event){.type = EVENT_LAND, .speed = impact});
}

static bool fly(Attempt *attempt, Ball *ball, double step) {
    const Rules *rules = &attempt->playfield->rules;
    double fall = attempt->playfield->level->physics.gravity * step;
    ball->at = vec3_add_scaled(ball->at, ball->velocity, step);
    ball->at.y -= fall * step / 2;
    ball->velocity.y -= fall;
    ball->velocity = within_top_speed(rules, ball->velocity);
    Contact contact = find_contact(attempt, ball->at, ball->normal);
    ball->normal = contact.normal;
    if (!contact.solid || contact.gap >= 0)
        return false;
    land(attempt, ball, contact);
    return true;
}

// Flattened, as vectors that pass between functions go through memory.
__attribute__((flatten)) bool ball_move(Attempt *attempt, Ball *ball, double step) {
    if (ball->grounded) {
        if (roll(attempt, ball, step))
            return true;
        take_off(ball);
    }
    return fly(attempt, ball, step);
}
