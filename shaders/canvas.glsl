// The interface: a texture, tinted, within a rounded box.
VARYING vec2 uv;
VARYING vec2 local;
flat VARYING vec2 inner;
flat VARYING vec2 edge;
VARYING vec4 colour;

#ifdef VERTEX
layout(location = 0) in vec2 in_at;
layout(location = 1) in vec2 in_uv;
layout(location = 2) in vec4 in_local;
layout(location = 3) in vec2 in_edge;
layout(location = 4) in vec4 in_colour;
uniform vec2 size;

void main() {
    uv = in_uv;
    local = in_local.xy;
    inner = in_local.zw - in_edge.x;
    edge = vec2(in_edge.x, in_edge.y > 0.0 ? in_edge.y : 1e6);
    colour = vec4(in_colour.rgb * in_colour.a, in_colour.a);
    gl_Position = vec4((in_at / size * 2.0 - 1.0) * vec2(1, -1), 0, 1);
}
#else
uniform sampler2D picture;
out vec4 result;

void main() {
    vec2 beyond = abs(local) - inner;
    float depth = edge.x - length(max(beyond, 0.0)) - min(max(beyond.x, beyond.y), 0.0);
    result = colour * texture(picture, uv) * smoothstep(-0.5, 0.5, min(depth, edge.y - depth));
}
#endif
