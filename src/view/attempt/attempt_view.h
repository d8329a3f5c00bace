// An attempt on show: its events become effects, sound and floating scores, and its balls are blended between ticks.
// The view borrows the attempt, and its owner ticks it. Each frame:
//
//     for (int due = attempt_view_begin_frame(view, seconds, speed); due > 0; due--) {
//         attempt_tick(attempt);
//         attempt_view_notice(view);
//     }
//     attempt_view_end_frame(view, camera);
//
// and later attempt_view_draw, after adding any markers, and attempt_view_draw_scores. The owner may also change the
// attempt between frames, to any tick: it is then shown as it stands.
#pragma once

#include "game/game.h"
#include "game/ticker.h"
#include "language/phrase.h"
#include "view/attempt/ball_motion.h"

enum { MAX_FLOATERS = 24 };

// Words that rise from a place and fade.
typedef struct Floater {
    char text[PHRASE_SIZE];
    Vec3 at;
    Colour colour;
    double size; // in canvas units
    double left; // seconds
} Floater;

typedef struct AttemptView {
    Game *game;
    Audio *audio;    // the game's; set it to NULL for silence
    bool own_scores; // set it to have no floaters but those of attempt_view_float
    bool will_lose;  // set it once that is known; till then a ball that skips the cup may yet come back and drop
    Moment moment;   // the owner's to set are the ghosts, `sculpting`, `bending` and the glow

    Ticker ticker;
    BallMotion balls[MAX_TEES];
    double seconds;   // of this frame
    double shown;     // the same, sped up or slowed down
    bool ticked;      // since the attempt was shown
    double since_end; // seconds since the outcome, or 0
    Floater floaters[MAX_FLOATERS];
    int next_floater;
} AttemptView;

// It holds nothing to free.
AttemptView attempt_view_make(Game *game);
// Clears away what the last roll left. Call it for a new attempt, and after a restart.
void attempt_view_show(AttemptView *view, const Attempt *attempt);

// Returns how many ticks are due at `speed` times real time. At speed 0 the world stands still. Whoever does not want
// the attempt to move on, as while sculpting, passes 1 and runs no tick: blobs then still breathe.
int attempt_view_begin_frame(AttemptView *view, double seconds, double speed);
// After each tick. A ball that was placed anew is noticed too.
void attempt_view_notice(AttemptView *view);
void attempt_view_end_frame(AttemptView *view, const Camera *camera);

PRINTF_LIKE(5) void attempt_view_float(AttemptView *view, Vec3 at, Colour colour, double size, const char *format, ...);

// To the game's target. The camera has that target's size.
void attempt_view_draw(const AttemptView *view, const Camera *camera);
// With the interface, before any panel.
void attempt_view_draw_scores(const AttemptView *view, const Camera *camera);
// Where a place is on the canvas. False if it is behind the camera.
bool attempt_view_locate(const AttemptView *view, const Camera *camera, Vec3 place, Spot *spot);

// A still of a level as it starts, filling the target. It clears the effects of any view.
void attempt_view_photograph(Game *game, const Level *level, const Target *target);
