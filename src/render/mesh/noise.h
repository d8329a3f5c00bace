// Irregularity that depends on the place alone, so that a thing looks the same each time that it is built.
#pragma once

#include "base/vec.h"

// From -1 to 1. Places a few centimetres apart, and different streams, give unrelated values.
static inline double noise_at(Vec2 place, int stream) {
    uint32_t bits = (uint32_t)round_to_int(place.x * 16) * 73856093U ^
                    (uint32_t)round_to_int(place.z * 16) * 19349663U ^ (uint32_t)stream * 83492791U;
    return (double)((bits ^ bits >> 13) * 2654435761U >> 22) / 512 - 1;
}
