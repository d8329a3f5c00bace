#include "render/effects/ball_tracks.h"

#include <stdlib.h>
#include <string.h>

enum { TICKS_PER_PLACE = 6 };
#define MOST_TURN 0.6    // radians a frame; more would strobe
#define LONGEST_STEP 3.0 // metres; a ball that has gone farther in a frame was put there

BallTrack ball_track_make(void) {
    return (BallTrack){.turn = placement_tilted(placement_at((Vec3){0, 0, 0}, 1, 0), 0.5)};
}

static Vec3 turned(Vec3 vector, Vec3 axis, double angle) {
    Vec3 across = vec3_flatten(vector, axis);
    return vec3_add_scaled(vec3_add_scaled(vector, across, cos(angle) - 1), vec3_cross(axis, vector), sin(angle));
}

static void turn_by_spin(Placement *turn, Vec3 spin, double seconds) {
    Vec3 axis = vec3_unit(spin);
    double angle = clamp(vec3_length(spin) * seconds, -MOST_TURN, MOST_TURN);
    turn->y = vec3_unit(turned(turn->y, axis, angle));
    turn->x = vec3_unit(vec3_flatten(turned(turn->x, axis, angle), turn->y));
    turn->z = vec3_cross(turn->x, turn->y);
}

void ball_track_follow(BallTrack *track, const AttemptState *state, int index) {
    const Ball *ball = &state->balls[index];
    bool rolls = ball->phase == BALL_ROLLING && state->outcome == OUTCOME_NONE;
    if (rolls)
        turn_by_spin(&track->turn, ball->spin, (state->tick - track->tick) * TICK);
    if (!rolls || state->tick < track->tick || vec3_distance(track->places[0], ball->at) > LONGEST_STEP)
        track->length = 0;
    track->tick = state->tick;
    if (rolls && abs(state->tick - track->place_tick) >= TICKS_PER_PLACE) {
        track->place_tick = state->tick;
        track->length = int_min(track->length + 1, TRACK_PLACES);
        track->passed++;
        memmove(track->places + 1, track->places, (TRACK_PLACES - 1) * sizeof *track->places);
    }
    track->places[0] = ball->at;
}

static Colour colour_along(const TrailStyle *style, double share) {
    if (!style->is_rainbow)
        return colour_mix(style->colour, style->second, share);
    double hue = 1.8 * PI * share;
    return (Colour){0.6 + 0.4 * cos(hue), 0.6 + 0.4 * cos(hue - 2 * PI / 3), 0.6 + 0.4 * cos(hue + 2 * PI / 3), 1};
}

void ball_track_add_trail(const BallTrack *track, Sprites *sprites, const Viewpoint *view, const Moment *moment,
                          int index) {
    TrailStyle style = moment->trail ? *moment->trail : TRAIL_STYLES[0];
    double opacity = strcmp(style.name, TRAIL_STYLES[0].name) == 0 ? 0.45 : 0.95;
    if (moment->attempt->state.ball_count > 1) {
        style = TRAIL_STYLES[0];
        style.colour = ball_colour(index);
        opacity = 0.75;
    }
    double radius = moment->attempt->playfield->rules.ball_radius;
    Vec3 head = moment->balls[index].at;
    for (int i = 1; i < track->length; i++) {
        double share = (double)i / TRACK_PLACES;
        Vec3 from = i == 1 ? head : track->places[i - 1];
        Colour colour = colour_fade(colour_along(&style, share), opacity * (1 - square(share)));
        if (style.width > 0)
            sprites_line(sprites, view, from, track->places[i], style.width * radius * (1 - share), colour);
        int serial = track->passed - i; // stays with the place as it moves down the list
        if (style.size > 0 && serial % 2 == 0 && vec3_distance(from, track->places[i]) > 0.005) {
            Vec3 drift = {0.2 * sin(2.1 * serial), style.rise * (1 + 0.5 * sin(0.8 * serial)), 0.2 * cos(1.3 * serial)};
            sprites_face(sprites, view, style.sprite, vec3_add_scaled(track->places[i], drift, share),
                         style.size * radius * (1 - 0.5 * share), colour);
        }
    }
}
