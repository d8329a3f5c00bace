// What is on show in every live mode, whoever plays: the attempt, a camera, a banner, and signs of the steering.
// The headers beside this one work it for each mode.
#pragma once

#include "language/phrase.h"
#include "live/live_attempt.h"
#include "view/attempt/attempt_view.h"

// It holds nothing to free.
typedef struct LiveView {
    AttemptView view;
    Camera camera;
    Vec2 leans[MAX_TEES]; // that the players ask for; the owner sets them, so that they show before a tick heeds them
    double bottom_room;   // canvas units that the owner needs at the foot of the screen

    char banner[PHRASE_SIZE];
    double banner_age; // seconds
    double shown_score;

    // As last noticed.
    int wave;
    int phase;
    bool cups_were_open;
} LiveView;

LiveView live_view_make(Game *game, const Attempt *attempt);
// After each tick.
void live_view_notice(LiveView *view);
void live_view_announce(LiveView *view, const char *text);
// The words for how a ball was lost.
const char *loss_in_words(Outcome outcome);
// Ticks the last ten seconds of a clock off. Call it after each tick.
void live_view_sound_clock(const LiveView *view, int ticks_left);

// After a frame's ticks. The attempt view's frame is still the caller's to end.
void live_view_update(LiveView *view, const LiveAttempt *live, double seconds);
// Eases the camera toward a target and a distance.
void live_view_aim(LiveView *view, Vec3 target, double distance, double seconds);

// Adds each player's lean, hill and shield, and a pulse round an open cup. The caller then draws the attempt view.
Markers *live_view_mark(const LiveView *view, const LiveAttempt *live, const Camera *camera);
// With the interface: balls that something hides, and floating scores.
void live_view_draw_balls(const LiveView *view, const Camera *camera);
void live_view_draw_banner(const LiveView *view);
// An icon at the edge of the screen, if the place is beyond it.
void live_view_point_to(const LiveView *view, const Camera *camera, Vec3 place, Icon icon, Colour colour);
// Whole seconds, red for the last ten.
void live_view_draw_clock(const LiveView *view, Rect box, int ticks_left);

void ball_icon_draw(Canvas *canvas, const BallStyle *style, Spot middle, double size);
