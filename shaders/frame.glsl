// What every shader of the scene knows of the picture being drawn.
layout(std140) uniform Frame {
    mat4 view_projection; // while shadows are cast, the sun's
    mat4 to_shadow_map;
    vec3 eye;
    float time; // seconds; it wraps round every few hours
    vec3 view_right;
    float pixels_per_metre; // a metre from the eye
    vec3 view_up;
    float pixels_per_point;
    vec3 to_sun;
    float shadow_texel; // in metres
    vec3 sun_colour;
    float sculpting;
    vec3 sky_light; // from above
    float bending;
    vec3 bounce_light; // from below
    float water_height;
    vec2 picture_size; // pixels
};
