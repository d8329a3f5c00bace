#include "base/hash.h"

#include <string.h>

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ ((const uint8_t *)bytes)[i]) * 0x100000001b3U;
    return hash;
}

uint64_t hash_int(uint64_t hash, int64_t value) {
    uint8_t bytes[8];
    for (int i = 0; i < 8; i++)
        bytes[i] = (uint8_t)((uint64_t)value >> (8 * i));
    return hash_bytes(hash, bytes, sizeof bytes);
}

uint64_t hash_real(uint64_t hash, double value) {
    int64_t bits = 0;
    if (value != 0)
        memcpy(&bits, &value, sizeof bits);
    return hash_int(hash, bits);
}

uint64_t hash_vec3(uint64_t hash, Vec3 value) {
    return hash_real(hash_real(hash_real(hash, value.x), value.y), value.z);
}
