// Where one copy of a model stands, and how it is turned. For a mesh that has no copies, OpenGL gives each of these as
// (0, 0, 0, 1), which changes nothing.
layout(location = 3) in vec3 in_copy_at;
layout(location = 4) in vec4 in_copy_turn; // its last two are the sine and the cosine

vec3 turned(vec3 v) {
    return vec3(in_copy_turn.w * v.x + in_copy_turn.z * v.z, v.y, in_copy_turn.w * v.z - in_copy_turn.z * v.x);
}
