// The light of the world. Colours stay as the screen shows them throughout: nothing is converted at the end.
#include "frame.glsl"

// The vertices work out the light, and the pixels only look up the shadow.
VARYING vec3 shaded; // what a matt colour is multiplied by in the shade; on the low preset, in the sun
#if QUALITY > LOW
VARYING vec3 sunlit; // what the sun adds to that
VARYING vec3 in_shadow_map;
#endif

#ifdef VERTEX
vec3 light_of_sky(vec3 normal) {
    return mix(bounce_light.rgb, sky_light.rgb, normal.y * 0.5 + 0.5);
}

vec3 light_of_sun(vec3 normal) {
    return sun_colour.rgb * max(dot(normal, to_sun), 0.0);
}

void pass_light(vec3 place, vec3 normal, vec3 in_shade, vec3 from_sun) {
#if QUALITY == LOW
    shaded = in_shade + from_sun;
#else
    shaded = in_shade;
    sunlit = from_sun;
    in_shadow_map = (to_shadow_map * vec4(place + normal * shadow_texel * 3.0, 1)).xyz;
#endif
}
#elif QUALITY == LOW
float sunshine() {
    return 1.0;
}

vec3 light(float sunshine_share) {
    return shaded;
}
#else
uniform sampler2DShadow shadow_map;

// The share of the sun that reaches this pixel.
float sunshine() {
    return textureLod(shadow_map, in_shadow_map, 0.0);
}

vec3 light(float sunshine_share) {
    return shaded + sunlit * sunshine_share;
}
#endif
