// The level that is being edited, kept in step with the text of its file.
#pragma once

#include "level/level.h"
#include "view/files/document.h"

// How much of what is made from the level a change has outdated.
typedef enum Change { CHANGE_HEIGHTS = 1 << 0, CHANGE_ANY = 1 << 1 } Change;

typedef struct OpenLevel {
    Level level;     // whoever changes it calls open_level_changed
    Level committed; // as the text has it
    Document document;
    unsigned changes; // since the last open_level_catch_up
    bool uncommitted; // the level differs from the text; that becomes a step to undo once the player lets go
} OpenLevel;

// From a file that need not exist, or for NULL a new level. False, once the player is told, if it cannot be read.
bool open_level_load(OpenLevel *open, Game *game, const char *path);
void open_level_close(OpenLevel *open);

void open_level_changed(OpenLevel *open, Change change);
// Makes it a Rush course, unless it is one, and tells the player what that changes.
void open_level_make_rush(OpenLevel *open);
// Takes back what is uncommitted.
void open_level_revert(OpenLevel *open);
// The same, and tells the player why, if the reader would refuse the level as it is. Returns whether it stays.
bool open_level_keep_if_sound(OpenLevel *open);
// Makes the level match the text after an undo and, unless the player `holds` something, the text match the level.
// Returns the Changes since the last call.
unsigned open_level_catch_up(OpenLevel *open, bool holds);
