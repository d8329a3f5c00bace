// This file takes the place of the C library's malloc and its kin, and hands on whatever concerns no pool.
#include "platform/jobs/pools_web.h"

#include <malloc.h>
#include <stdint.h>
#include <string.h>

#include "base/memory.h"
#include "platform/browser.h"

enum { SMALLEST_BITS = 4, SIZE_COUNT = 31 };

// It comes before each block, which holds 1 << bits bytes.
typedef struct Header {
    _Alignas(16) int bits;
    struct Header *next_free;
} Header;

struct Pool {
    // The page's.
    Pool *next;
    bool is_released;
    size_t size;

    // The Worker's, until it is released.
    size_t used;
    int block_count;
    Header *free_blocks[SIZE_COUNT];
    _Alignas(16) char bytes[];
};

static Pool *pools;
static Pool *serving; // NULL in the page

// Emscripten's own.
void *emscripten_builtin_malloc(size_t size);
void emscripten_builtin_free(void *block);

Pool *pool_create(size_t bytes) {
    Pool *pool = memory_resize(NULL, 1, sizeof(Pool) + bytes);
    *pool = (Pool){.next = pools, .size = bytes};
    pools = pool;
    return pool;
}

static void drop_if_unused(Pool *pool) {
    if (!pool->is_released || pool->block_count > 0)
        return;
    Pool **link = &pools;
    while (*link != pool)
        link = &(*link)->next;
    *link = pool->next;
    emscripten_builtin_free(pool);
}

void pool_release(Pool *pool) {
    if (!pool)
        return;
    pool->is_released = true;
    drop_if_unused(pool);
}

void pool_serve_all(Pool *pool) {
    serving = pool;
}

static Pool *pool_of(const void *block) {
    Pool *pool = pools;
    while (pool && (uintptr_t)block - (uintptr_t)pool->bytes >= pool->size)
        pool = pool->next;
    return pool;
}

static void *take_block(Pool *pool, uint64_t size) {
    if (size > pool->size)
        browser_ask_for_room();
    int bits = SMALLEST_BITS;
    while ((size_t)1 << bits < size)
        bits++;
    Header *header = pool->free_blocks[bits];
    if (header) {
        pool->free_blocks[bits] = header->next_free;
    } else {
        header = (Header *)(pool->bytes + pool->used);
        pool->used += sizeof(Header) + ((size_t)1 << bits);
        if (pool->used > pool->size)
            browser_ask_for_room();
        header->bits = bits;
    }
    pool->block_count++;
    return header + 1;
}

static void *allocate(uint64_t size) {
    if (serving)
        return take_block(serving, size);
    return size > SIZE_MAX ? NULL : emscripten_builtin_malloc(size);
}

void *malloc(size_t size) {
    return allocate(size);
}

void *calloc(size_t nmemb, size_t size) {
    void *block = allocate((uint64_t)nmemb * size);
    return block ? memset(block, 0, nmemb * size) : NULL;
}

void free(void *ptr) {
    if (!ptr)
        return;
    Pool *pool = pool_of(ptr);
    if (serving && pool != serving) {
        browser_free_later(ptr);
    } else if (!pool) {
        emscripten_builtin_free(ptr);
    } else {
        Header *header = (Header *)ptr - 1;
        header->next_free = pool->free_blocks[header->bits];
        pool->free_blocks[header->bits] = header;
        pool->block_count--;
        drop_if_unused(pool);
    }
}

void *realloc(void *ptr, size_t size) {
    if (!ptr)
        return allocate(size);
    size_t room = pool_of(ptr) ? (size_t)1 << ((Header *)ptr - 1)->bits : malloc_usable_size(ptr);
    if (size <= room)
        return ptr;
    void *larger = allocate((uint64_t)size + size / 4); // so that growing bit by bit copies little
    if (larger) {
        memcpy(larger, ptr, room);
        free(ptr);
    }
    return larger;
}
