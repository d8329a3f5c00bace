// A seed for what should differ from one game to the next.
#pragma once

#include <stdint.h>

// Another one each time.
uint64_t fresh_seed(void);
