#include "solve/search/aim.h"

#define CUP_SPEED_METRES 0.1    // a cup's radius over the fastest speed that drops: what 1 m/s is worth there
#define STRIKE_SPEED_METRES 0.3 // likewise at a blob
#define LONGEST_LEAD 1.5        // seconds for which a lost ball is imagined to fly on
#define LOST_TOLL 0.3           // for each metre of that
#define MOOT_TOLL 4.0
#define FLIGHT_TOLL 0.3
#define LATENESS_TOLL 0.001 // for each sample: of two like approaches, the first is taken
#define POLYGON_SHARE 0.97  // of a circle's radius, at which the twelve sides that stand for it lie

enum { LOOK_BACK = 5 }; // samples

// A ball as its target sees it.
typedef struct Relative {
    Vec2 at, velocity;
    double extra, radius;
} Relative;

static bool is_there(const Aim *aim, const Track *track, int sample) {
    if (sample >= track->sample_count || track_ball(track, sample, aim->ball)->life == 0)
        return false;
    return aim->target.kind != TARGET_BLOB || track_blob(track, sample, aim->target.index)->life == aim->life;
}

static Relative relative_at(const Aim *aim, const Track *track, int sample) {
    const Mover *ball = track_ball(track, sample, aim->ball);
    const Target *target = &aim->target;
    if (target->kind == TARGET_BLOB) {
        const Mover *blob = track_blob(track, sample, target->index);
        double lack = blob->toughness > 0 ? blob->toughness - vec3_length(ball->velocity) : -1;
        return (Relative){vec3_on_map(vec3_sub(ball->at, blob->at)),
                          vec3_on_map(vec3_sub(ball->velocity, blob->velocity)), STRIKE_SPEED_METRES * lack,
                          blob->reach};
    }
    Relative relative = {vec3_on_map(vec3_sub(ball->at, target->at)), vec3_on_map(ball->velocity), 0, target->radius};
    if (target->kind == TARGET_CUP)
        relative.extra = CUP_SPEED_METRES * vec3_length(ball->velocity);
    else if (target->floats)
        relative.extra = ball->at.y - target->at.y;
    return relative;
}

static double time_to_nearest(Relative relative) {
    return -vec2_dot(relative.at, relative.velocity) / greater(vec2_dot(relative.velocity, relative.velocity), 1e-6);
}

static Passing passing_at(const Aim *aim, const Reading *reading, const Track *track, int sample, double ahead) {
    Relative relative = relative_at(aim, track, sample);
    Vec2 at = vec2_add_scaled(relative.at, relative.velocity, ahead);
    Passing passing = {.off = vec2_dot(at, reading->axis), .extra = relative.extra};
    if (!reading->passes)
        passing.beside = at.x * reading->axis.z - at.z * reading->axis.x;
    if (aim->target.floats)
        passing.extra += track_ball(track, sample, aim->ball)->velocity.y * ahead;
    return passing;
}

// -1 if the ball and the target are never both there.
static int nearest_sample(const Aim *aim, const Track *track, int from) {
    int nearest = -1;
    double least = INFINITY;
    bool has_met = false;
    for (int sample = from; sample < track->sample_count; sample++) {
        if (!is_there(aim, track, sample))
            continue;
        Relative relative = relative_at(aim, track, sample);
        double extra = aim->target.kind == TARGET_BLOB ? 0 : relative.extra;
        double distance = sqrt(vec2_dot(relative.at, relative.at) + square(extra));
        bool meets = distance < relative.radius;
        if (has_met && !meets)
            break;
        has_met = meets;
        if (distance + LATENESS_TOLL * sample < least) {
            least = distance + LATENESS_TOLL * sample;
            nearest = sample;
        }
    }
    return nearest;
}

static bool is_struck(const Aim *aim, const Track *track) {
    if (aim->target.kind != TARGET_BLOB ||
        track_blob(track, track->sample_count - 1, aim->target.index)->life >= aim->life)
        return false;
    for (int sample = 0; sample < track->sample_count; sample++) // a splitter's half may never have been born
        if (track_blob(track, sample, aim->target.index)->life > 0)
            return true;
    return false;
}

