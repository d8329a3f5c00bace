// Where the game's data and the player's files are.
#pragma once

#include "base/file.h"

typedef struct Folders {
    Path data;   // levels/, shaders/, fonts/, sounds/, locale/, images/; read only
    Path player; // progress, scores, levels/, blobs/, replays/, screenshots/
    Path config; // settings
} Folders;

// Finds the data from the program's own place, through links. The error lists the places tried.
// The player's folders are named, not made.
bool folders_find(Folders *folders, Error *error);
// A folder inside the player's, made if need be; "" for that folder itself. If it cannot be made, writing there says
// so.
Path folders_player(const Folders *folders, const char *name);
// A path in that folder, named by the date and time, which no file has yet.
Path folders_dated_file(const Folders *folders, const char *name, const char *ending);
// Opens a folder in the system's file manager.
bool folder_show(const char *path, Error *error);
