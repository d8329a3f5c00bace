// What a folder or a pack holds, for showing. Listing it reads no level: their particulars arrive over the next frames.
#pragma once

#include "game/game.h"
#include "share/course.h"

// A hole, or a course in a folder of its own or a zip.
typedef struct Item {
    char *path;
    uint64_t version; // changes whenever its file does
    bool is_course;
    char name[128]; // that of its file, until it is read
    bool is_read;
    bool is_broken;
    char author[128];
    int hole_count; // of a course

    double par; // the rest is a hole's
    bool is_rush;
    uint64_t fingerprint;
    char *record_id; // NULL if it was never played
} Item;

typedef struct Contents {
    Course course;
    Item *items; // the course's holes in its order, then the courses in its folder
    int count;
    int unread; // the first item that may be
    uint64_t version;
} Contents;

// A failure leaves it empty.
bool contents_open(Contents *contents, const char *path, Error *error);
void contents_free(Contents *contents);
// Whether any file in it has come, gone or changed.
bool contents_are_stale(const Contents *contents);

// Reads particulars for about so long, and gives whether all are read.
bool contents_read_for(Contents *contents, Game *game, double seconds);
// Gives a hole's level, or that of a course's first hole, and notes the item's particulars on the way.
bool contents_load(Contents *contents, Game *game, int index, Level *level, Error *error);

// The id of the whole course's record, which stays while its holes do, in any order and any folder. All must be read.
Path contents_record_id(const Contents *contents);
