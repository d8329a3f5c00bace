// The light of the world. Colours stay as the screen shows them throughout: nothing is converted at the end.
#include "frame.glsl"

#if defined(FRAGMENT) && QUALITY > LOW
uniform sampler2DShadow shadow_map;

// The share of the sun that reaches a place on a surface.
float sunshine(vec3 place, vec3 normal) {
    vec3 at = (to_shadow_map * vec4(place + normal * shadow_texel * 2.5, 1)).xyz;
    return textureLod(shadow_map, at, 0.0);
}
#else
float sunshine(vec3 place, vec3 normal) {
    return 1.0;
}
#endif

vec3 ambient_light(vec3 normal) {
    return mix(bounce_light, sky_light, normal.y * 0.5 + 0.5);
}

// What a matt surface's colour is multiplied by.
vec3 daylight(vec3 normal, float sunshine_share) {
    return ambient_light(normal) + sun_colour * (max(dot(normal, to_sun), 0.0) * sunshine_share);
}
