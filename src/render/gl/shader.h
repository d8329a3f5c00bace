// Shader programs, from the data folder's shaders/NAME.glsl.
// One file holds both stages, between #ifdef VERTEX and #ifdef FRAGMENT, and has no #version line. `VARYING` is `out`
// in the first and `in` in the second, QUALITY is LOW, MEDIUM or HIGH, and a line #include "other.glsl" takes in a file
// of the same folder, once. Each must be both GLSL 3.30 and GLSL ES 3.00, which converts no integer to a float unasked.
#pragma once

#include "base/error.h"
#include "render/gl/quality.h"
#include "render/gl/types.h"

// Where the scene keeps what shaders/frame.glsl and light.glsl declare. Texture unit 0 is free for anyone.
enum { FRAME_BLOCK_BINDING = 0, SHADOW_MAP_UNIT = 1 };

// Returns 0 on failure; the error names the file. Release with glDeleteProgram.
GLuint shader_load(const char *data_folder, const char *name, Quality quality, Error *error);
