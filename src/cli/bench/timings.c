#include "cli/bench/timings.h"

#include "base/memory.h"

void timings_add(Timings *timings, double seconds) {
    if (timings->count == timings->capacity) {
        timings->capacity = 2 * timings->capacity + 1024;
        timings->items = memory_resize(timings->items, (size_t)timings->capacity, sizeof(double));
    }
    timings->items[timings->count++] = seconds;
}

static int by_size(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double timings_rank(Timings *timings, double share) {
    qsort(timings->items, (size_t)timings->count, sizeof(double), by_size);
    return timings->items[(int)(share * (timings->count - 1) + 0.5)];
}
