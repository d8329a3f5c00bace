// What headers need of OpenGL. Its own header is slow to compile, so only the files that call it include gl.h.
#pragma once

#include "base/error.h"
#include "render/gl/quality.h"

typedef unsigned GLuint;
typedef unsigned GLenum;

// How triangles meet what is already drawn. Whatever blends writes colour already multiplied by its alpha, so that an
// alpha of 0 adds light.
typedef enum DrawMode {
    DRAW_SOLID, // tests and writes depth; back faces are dropped

    DRAW_BLENDED, // tests depth and blends; both faces
    DRAW_OVERLAY, // blends over everything; both faces
} DrawMode;
