// The ball against the ground: rolling, leaving, flying and landing.
#include "ground/surface.h"
#include "sim/tick.h"

#define ROLLING_SHARE (5.0 / 7) // of a slope's pull that moves a solid sphere; the rest spins it
#define CRAWL_STEPS 200         // a ball that resistance would stop in so few is about to stop
#define DEEPEST_STEP 0.09       // more than the ball moves in one step

// The sphere against the plane that touches the ground nearest to it.
typedef struct Contact {
    Vec3 normal;
    double gap; // below 0, the ball is in the ground
    bool solid;
} Contact;

static Contact touch_along(const Lattice *lattice, Vec3 centre, Vec3 guess) {
    Vec2 foot = {clamp(centre.x - BALL_RADIUS * guess.x, 0, lattice->wide * lattice->tile_size),
                 clamp(centre.z - BALL_RADIUS * guess.z, 0, lattice->deep * lattice->tile_size)};
    Surface surface = surface_at(lattice, foot);
    Vec3 normal = surface_normal(surface);
    return (Contact){normal, vec3_dot(vec3_sub(centre, vec2_at_height(foot, surface.height)), normal) - BALL_RADIUS,
                     false};
}

// The last normal is nearly always a good guess. Where the ground bends too sharply for the guesses to settle, the
// height straight below the centre keeps the ball out of it.
static Contact find_contact(const Lattice *lattice, Vec3 centre, Vec3 guess) {
    Contact contact = touch_along(lattice, centre, guess);
    for (int round = 0; vec3_distance_squared(contact.normal, guess) > square(0.02); round++) {
        if (round == 3) {
            double clearance = centre.y - surface_height(lattice, vec3_on_map(centre)) - BALL_RADIUS;
            contact.gap = lesser(contact.gap, clearance * contact.normal.y);
            break;
        }
        guess = round == 0 ? contact.normal : vec3_unit(vec3_add(guess, contact.normal));
        contact = touch_along(lattice, centre, guess);
    }
    Vec2 foot = vec3_on_map(vec3_add_scaled(centre, contact.normal, -BALL_RADIUS));
    contact.solid =
        lattice_covers(lattice, vec3_on_map(centre)) || (contact.gap > -DEEPEST_STEP && lattice_covers(lattice, foot));
    return contact;
}

static Vec3 rolling_spin(Vec3 normal, Vec3 velocity) {
    return vec3_scale(vec3_cross(normal, velocity), 1 / BALL_RADIUS);
}

