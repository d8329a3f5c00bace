// A banded planet with a ring, on a sprite twice as wide as it is high.
#include "frame.glsl"

VARYING vec2 place; // in the planet's radii

#ifdef VERTEX
layout(location = 0) in vec3 in_at;
layout(location = 1) in vec2 in_uv;

void main() {
    place = (in_uv * vec2(6, 8) * 2.0 - 1.0) * vec2(2.1, -1.05);
    gl_Position = view_projection * vec4(in_at, 1);
}
#else
out vec4 result;

void main() {
    float edge = length(place), z = sqrt(max(1.0 - edge * edge, 0.0));
    float latitude = place.y + 0.25 * z;
    float band = abs(fract(2.3 * latitude + latitude * latitude) - 0.5) * 2.0;
    float day = smoothstep(-0.35, 0.8, dot(vec3(place, z), vec3(-0.7, 0.45, 0.55)));
    vec3 colour = mix(horizon.rgb * 0.6, mix(planet_band.rgb, planet.rgb, smoothstep(0.1, 0.7, band)), 0.12 + 0.8 * day);
    float globe = 1.0 - smoothstep(0.98, 1.0, edge), orbit = length(place * vec2(1, 4));
    float ring = smoothstep(1.35, 1.42, orbit) * (1.0 - smoothstep(1.92, 2.02, orbit)) * (0.25 + 0.3 * smoothstep(0.0, 0.08, abs(orbit - 1.72)));
    ring *= place.y > 0.0 ? 1.0 - globe : 1.0;
    result = mix(vec4(colour, 1) * globe, vec4(planet.rgb, 1), ring);
}
#endif
