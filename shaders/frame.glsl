// What every shader of the scene knows of the picture being drawn. src/render/scene/lighting.c fills it in.
// Only vertices read it. A software driver fetches each uniform afresh for every few pixels, but a flat varying once.
layout(std140) uniform Frame {
    mat4 view_projection; // while shadows are cast, the sun's
    mat4 to_shadow_map;
    vec3 eye;
    float time; // seconds; it wraps round every few hours
    vec3 view_right;
    float aspect;
    vec3 view_up;
    float tile_size;
    vec3 to_sun;
    float shadow_texel; // in metres
    float sculpting, bending, water_height, spread;
    vec3 sand;
    float glowing; // 0 to 1: how brightly the ground of one handle is lit
    vec4 ice;
    // The world's palette.
    vec4 lawn, rough, soil, rock, vein, wall, trim, shallow, deep, foam, zenith, horizon, nebula;
    vec4 sun_colour, sky_light, bounce_light, leaf, blossom;
    float seams, cloud_layers, cloud_folds, stars;
};
