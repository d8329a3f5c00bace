// Glossy jelly that seems lit through: light gathers low down and on the side away from the sun.
#include "frame.glsl"

VARYING vec3 normal;
VARYING vec4 colour; // its alpha is how high up the body this is
flat VARYING vec3 sun_way;
flat VARYING vec3 eye_way;
flat VARYING vec3 gleam_way;

#ifdef VERTEX
layout(location = 0) in vec3 in_at;
layout(location = 1) in vec3 in_normal;
layout(location = 2) in vec4 in_colour;

void main() {
    normal = in_normal;
    colour = in_colour;
    sun_way = to_sun;
    eye_way = cross(view_right, view_up);
    gleam_way = normalize(sun_way + eye_way + vec3(0, 0.3, 0));
    gl_Position = view_projection * vec4(in_at, 1);
}
#else
out vec4 result;

void main() {
    vec3 facing = normalize(normal);
    float sun = dot(facing, sun_way), rim = 1.0 - max(dot(facing, eye_way), 0.0);
    vec3 body = colour.rgb * (0.66 + 0.3 * sun + 0.12 * colour.a);
    vec3 through = (colour.rgb * colour.rgb + 0.12) * (0.5 - 0.5 * sun) * (0.75 - 0.4 * colour.a);
    float gleam = dot(facing, gleam_way);
    float gloss = 0.8 * smoothstep(0.965, 0.988, gleam) + 0.1 * smoothstep(0.7, 1.0, gleam);
    result = vec4(body + through + gloss + rim * rim * rim * (0.25 + 0.3 * colour.rgb), 1);
}
#endif
