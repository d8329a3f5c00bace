// Declares the function behind each row of game/routes.h, for the folder that defines it. Others go by game->routes.
#pragma once

#include "game/routes.h"

#define ROUTE_FUNCTION(result, name, parameters) result name##_open parameters;
EVERY_ROUTE(ROUTE_FUNCTION)

// For GameOptions.
extern const Routes ROUTES;
