// Matt things. The less a colour's alpha, the more it shines by itself.
#include "light.glsl"

#ifdef VERTEX
#include "copy.glsl"
layout(location = 0) in vec3 in_at;
layout(location = 1) in vec3 in_normal;
layout(location = 2) in vec4 in_colour;

void main() {
    vec3 at = in_copy_at + turned(in_at);
    vec3 normal = turned(in_normal);
    pass_light(at, normal, in_colour.rgb * mix(vec3(1.05), light_of_sky(normal), in_colour.a),
               in_colour.rgb * light_of_sun(normal) * in_colour.a);
    gl_Position = view_projection * vec4(at, 1);
}
#else
out vec4 result;

void main() {
    result = vec4(light(sunshine()), 1);
}
#endif
