// Works the editor from outside, as a maker would, for `bench frame`.
#pragma once

#include "game/game.h"

typedef enum EditorDrag { DRAG_A_POINT, DRAG_ALL_THINGS } EditorDrag;

// Opens the editor on the file that holds the level, and takes hold. `grabbed` is where the pointer then is.
bool bench_editor_begin(Game *game, const char *path, const Level *level, EditorDrag drag, Spot *grabbed);
// Before each frame: moves the pointer up and down.
void bench_editor_feed(Game *game, Spot grabbed);
