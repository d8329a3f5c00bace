#include "platform/fresh_seed.h"

#include <time.h>

#include "base/hash.h"
#include "platform/window.h"

uint64_t fresh_seed(void) {
    return hash_real(hash_int(HASH_START, time(NULL)), clock_seconds());
}
