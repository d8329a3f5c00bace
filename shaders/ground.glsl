// The lawn: mown where it can be moved, rough where it is fixed, with contour lines while sculpting.
// With WATER, ground below the water's height is drawn at that height, as water. SURFACES adds sand, ice and ponds.
#include "light.glsl"

VARYING vec4 place; // and how free the ground is there
VARYING vec2 in_tiles;
#ifdef SURFACES
VARYING vec4 inside; // metres inside sand, ice and a pond, and the pond's level
#endif

// What the pixels need of the frame: see frame.glsl for why it comes by way of the vertices.
flat VARYING vec4 lawn_paint;  // and how dark the contour lines are
flat VARYING vec4 rough_paint; // and how dark its seams are
#ifdef WATER
flat VARYING vec4 shallow_paint; // and the water's height
flat VARYING vec4 deep_paint;    // and the time
flat VARYING vec3 foam_paint;
#endif
#ifdef SURFACES
flat VARYING vec3 sand_paint;
flat VARYING vec3 ice_paint;
flat VARYING vec3 bed_paint;
#endif

#ifdef VERTEX
layout(location = 0) in vec4 in_at;     // and how the glowing handle moves it
layout(location = 1) in vec4 in_ground; // the slope east and south, freedom, bend
layout(location = 2) in vec4 in_inside;

void pass_paints() {
    lawn_paint = vec4(lawn.rgb, 0.26 * sculpting);
    rough_paint = vec4(rough.rgb, 0.3 * seams);
#ifdef WATER
    shallow_paint = vec4(shallow.rgb, water_height);
    deep_paint = vec4(deep.rgb, time);
    foam_paint = foam.rgb;
#endif
#ifdef SURFACES
    sand_paint = sand;
    ice_paint = ice.rgb * vec3(0.8, 0.93, 1.02);
    bed_paint = mix(soil.rgb, deep.rgb, 0.3);
#endif
}

void main() {
    // Slopes are lit as if steeper, so that gentle ones read.
    vec3 normal = normalize(vec3(-2.4 * in_ground.x, 1, -2.4 * in_ground.y));
    vec3 at = in_at.xyz;
    place = vec4(at, in_ground.z);
    in_tiles = at.xz / tile_size;
    pass_paints();

    // Raised ground is lighter, and sunk ground darker and cooler. The glow is the same, for what a handle would do.
    float glow = glowing * sign(in_at.w) * sqrt(abs(in_at.w));
    vec3 tint = 1.0 + clamp(in_ground.w * bending, -0.7, 0.8) * vec3(0.42, 0.34, 0.2);
    tint *= 1.0 + max(glow, 0.0) * vec3(0.42, 0.32, 0.6) + max(-glow, 0.0) * vec3(-0.42, -0.2, 0.7);
    vec2 mottle = abs(fract(at.xz * vec2(0.23, 0.19) + at.zx * vec2(0.11, -0.13)) - 0.5);
    tint *= 0.965 + 0.56 * mottle.x * mottle.y;
    tint *= 0.62 + 0.38 * normal.y; // a slope is darker than the flat, whichever way it faces

#ifdef WATER
    at.y = max(at.y, water_height - (in_ground.z < 0.0 ? 0.03 : 0.0));
#endif
#ifdef SURFACES
    inside = in_inside;
    at.y = mix(at.y, max(at.y, inside.w), clamp(inside.z * 4.0, 0.0, 1.0));
#endif
    pass_light(at, normal, tint * light_of_sky(normal), tint * light_of_sun(normal));
    gl_Position = view_projection * vec4(at, 1);
}
#else
out vec4 result;

// From 0 at each whole number to 1 midway between them.
vec2 zigzag(vec2 x) {
    return abs(fract(x - 0.5) - 0.5) * 2.0;
}

float saturated(float x) {
    return clamp(x, 0.0, 1.0);
}

vec3 grass() {
    vec2 stripes = zigzag(in_tiles * 2.0 + 0.25) - 0.5;
    vec2 mown = clamp(stripes * 22.0, -1.0, 1.0);
    float plates = mown.x * mown.y;
    float free = saturated((place.w - 0.07) * 45.0);
    vec3 colour = mix(rough_paint.rgb * (1.0 + 0.028 * plates - rough_paint.a * (1.0 - abs(plates))),
                      lawn_paint.rgb * (0.95 + 0.045 * mown.x + 0.012 * mown.y), free);
    return colour + 0.45 * free * (1.0 - free); // a pale seam between the two
}

#ifdef SURFACES
vec3 with_surfaces(vec3 colour) {
    vec2 wave = zigzag(vec2(place.x * 1.1 + place.z * 2.3, place.x * 0.8 - place.z * 0.55) + 0.3 * zigzag(place.xx * 0.7));
    vec3 sandy = sand_paint * (0.93 + 0.08 * wave.x) * (0.78 + 0.22 * saturated(inside.x * 7.0));
    float streak = saturated((zigzag(vec2(place.x + place.z) * 0.62).x - 0.72) * 9.0) * wave.y;
    vec3 icy = ice_paint + 0.26 * max(streak, saturated(1.5 - inside.y * 12.0));
    vec3 bed = bed_paint * (0.62 + 0.05 * wave.x + 0.3 * saturated(1.4 - inside.z * 10.0));
    colour *= 1.0 - 0.2 * saturated(1.0 + 12.0 * max(inside.x, inside.z));
    colour = mix(colour, sandy, saturated(inside.x * 45.0 + 0.5));
    colour = mix(colour, icy, saturated(inside.y * 45.0 + 0.5));
    return mix(colour, bed, saturated(inside.z * 45.0 + 0.5));
}
#endif

#ifdef WATER
// `pixel` is how much the height changes across one.
vec3 with_water(vec3 colour, float sun, float pixel) {
    float depth = shallow_paint.a - place.y;
    float seconds = deep_paint.a;
#ifdef SURFACES
    depth = max(depth, min(1.6 * (inside.w - place.y), inside.z - 0.04));
    pixel = max(pixel, 0.01);
#endif
    vec2 swell = zigzag(place.xz * 0.55 + 0.4 * zigzag(place.zx * 0.37 + 0.07 * seconds) + vec2(0.05, -0.04) * seconds);
    float glint = swell.x * swell.y;
    vec3 water = mix(shallow_paint.rgb, deep_paint.rgb, saturated(depth * 1.3 - 0.3 * glint)) * (0.8 + 0.2 * sun);
    water += 0.16 * saturated((glint - 0.62) * 14.0);
    water = mix(foam_paint, water, clamp((depth - 0.035 * glint) * 30.0, 0.15, 1.0));
    return mix(colour * (1.0 - 0.18 * saturated(1.0 + depth * 9.0)), water, saturated(depth / (pixel + 1e-4)));
}
#endif

void main() {
    vec3 colour = grass();
#ifdef SURFACES
    colour = with_surfaces(colour);
#endif
    float sun = sunshine();
    float level = place.y * 5.0 + 0.5;
    float rate = fwidth(level);
    float contour = saturated(1.1 - abs(fract(level + 0.5) - 0.5) / (rate + 1e-5)) * saturated(rate * 900.0);
    colour *= light(sun) * (1.0 - lawn_paint.a * contour);
#ifdef WATER
    colour = with_water(colour, sun, 0.2 * rate);
#endif
    result = vec4(colour, 1);
}
#endif
