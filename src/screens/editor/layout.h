// Where the parts of the editor's interface go, and the room that they leave for the level.
#pragma once

#include "game/game.h"

// In canvas units.
typedef struct EditorLayout {
    Rect groups, tools; // of the palette
    Rect panel;         // the most that it may take
    Rect verdict, buttons;
    Rect level;
    bool is_narrow; // then the tools are in a row, and the panel is under the level
} EditorLayout;

EditorLayout editor_layout(const Game *game);
// The view of the whole level in its room, at a slant or from straight above.
Camera editor_home_camera(const Game *game, const Level *level, bool from_above);
