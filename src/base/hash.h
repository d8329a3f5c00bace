// 64-bit FNV-1a. Start from HASH_START and pass each result on.
#pragma once

#include "base/vec.h"

#include <stddef.h>

#define HASH_START 0xcbf29ce484222325U

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size);
uint64_t hash_int(uint64_t hash, int64_t value);
// Zero hashes alike with either sign.
uint64_t hash_real(uint64_t hash, double value);
uint64_t hash_vec3(uint64_t hash, Vec3 value);
