// The bodies in the player's folder, page by page, to choose one from.
#pragma once

#include "game/routes/lab.h"

// As the route saved_bodies, for one who also wants the file's path.
void saved_bodies_choose_file(Game *game, void (*take)(void *owner, const Shape *shape, const char *path), void *owner);
