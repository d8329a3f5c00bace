// Memory set aside for a Worker to allocate from. The page frees and resizes its blocks as it does any other.
#pragma once

#include <stddef.h>

typedef struct Pool Pool;

Pool *pool_create(size_t bytes);
// It goes once its last block is freed. Safe on NULL.
void pool_release(Pool *pool);
// In a Worker: from now on, all that is allocated comes from this pool.
void pool_serve_all(Pool *pool);