Reading aim_read(const Aim *aim, const Track *track, int from) {
    bool struck = is_struck(aim, track);
    int sample = nearest_sample(aim, track, from);
    if (sample < 0)
        return (Reading){.is_moot = true, .sample = from, .toll = struck ? 0 : MOOT_TOLL};
    Relative relative = relative_at(aim, track, sample);
    double speed = vec2_length(relative.velocity);
    double gap = vec2_length(relative.at) - relative.radius - speed * SAMPLE_TIME;
    if (struck && gap > relative.radius / 2) // by a blast, or by water
        return (Reading){.is_moot = true, .sample = from};

    double wanted = time_to_nearest(relative);
    double lead = is_there(aim, track, sample + 1) || speed < 0.3 ? SAMPLE_TIME : LONGEST_LEAD;
    Reading reading = {.sample = sample, .ahead = clamp(wanted, -SAMPLE_TIME, lead), .radius = relative.radius};
    reading.passes = speed > 0.3 && fabs(wanted - reading.ahead) * speed < 0.1;
    Vec2 across = {-relative.velocity.z, relative.velocity.x};
    reading.axis = vec2_unit(reading.passes ? across : vec2_add_scaled(relative.at, relative.velocity, reading.ahead));
    if (reading.passes)
        reading.ahead = wanted;
    reading.passing = passing_at(aim, &reading, track, sample, reading.ahead);
    if (lead > SAMPLE_TIME && !struck)
        reading.toll = LOST_TOLL * clamp(gap, 0, speed * fabs(reading.ahead));
    if (aim->target.kind == TARGET_CUP && !track_ball(track, sample, aim->ball)->grounded)
        reading.toll += FLIGHT_TOLL;
    return reading;
}

// How fast the speed that a blob demands is changing, in metres of `extra` a second.
static double strike_trend(const Aim *aim, const Track *track, int sample) {
    if (aim->target.kind != TARGET_BLOB || sample == 0 || !is_there(aim, track, sample - 1))
        return 0;
    return (relative_at(aim, track, sample).extra - relative_at(aim, track, sample - 1).extra) / SAMPLE_TIME;
}

bool aim_read_again(const Aim *aim, const Reading *reading, const Track *track, Passing *passing) {
    for (int sample = reading->sample; sample >= int_max(reading->sample - LOOK_BACK, 0); sample--) {
        if (!is_there(aim, track, sample))
            continue;
        double ahead = reading->ahead + (reading->sample - sample) * SAMPLE_TIME;
        if (reading->passes)
            ahead = time_to_nearest(relative_at(aim, track, sample));
        *passing = passing_at(aim, reading, track, sample, ahead);
        // A ball that is only earlier on the same slope does not strike any faster.
        passing->extra += strike_trend(aim, track, sample) * (ahead - reading->ahead);
        return true;
    }
    return false;
}

int aim_demands(const Aim *aim, const Reading *reading, Demand *demands) {
    // Half of a polygon round the circle of `off` and `extra`. The last side is weighted, as speed is dear.
    static const Passing SIDES[] = {{0.866, 0, 0.5}, {-0.866, 0, 0.5}, {0.5, 0, 0.866}, {-0.5, 0, 0.866}, {0, 0, 2}};
    static const Passing FLAT[] = {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}};
    const Target *target = &aim->target;
    double radius = POLYGON_SHARE * reading->radius;
    int count = 0;
    for (int i = 0; i < COUNT_OF(FLAT); i++)
        demands[count++] = (Demand){FLAT[i], radius, 0.9 * radius};
    for (int i = 0; i < COUNT_OF(SIDES) && (target->kind == TARGET_CUP || target->floats); i++) {
        double bound = radius * sqrt(passing_dot(SIDES[i], SIDES[i]));
        demands[count++] = (Demand){SIDES[i], bound, 0.6 * bound};
        if (target->floats)
            demands[count++] = (Demand){{SIDES[i].off, 0, -SIDES[i].extra}, bound, 0.6 * bound};
    }
    if (target->kind == TARGET_BLOB)
        demands[count++] = (Demand){{0, 0, 2}, -0.01, 0.3};
    return count;
}

double aim_miss(const Aim *aim, const Reading *reading) {
    Demand demands[MAX_DEMANDS];
    int count = reading->is_moot ? 0 : aim_demands(aim, reading, demands);
    double worst = 0;
    for (int i = 0; i < count; i++)
        worst = greater(worst, passing_dot(demands[i].weights, reading->passing) - demands[i].bound);
    return worst + reading->toll;
}
