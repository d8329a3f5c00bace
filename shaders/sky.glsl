// Deep space, with a nebula that drifts. The colour is worked out at the corners of a grid over the screen.
#include "frame.glsl"

VARYING vec3 colour;

#ifdef VERTEX
layout(location = 0) in vec2 in_at;

void main() {
    vec3 way = normalize(cross(view_up, view_right) + spread * (in_at.x * aspect * view_right + in_at.y * view_up));
    float fold = sin(3.0 * way.x + 2.0 * way.z + 0.03 * time) + 0.5 * sin(7.0 * way.z - 4.0 * way.x - 0.05 * time);
    float cloud = 0.5 + 0.5 * sin(cloud_layers * way.y + cloud_folds * fold + 1.0);
    float low = smoothstep(-1.1, 1.0, -in_at.y);
    colour = mix(zenith.rgb, horizon.rgb, low) + nebula.rgb * cloud * cloud * cloud * (0.2 + 0.16 * low);
    gl_Position = vec4(in_at, 0.999999, 1);
}
#else
out vec4 result;

void main() {
    result = vec4(colour, 1);
}
#endif
