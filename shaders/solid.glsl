// Matt things. The less a colour's alpha, the more it shines by itself.
#include "light.glsl"

#if QUALITY == LOW
VARYING vec3 lit;
#else
VARYING vec3 place;
VARYING vec3 normal;
VARYING vec4 colour;
#endif

vec3 shade(vec4 paint, vec3 facing, float sunshine_share) {
    return paint.rgb * mix(vec3(1.05), daylight(facing, sunshine_share), paint.a);
}

#ifdef VERTEX
#include "copy.glsl"
layout(location = 0) in vec3 in_at;
layout(location = 1) in vec3 in_normal;
layout(location = 2) in vec4 in_colour;

void main() {
    vec3 at = in_copy_at + turned(in_at);
#if QUALITY == LOW
    lit = shade(in_colour, turned(in_normal), 1.0);
#else
    place = at;
    normal = turned(in_normal);
    colour = in_colour;
#endif
    gl_Position = view_projection * vec4(at, 1);
}
#else
out vec4 result;

void main() {
#if QUALITY > LOW
    vec3 lit = shade(colour, normal, sunshine(place, normal));
#endif
    result = vec4(lit, 1);
}
#endif
