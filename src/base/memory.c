#include "base/memory.h"

#include <stdio.h>
#include <string.h>

static void *granted(void *memory) {
    if (!memory) {
        fputs("terraputt: out of memory\n", stderr);
        exit(1);
    }
    return memory;
}

void *memory_new(size_t count, size_t size) {
    return granted(calloc(count ? count : 1, size));
}

void *memory_resize(void *items, size_t count, size_t size) {
    return granted(realloc(items, (count ? count : 1) * size));
}

void *memory_copy(const void *items, size_t count, size_t size) {
    void *copy = memory_new(count, size);
    return count ? memcpy(copy, items, count * size) : copy;
}

char *string_copy(const char *string) {
    return memory_copy(string, strlen(string) + 1, 1);
}

void *memory_reserve(void *items, int *capacity, int needed, size_t size) {
    if (items && needed <= *capacity)
        return items;
    *capacity = needed + needed / 2 + 16;
    return memory_resize(items, (size_t)*capacity, size);
}
