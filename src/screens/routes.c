// Joins every route to its screen.
#include "screens/routes.h"

#define ROUTE_ENTRY(result, name, parameters) .name = name##_open,

const Routes ROUTES = {EVERY_ROUTE(ROUTE_ENTRY)};
