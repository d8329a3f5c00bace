// A vector of floats for the mesher's inner loops: 8 with LANES_AVX2, else 4 in the compiler's own portable vectors.
// Each lane is rounded as a plain float would be, so both widths give the same bits.
#pragma once

#include "blob/skin.h"

#include <string.h>

#ifdef LANES_AVX2
#include <immintrin.h>
#define LANES 8
#define LANES_NAME(name) name##_avx2
#else
#define LANES 4
#define LANES_NAME(name) name##_portable
#endif

typedef float Lanes __attribute__((vector_size(4 * LANES)));
// A comparison gives -1 in each lane where it holds.
typedef int32_t IntLanes __attribute__((vector_size(4 * LANES)));

// Windows passes wide vectors through memory that GCC fails to align, so none may cross a real call.
#define LANES_INLINE static inline __attribute__((always_inline))

LANES_INLINE Lanes lanes_all(float value) {
    return value - (Lanes){0};
}

LANES_INLINE Lanes lanes_load(const void *from) {
    Lanes lanes;
    memcpy(&lanes, from, sizeof lanes);
    return lanes;
}

LANES_INLINE void lanes_store(void *to, Lanes lanes) {
    memcpy(to, &lanes, sizeof lanes);
}

LANES_INLINE Lanes lanes_from_ints(IntLanes ints) {
    return __builtin_convertvector(ints, Lanes);
}

// 0 in the lanes where the condition fails.
LANES_INLINE Lanes lanes_where(IntLanes condition, Lanes lanes) {
    return (Lanes)(condition & (IntLanes)lanes);
}

#ifdef LANES_AVX2

LANES_INLINE IntLanes lanes_counting(void) {
    return (IntLanes){0, 1, 2, 3, 4, 5, 6, 7};
}

// These two give `b` where either is not a number.
LANES_INLINE Lanes lanes_max(Lanes a, Lanes b) {
    return _mm256_max_ps(a, b);
}

LANES_INLINE Lanes lanes_min(Lanes a, Lanes b) {
    return _mm256_min_ps(a, b);
}

// A negative float is a negative integer too, and the integer maximum leaves the multipliers free.
LANES_INLINE Lanes lanes_positive(Lanes lanes) {
    return (Lanes)_mm256_max_epi32((__m256i)lanes, _mm256_setzero_si256());
}

LANES_INLINE Lanes lanes_sqrt(Lanes lanes) {
    return _mm256_sqrt_ps(lanes);
}

// A bit for each lane.
LANES_INLINE unsigned lanes_bits(IntLanes condition) {
    return (unsigned)_mm256_movemask_ps((Lanes)condition);
}

// Writes a vertex for each lane.
LANES_INLINE void lanes_store_vertices(SkinVertex *to, const Lanes at[3], const Lanes normal[3]) {
    // Each half of a vector holds four vertices, which are 12 pairs of floats: 6 runs of 4.
    Lanes pairs[2][3] = {
        {_mm256_unpacklo_ps(at[0], at[1]), _mm256_unpacklo_ps(at[2], normal[0]),
         _mm256_unpacklo_ps(normal[1], normal[2])},
        {_mm256_unpackhi_ps(at[0], at[1]), _mm256_unpackhi_ps(at[2], normal[0]),
         _mm256_unpackhi_ps(normal[1], normal[2])},
    };
#pragma GCC unroll 2
    for (int i = 0; i < 2; i++) {
        float *low = to[2 * i].at, *high = to[2 * i + 4].at;
        _mm256_storeu2_m128(high, low, _mm256_shuffle_ps(pairs[i][0], pairs[i][1], 0x44));
        _mm256_storeu2_m128(high + 4, low + 4, _mm256_shuffle_ps(pairs[i][2], pairs[i][0], 0xe4));
        _mm256_storeu2_m128(high + 8, low + 8, _mm256_shuffle_ps(pairs[i][1], pairs[i][2], 0xee));
    }
}

#else

LANES_INLINE IntLanes lanes_counting(void) {
    return (IntLanes){0, 1, 2, 3};
}

LANES_INLINE Lanes lanes_pick(IntLanes condition, Lanes where_true, Lanes where_false) {
    return (Lanes)((condition & (IntLanes)where_true) | (~condition & (IntLanes)where_false));
}

LANES_INLINE Lanes lanes_max(Lanes a, Lanes b) {
    return lanes_pick(a > b, a, b);
}

LANES_INLINE Lanes lanes_min(Lanes a, Lanes b) {
    return lanes_pick(a < b, a, b);
}

LANES_INLINE Lanes lanes_positive(Lanes lanes) {
    return lanes_where(lanes > 0, lanes);
}

LANES_INLINE Lanes lanes_sqrt(Lanes lanes) {
    return (Lanes){sqrtf(lanes[0]), sqrtf(lanes[1]), sqrtf(lanes[2]), sqrtf(lanes[3])};
}

LANES_INLINE unsigned lanes_bits(IntLanes condition) {
    IntLanes bits = condition & (IntLanes){1, 2, 4, 8};
    return (unsigned)(bits[0] | bits[1] | bits[2] | bits[3]);
}

LANES_INLINE void lanes_store_vertices(SkinVertex *to, const Lanes at[3], const Lanes normal[3]) {
    for (int i = 0; i < LANES; i++)
        to[i] = (SkinVertex){{at[0][i], at[1][i], at[2][i]}, {normal[0][i], normal[1][i], normal[2][i]}};
}

#endif

// A ball's field, where `room` is 1 - d^2 / radius^2.
LANES_INLINE Lanes lanes_field(Lanes room, float weight) {
    room = lanes_positive(room);
    return (room * room) * (room * weight);
}
