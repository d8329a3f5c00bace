// The lawn: mown where it can be moved, rough where it is fixed, with contour lines while sculpting.
// With WATER, ground below the water's height is drawn at that height, as water.
#include "light.glsl"

VARYING vec4 place; // and how free the ground is there
#if QUALITY == LOW
VARYING vec3 light;
#else
VARYING vec4 normal_and_bend;
#endif

// Raised ground is warmer and sunk ground cooler. A slope is darker than the flat, whichever way it faces.
vec3 lighting(vec3 normal, float bend, float sunshine_share) {
    float tint = clamp(bend * bending, -0.7, 0.8);
    return daylight(normal, sunshine_share) * (0.62 + 0.38 * normal.y) * (1.0 + tint * vec3(0.62, 0.26, -0.1));
}

#ifdef VERTEX
layout(location = 0) in vec3 in_at;
layout(location = 1) in vec4 in_ground; // the slope east and south, freedom, bend

void main() {
    // Slopes are lit as if steeper, so that gentle ones read.
    vec3 normal = normalize(vec3(-2.4 * in_ground.x, 1, -2.4 * in_ground.y)), at = in_at;
    place = vec4(in_at, in_ground.z);
#if QUALITY == LOW
    light = lighting(normal, in_ground.w, 1.0);
#else
    normal_and_bend = vec4(normal, in_ground.w);
#endif
#ifdef WATER
    at.y = max(at.y, water_height - (in_ground.z < 0.0 ? 0.03 : 0.0));
#endif
    gl_Position = view_projection * vec4(at, 1);
}
#else
out vec4 result;

// From 0 at each whole number to 1 midway between them.
vec2 zigzag(vec2 x) {
    return abs(fract(x - 0.5) - 0.5) * 2.0;
}

void main() {
#if QUALITY > LOW
    vec3 normal = normalize(normal_and_bend.xyz);
#ifdef WATER
    float sun = sunshine(vec3(place.x, max(place.y, water_height), place.z), normal);
#else
    float sun = sunshine(place.xyz, normal);
#endif
    vec3 light = lighting(normal, normal_and_bend.w, sun);
#else
    float sun = 1.0;
#endif
    vec2 mown = clamp((zigzag(place.xz * (2.0 / tile_size) + 0.25) - 0.5) * 22.0, -1.0, 1.0);
    float free = clamp((place.w - 0.07) * 45.0, 0.0, 1.0);
    vec3 colour = mix(rough.rgb * (1.0 + 0.028 * mown.x * mown.y), lawn.rgb * (0.95 + 0.045 * mown.x + 0.012 * mown.y), free);
    colour += 0.45 * free * (1.0 - free); // a pale seam between the two

    float level = place.y * 5.0 + 0.5, rate = fwidth(level);
    float contour = clamp(1.1 - abs(fract(level + 0.5) - 0.5) / (rate + 1e-5), 0.0, 1.0) * clamp(rate * 900.0, 0.0, 1.0);
    colour *= light * (1.0 - 0.26 * sculpting * contour);
#ifdef WATER
    float depth = water_height - place.y;
    vec2 swell = zigzag(place.xz * 0.55 + 0.4 * zigzag(place.zx * 0.37 + 0.07 * time) + vec2(0.05, -0.04) * time);
    float glint = swell.x * swell.y;
    vec3 water = mix(shallow.rgb, deep.rgb, clamp(depth * 1.3 - 0.3 * glint, 0.0, 1.0)) * (0.8 + 0.2 * sun);
    water += 0.16 * clamp((glint - 0.62) * 14.0, 0.0, 1.0);
    water = mix(vec3(1), water, clamp((depth - 0.035 * glint) * 30.0, 0.15, 1.0));
    colour = mix(colour * (1.0 - 0.18 * clamp(1.0 + depth * 9.0, 0.0, 1.0)), water, clamp(depth / (0.2 * rate + 1e-4), 0.0, 1.0));
#endif
    result = vec4(colour, 1);
}
#endif
