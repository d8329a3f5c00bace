// A roll in real time: its ticks, its pace, and the trail that it leaves.
#pragma once

#include "screens/puzzle/lesson.h"
#include "view/attempt/attempt_view.h"
#include "view/attempt/orbit_camera.h"
#include "view/attempt/trail.h"

enum { CLOCK_WARNING = 5 }; // seconds before the time limit

typedef struct Roll {
    Trail *trail;
    int count;       // of the rolls made in this visit
    bool has_trail;  // of this level
    Moves moves;     // the edit of the last
    int revision;    // of that edit
    double speed_up; // that its crawling has earned, eased
    double speed;    // times real time, in the last frame
} Roll;

// For a new level. The count of rolls goes on.
void roll_prepare(Roll *roll, const Level *level);
void roll_free(Roll *roll);

// The attempt has just been restarted.
void roll_start(Roll *roll, const Attempt *attempt, int revision);

typedef struct RollFrame {
    double seconds;
    bool hurries;
    Attempt *attempt;
    AttemptView *view; // that shows the attempt; this begins its frame
    Lesson *lesson;
} RollFrame;

// Runs the ticks that are due, as far as a frame can afford them. Returns whether they ended the attempt.
bool roll_advance(Roll *roll, RollFrame frame);
// Keeps the camera on the balls that are in play.
void roll_follow_balls(const AttemptView *view, Orbit *orbit);

static inline double roll_time_left(const Attempt *attempt) {
    return greater(attempt->playfield->level->time_limit - attempt->state.tick * TICK, 0);
}
