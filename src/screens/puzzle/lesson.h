// A lesson's small goals on screen. They tick off as the player does them.
#pragma once

#include "campaign/lesson_goals.h"
#include "game/game.h"

typedef struct Lesson {
    const LessonPlan *plan; // NULL for a hole that is no lesson
    unsigned met, heard;    // sets of goals
    double turned;          // radians, by which the player has turned the view
} Lesson;

Lesson lesson_named(const char *name);
void lesson_note(Lesson *lesson, unsigned goals);
void lesson_note_turn(Lesson *lesson, double radians);
// Once a frame: sounds each goal that is newly met.
void lesson_update(Lesson *lesson, Audio *audio);
void lesson_draw(const Lesson *lesson, Game *game, Rect strip);
bool lesson_shows_net(const Lesson *lesson);
