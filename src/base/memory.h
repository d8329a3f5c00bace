// Allocation that never returns NULL: every input has a limit, so running out of memory ends the program.
// Release with free.
#pragma once

#include <stdlib.h>

// `count` zeroed items.
#define NEW(Type, count) ((Type *)memory_new((size_t)(count), sizeof(Type)))

__attribute__((returns_nonnull)) void *memory_new(size_t count, size_t size);
__attribute__((returns_nonnull)) void *memory_resize(void *items, size_t count, size_t size);
// Makes room for `needed` items, with some to spare, and keeps count of that in `capacity`.
__attribute__((returns_nonnull)) void *memory_reserve(void *items, int *capacity, int needed, size_t size);
__attribute__((returns_nonnull)) void *memory_copy(const void *items, size_t count, size_t size);
__attribute__((returns_nonnull)) char *string_copy(const char *string);
