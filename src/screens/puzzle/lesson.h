// The tutorial's small goals, which tick off as the player does them.
#pragma once

#include "game/game.h"
#include "view/orbit_camera.h"

// The four after DEED_SINGLE's place follow PointKind: a point of that kind was moved.
typedef enum Deed {
    DEED_SINGLE,
    DEED_SHARED,
    DEED_GLUED,
    DEED_SHARED_GLUED,
    DEED_TURNED,
    DEED_ZOOMED,
    DEED_PANNED,
    DEED_ROLLED,
    DEED_UNDID,
    DEED_HINTED,
    DEED_HURRIED,
    DEED_OVERSPENT,
    DEED_COIN,
    DEED_PAD,
    DEED_POPPED,
    DEED_STALLED,
    DEED_WON
} Deed;

typedef struct LessonPlan LessonPlan;

typedef struct Lesson {
    const LessonPlan *plan; // NULL for a hole that is no lesson
    unsigned done, heard;   // a bit for each Deed
    Steering steered;
} Lesson;

Lesson lesson_named(const char *name);
void lesson_note(Lesson *lesson, Deed deed);
void lesson_steer(Lesson *lesson, Steering steering);
// After each tick.
void lesson_follow(Lesson *lesson, const Attempt *attempt);
// The list of goals, from the top of `room`.
void lesson_draw(Lesson *lesson, Game *game, Rect room);
bool lesson_shows_net(const Lesson *lesson);
// The height of the strip that lesson_draw needs, in canvas units. It does not change during a visit.
double lesson_height(const Lesson *lesson);
