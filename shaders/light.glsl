// The light of the world. Colours stay as the screen shows them throughout: nothing is converted at the end.
#include "frame.glsl"

#if defined(FRAGMENT) && QUALITY > LOW
uniform sampler2DShadow shadow_map;

// The share of the sun that reaches a place on a surface.
float sunshine(vec3 place, vec3 normal) {
    vec3 at = (to_shadow_map * vec4(place + normal * shadow_texel * 3.0, 1)).xyz;
    return textureLod(shadow_map, at, 0.0);
}
#else
float sunshine(vec3 place, vec3 normal) {
    return 1.0;
}
#endif

// What a matt surface's colour is multiplied by.
vec3 daylight(vec3 normal, float sunshine_share) {
    return mix(bounce_light.rgb, sky_light.rgb, normal.y * 0.5 + 0.5) +
           sun_colour.rgb * (max(dot(normal, to_sun), 0.0) * sunshine_share);
}
