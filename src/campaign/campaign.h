// The shipped holes: the lessons and five worlds, which open as the player earns stars. Listing them reads no level.
#pragma once

#include "base/file.h"
#include "save/progress.h"

enum { CHAPTER_TUTORIAL = 0, CHAPTER_COUNT = 1 + WORLD_COUNT };

enum { FIRST_LESSONS = 5 }; // those after them are optional

typedef enum HoleRole { HOLE_PLAIN, HOLE_OPTIONAL, HOLE_SET_PIECE, HOLE_BOSS } HoleRole;

typedef struct Hole {
    char *id; // its folder and its name without the order prefix: "meadow/dogleg" for meadow/03-dogleg.yaml
    char *path;
    int chapter;
    int number; // in its chapter, from 1
    HoleRole role;
} Hole;

// The lessons, or a world.
typedef struct Chapter {
    const char *name;  // of its folder
    const char *title; // in English
    World world;
    const Hole *holes;
    int hole_count;
    int stars_to_open;
} Chapter;

typedef struct Campaign {
    Hole *holes; // in order of play
    int hole_count;
    Chapter chapters[CHAPTER_COUNT];
} Campaign;

Campaign campaign_list(const char *levels_folder);
void campaign_free(Campaign *campaign);

// Each is NULL if there is none.

// The hole after this one, if its world is open. An optional lesson follows only another.
const Hole *campaign_next(const Campaign *campaign, const Progress *progress, const Hole *hole);
// The first open hole that is not yet won, after the last that is. It is never an optional lesson.
const Hole *campaign_resume(const Campaign *campaign, const Progress *progress);

int hole_stars(const Hole *hole, const Progress *progress);
int chapter_stars(const Chapter *chapter, const Progress *progress);
int chapter_wins(const Chapter *chapter, const Progress *progress);
int campaign_stars(const Campaign *campaign, const Progress *progress);

// What a shut world still asks for. Either is enough.
typedef struct StillNeeded {
    int stars;
    int wins; // in the chapter before it
} StillNeeded;

StillNeeded campaign_still_needed(const Campaign *campaign, const Progress *progress, int chapter);
bool campaign_is_open(const Campaign *campaign, const Progress *progress, int chapter);
