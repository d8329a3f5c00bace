// Casts shadows.
#include "frame.glsl"

#ifdef VERTEX
#include "copy.glsl"
layout(location = 0) in vec3 in_at;

void main() {
    gl_Position = view_projection * vec4(in_copy_at + turned(in_at), 1);
}
#else
void main() {}
#endif