static Vec3 within_top_speed(Vec3 velocity) {
    double squared = vec3_dot(velocity, velocity);
    return squared > square(TOP_SPEED) ? vec3_scale(velocity, TOP_SPEED / sqrt(squared)) : velocity;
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

void ball_place(Attempt *attempt, Vec2 place, Vec2 velocity) {
    Surface surface = surface_at(&attempt->ground.lattice, place);
    Vec3 normal = surface_normal(surface);
    Vec3 along = vec3_unit(vec2_at_height(velocity, vec2_dot(surface.slope, velocity)));
    attempt->state.ball = (Ball){.at = vec3_add_scaled(vec2_at_height(place, surface.height), normal, BALL_RADIUS),
                                 .normal = normal,
                                 .grounded = true,
                                 .pad = -1};
    ball_send(attempt, vec3_scale(along, vec2_length(velocity)));
}

void ball_send(Attempt *attempt, Vec3 velocity) {
    Ball *ball = &attempt->state.ball;
    ball->velocity = within_top_speed(velocity);
    ball->spin = rolling_spin(ball->normal, ball->velocity);
    if (!ball->grounded)
        return;
    if (vec3_dot(ball->velocity, ball->normal) > attempt->playfield->rules.settle_speed)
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

void ball_unbury(Attempt *attempt) {
    Ball *ball = &attempt->state.ball;
    Contact contact = find_contact(&attempt->ground.lattice, ball->at, ball->normal);
    if (contact.solid && (contact.gap < 0 || ball->grounded))
        seat(ball, contact);
}

void ball_ride(Attempt *attempt) {
    Ball *ball = &attempt->state.ball;
    Contact contact = find_contact(&attempt->ground.lattice, ball->at, ball->normal);
    double ground_speed = -contact.gap / TICK;
    double coasting = ball->lift - attempt->playfield->level->physics.gravity * contact.normal.y * TICK;
    if ((coasting - ground_speed) * TICK > attempt->playfield->rules.ground_hold && contact.gap >= 0) {
        take_off(ball);
        return;
    }
    seat(ball, contact);
    ball->lift = lesser(greater(coasting, ground_speed), TOP_SPEED);
    if (!attempt->state.ground_moved && coasting <= 0)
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

// A velocity Verlet step. It fails, changing nothing, where the ground falls away faster than gravity can follow.
// A tick's time is one chain of sums that wait for each other. Unless the ball is about to stop, resistance is worked
// out from its old speed, beside that chain, which makes the tick a third shorter.
static bool roll(Attempt *attempt, double step) {
    Ball *ball = &attempt->state.ball;
    const Physics *physics = &attempt->playfield->level->physics;
    double loss = physics->rolling_resistance * physics->gravity * ball->normal.y * step,
           speed = vec3_length(ball->velocity);
    bool crawls = speed <= CRAWL_STEPS * loss;
    Vec3 velocity = pull(physics, ball->velocity, ball->normal, step / 2);
    if (crawls)
        velocity = resist(velocity, loss / 2);
    Vec3 ahead = vec3_add_scaled(ball->at, velocity, step);
    Contact contact = find_contact(&attempt->ground.lattice, ahead, ball->normal);
    if (!contact.solid || contact.gap > physics->gravity * contact.normal.y * step * step / 2 + 1e-9)
        return false;
    ball->at = ahead;
    ball->velocity = velocity;
    seat(ball, contact);
    velocity = pull(physics, ball->velocity, ball->normal, step / 2);
    if (crawls)
        ball->velocity = within_top_speed(resist(velocity, loss / 2));
    else
        ball->velocity = within_top_speed(vec3_scale(velocity, 1 - loss / speed));
    ball->spin = rolling_spin(ball->normal, ball->velocity);
    return true;
}

static void land(Attempt *attempt, Contact contact) {
    Ball *ball = &attempt->state.ball;
    const Physics *physics = &attempt->playfield->level->physics;
    double settle_speed = attempt->playfield->rules.settle_speed;
    Vec3 normal = contact.normal;
    seat(ball, contact);
    double impact = -vec3_dot(ball->velocity, normal);
    if (impact < -settle_speed)
        return;
    // The speed that it had at the surface, before it sank in: lifting it out must not be free.
    impact = sqrt(greater(square(greater(impact, 0)) + 2 * physics->gravity * normal.y * contact.gap, 0));
    // Angular momentum about the point of contact is kept.
    Vec3 along = vec3_lerp(vec3_scale(vec3_cross(ball->spin, normal), BALL_RADIUS),
                           vec3_flatten(ball->velocity, normal), ROLLING_SHARE);
    double rebound = impact * physics->bounce;
    ball->grounded = rebound < settle_speed;
    ball->velocity = within_top_speed(vec3_add_scaled(along, normal, ball->grounded ? 0 : rebound));
    ball->spin = rolling_spin(normal, along);
    if (impact > settle_speed)
        tick_report(attempt, (Event){.type = EVENT_LAND, .at = ball->at, .speed = impact});
}

static bool fly(Attempt *attempt, double step) {
    Ball *ball = &attempt->state.ball;
    double fall = attempt->playfield->level->physics.gravity * step;
    ball->at = vec3_add_scaled(ball->at, ball->velocity, step);
    ball->at.y -= fall * step / 2;
    ball->velocity.y -= fall;
    ball->velocity = within_top_speed(ball->velocity);
    Contact contact = find_contact(&attempt->ground.lattice, ball->at, ball->normal);
    ball->normal = contact.normal;
    if (!contact.solid || contact.gap >= 0)
        return false;
    land(attempt, contact);
    return true;
}

// Flattened, as vectors that pass between functions go through memory.
__attribute__((flatten)) bool ball_move(Attempt *attempt, double step) {
    Ball *ball = &attempt->state.ball;
    if (ball->grounded) {
        if (roll(attempt, step))
            return true;
        take_off(ball);
    }
    return fly(attempt, step);
}
