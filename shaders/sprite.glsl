// Tinted pictures from the sheet. Each is drawn a little toward the eye, so that those on the ground win against it.
#include "frame.glsl"

VARYING vec2 uv;
VARYING vec4 colour;

#ifdef VERTEX
layout(location = 0) in vec3 in_at;
layout(location = 1) in vec2 in_uv;
layout(location = 2) in vec4 in_colour;
uniform float opacity;

void main() {
    uv = in_uv;
    colour = in_colour * opacity;
    gl_Position = view_projection * vec4(in_at + normalize(eye - in_at) * 0.07, 1);
}
#else
uniform sampler2D sheet;
out vec4 result;

void main() {
    result = colour * texture(sheet, uv);
}
#endif
