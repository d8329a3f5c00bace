// How the Rush courses that come with the game are known.
#pragma once

#include <stdbool.h>
#include <string.h>

#define SHIPPED_RUSH_PREFIX "rush/" // of their ids

static inline bool is_shipped_rush_id(const char *id) {
    return id && strncmp(id, SHIPPED_RUSH_PREFIX, strlen(SHIPPED_RUSH_PREFIX)) == 0;
}
