// Rows of the panel for the fields of things and of the level. They are made from the fields' descriptions alone.
#pragma once

#include "edit/selection.h"
#include "screens/editor/open_level.h"

// It must stay where it is while the screen is open: the lab hands bodies back to it.
typedef struct Inspector {
    Game *game;
    OpenLevel *open;
    const Selection *selection;
} Inspector;

// The first selected thing's values. A change goes to all the selected, which must be of one type.
void inspector_draw_selection(Inspector *inspector, Rect *body);
// One of the level's own groups.
void inspector_draw_group(Inspector *inspector, Rect *body, const Fields *group);
