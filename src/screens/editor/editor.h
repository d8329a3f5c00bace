// The level editor.
#pragma once

#include "screens/routes.h"

// For measuring: it drags a brush over the level again and again. It takes the level over.
void editor_rehearse(Game *game, Level level);
