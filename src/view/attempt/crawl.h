// Balls that crawl are dull to watch, so time runs faster for them.
#pragma once

#include "sim/attempt.h"

#define CRAWL_SPEED_UP 4.0

// How many times real time the present moment of a roll deserves: from 1 up to CRAWL_SPEED_UP.
double crawl_speed_up(const Attempt *attempt);
