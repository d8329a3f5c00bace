// The courses that a Party can be played on: the shipped worlds, and the player's own.
#pragma once

#include "game/game.h"
#include "screens/party/party.h"
#include "share/course.h"

typedef struct CourseChoice {
    Course course;
    const char *title; // in English, if it has one of the game's; else NULL
    bool is_shipped;
} CourseChoice;

// Start from {0}.
typedef struct CourseChoices {
    CourseChoice *items; // none is empty
    int count;
    int capacity;
    Listing unread; // paths
} CourseChoices;

// Adds the worlds and the player's loose levels, and notes their courses as unread.
void course_choices_list(CourseChoices *choices, Game *game);
// Reads one of those, so that no frame waits for all. One that is broken is left out: My levels says why.
void course_choices_read_on(CourseChoices *choices);
bool course_choices_add(CourseChoices *choices, const char *path, Error *error);
void course_choices_free(CourseChoices *choices);

const char *course_choice_name(const CourseChoice *choice);
// Adds up to `count` holes to the party, from the one at that index. Those that cannot be read are reported.
void course_choice_load(const CourseChoice *choice, Game *game, int first, int count, Party *party);
