// Vectors of doubles. x runs east, y up and z south; a Vec2 is a place or a direction on the map.
#pragma once

#include "base/maths.h"

typedef struct Vec2 {
    double x, z;
} Vec2;

typedef struct Vec3 {
    double x, y, z;
} Vec3;

static inline Vec2 vec2_add(Vec2 a, Vec2 b) {
    return (Vec2){a.x + b.x, a.z + b.z};
}

static inline Vec2 vec2_sub(Vec2 a, Vec2 b) {
    return (Vec2){a.x - b.x, a.z - b.z};
}

static inline Vec2 vec2_scale(Vec2 a, double by) {
    return (Vec2){a.x * by, a.z * by};
}

// a + b * by
static inline Vec2 vec2_add_scaled(Vec2 a, Vec2 b, double by) {
    return (Vec2){a.x + b.x * by, a.z + b.z * by};
}

static inline double vec2_dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.z * b.z;
}

static inline double vec2_length(Vec2 a) {
    return sqrt(vec2_dot(a, a));
}

static inline double vec2_distance_squared(Vec2 a, Vec2 b) {
    return square(a.x - b.x) + square(a.z - b.z);
}

static inline double vec2_distance(Vec2 a, Vec2 b) {
    return sqrt(vec2_distance_squared(a, b));
}

// Of length 1, or zero for zero.
static inline Vec2 vec2_unit(Vec2 a) {
    double length = vec2_length(a);
    return length > 0 ? vec2_scale(a, 1 / length) : (Vec2){0, 0};
}

static inline Vec2 vec2_nearest_on_segment(Vec2 place, Vec2 from, Vec2 to) {
    Vec2 along = vec2_sub(to, from);
    double span = vec2_dot(along, along);
    return vec2_add_scaled(from, along, span > 0 ? clamp(vec2_dot(vec2_sub(place, from), along) / span, 0, 1) : 0);
}

static inline Vec2 vec3_on_map(Vec3 a) {
    return (Vec2){a.x, a.z};
}

static inline Vec3 vec2_at_height(Vec2 a, double y) {
    return (Vec3){a.x, y, a.z};
}

static inline Vec3 vec3_add(Vec3 a, Vec3 b) {
    return (Vec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline Vec3 vec3_sub(Vec3 a, Vec3 b) {
    return (Vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline Vec3 vec3_scale(Vec3 a, double by) {
    return (Vec3){a.x * by, a.y * by, a.z * by};
}

// a + b * by
static inline Vec3 vec3_add_scaled(Vec3 a, Vec3 b, double by) {
    return (Vec3){a.x + b.x * by, a.y + b.y * by, a.z + b.z * by};
}

static inline Vec3 vec3_lerp(Vec3 from, Vec3 to, double share) {
    return vec3_add_scaled(from, vec3_sub(to, from), share);
}

static inline double vec3_dot(Vec3 a, Vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline Vec3 vec3_cross(Vec3 a, Vec3 b) {
    return (Vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline double vec3_length(Vec3 a) {
    return sqrt(vec3_dot(a, a));
}

static inline double vec3_distance_squared(Vec3 a, Vec3 b) {
    return square(a.x - b.x) + square(a.y - b.y) + square(a.z - b.z);
}

static inline double vec3_distance(Vec3 a, Vec3 b) {
    return sqrt(vec3_distance_squared(a, b));
}

// Of length 1, or zero for zero.
static inline Vec3 vec3_unit(Vec3 a) {
    double length = vec3_length(a);
    return length > 0 ? vec3_scale(a, 1 / length) : (Vec3){0, 0, 0};
}

// What is left of `a` in the plane across the unit vector `normal`.
static inline Vec3 vec3_flatten(Vec3 a, Vec3 normal) {
    return vec3_add_scaled(a, normal, -vec3_dot(a, normal));
}
