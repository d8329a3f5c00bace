// How a ball is turned back: by anything that has a normal, and by another ball.
#include "sim/tick.h"

// Twice the energy of its motion and spin, per kilogram.
static double energy(const Rules *rules, const Ball *ball) {
    return vec3_dot(ball->velocity, ball->velocity) +
           0.4 * square(rules->ball_radius) * vec3_dot(ball->spin, ball->spin);
}

bool barrier_around(const Ball *ball, Vec3 point, double reach, Barrier *barrier) {
    double distance = vec3_distance(ball->at, point);
    barrier->normal = distance > 0 ? vec3_scale(vec3_sub(ball->at, point), 1 / distance) : (Vec3){0, 1, 0};
    barrier->depth = reach - distance;
    return distance < reach;
}

// A rolling ball meets an upright barrier in the plane of the ground, so that it stays down.
static Barrier as_met(const Rules *rules, const Ball *ball, Barrier barrier) {
    double lean = rules->upright_lean;
    if (!ball->grounded || (barrier.normal.y > lean && vec3_dot(barrier.normal, ball->normal) > lean))
        return barrier;
    Vec3 flat = vec3_flatten(barrier.normal, ball->normal);
    double length = vec3_length(flat);
    if (length > lean) {
        barrier.normal = vec3_scale(flat, 1 / length);
        barrier.depth /= length;
    }
    return barrier;
}

static void push_out(const Attempt *attempt, Ball *ball, Barrier barrier) {
    ball->contacts.tick = attempt->state.tick;
    ball->contacts.normal = barrier.normal;
    ball->at = vec3_add_scaled(ball->at, barrier.normal, barrier.depth);
}

static double bounce_at(const Rules *rules, double bounce, double impact) {
    return impact * bounce < rules->settle_speed / 4 ? 0 : bounce;
}

static Vec3 rebound(const Rules *rules, const Ball *ball, Barrier barrier, double impact) {
    return vec3_add_scaled(ball->velocity, barrier.normal, impact * (1 + bounce_at(rules, barrier.bounce, impact)));
}

// Whether a moving barrier has the ball against another: it has just touched that, or has come back from it since a
// push.
static bool is_squeezed(const Attempt *attempt, const Ball *ball, Barrier barrier) {
    const Contacts *contacts = &ball->contacts;
    int span = ticks_in(attempt->playfield->rules.squeeze_time);
    if (span == 0 || contacts->tick == 0 || vec3_dot(contacts->normal, barrier.normal) >= 0)
        return false;
    int now = attempt->state.tick;
    return now - contacts->tick <= ticks_in(attempt->playfield->rules.pinned_time) ||
           (contacts->push_tick > 0 && now - contacts->push_tick <= span);
}

static Vec3 no_faster_than(Vec3 velocity, double speed) {
    double length = vec3_length(velocity);
    return length > speed ? vec3_scale(velocity, speed / length) : velocity;
}

double barrier_deflect(Attempt *attempt, Ball *ball, Barrier barrier) {
    const Rules *rules = &attempt->playfield->rules;
    attempt->work += WORK_TOUCH + WORK_GROUND_LOOK;
    barrier = as_met(rules, ball, barrier);
    bool moves = vec3_dot(barrier.velocity, barrier.velocity) > 0;
    bool squeezed = moves && is_squeezed(attempt, ball, barrier);
    push_out(attempt, ball, barrier);
    double impact = vec3_dot(vec3_sub(barrier.velocity, ball->velocity), barrier.normal);
    if (impact > 0) {
        double before = energy(rules, ball);
        Vec3 velocity = rebound(rules, ball, barrier, impact);
        if (squeezed)
            velocity = no_faster_than(velocity, greater(vec3_length(ball->velocity), vec3_length(barrier.velocity)));
        ball_send(attempt, ball, velocity);
        if (moves)
            ball->contacts.push_tick = attempt->state.tick;
        else if (energy(rules, ball) > before) // it flew in with little spin, and pays for its new spin with speed
            ball_send(attempt, ball, vec3_scale(ball->velocity, sqrt(before / energy(rules, ball))));
    }
    ball_unbury(attempt, ball);
    return impact;
}

double barrier_glance(const Attempt *attempt, Ball *ball, Barrier barrier) {
    push_out(attempt, ball, barrier);
    double impact = -vec3_dot(ball->velocity, barrier.normal);
    if (impact > 0)
        ball->velocity = rebound(&attempt->playfield->rules, ball, barrier, impact);
    return impact;
}

void barrier_report(Attempt *attempt, const Ball *ball, double impact) {
    if (impact > attempt->playfield->rules.settle_speed)
        tick_report_ball(attempt, ball, (Event){.type = EVENT_WALL, .speed = impact});
}

// Their masses are equal, so each takes half of the exchange. New spin is paid for with speed.
static void exchange_speed(Attempt *attempt, Ball *first, Ball *second, Vec3 normal, double closing) {
    const Rules *rules = &attempt->playfield->rules;
    double before = energy(rules, first) + energy(rules, second);
    double change = closing * (1 + bounce_at(rules, rules->ball_bounce, closing)) / 2;
    ball_send(attempt, first, vec3_add_scaled(first->velocity, normal, change));
    ball_send(attempt, second, vec3_add_scaled(second->velocity, normal, -change));
    double after = energy(rules, first) + energy(rules, second);
    if (after > before) {
        ball_send(attempt, first, vec3_scale(first->velocity, sqrt(before / after)));
        ball_send(attempt, second, vec3_scale(second->velocity, sqrt(before / after)));
    }
    if (closing > rules->settle_speed) {
        tick_report_ball(attempt, first, (Event){.type = EVENT_BALLS, .index = second->index, .speed = closing});
        tick_report_ball(attempt, second, (Event){.type = EVENT_BALLS, .index = first->index, .speed = closing});
    }
}

bool barrier_meet_ball(Attempt *attempt, Ball *first, Ball *second) {
    double reach = 2 * attempt->playfield->rules.ball_reach;
    double distance_squared = vec3_distance_squared(first->at, second->at);
    if (distance_squared >= square(reach))
        return false;
    attempt->work += 2 * (WORK_TOUCH + WORK_GROUND_LOOK);
    Vec3 normal = distance_squared > 0 ? vec3_unit(vec3_sub(first->at, second->at)) : (Vec3){0, 0, 1};
    double depth = (reach - sqrt(distance_squared)) / 2;
    push_out(attempt, first, (Barrier){.normal = normal, .depth = depth});
    push_out(attempt, second, (Barrier){.normal = vec3_scale(normal, -1), .depth = depth});
    double closing = vec3_dot(vec3_sub(second->velocity, first->velocity), normal);
    if (closing > 0)
        exchange_speed(attempt, first, second, normal, closing);
    ball_unbury(attempt, first);
    ball_unbury(attempt, second);
    return true;
}
