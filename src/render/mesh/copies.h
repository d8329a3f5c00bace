// Many copies of one small model, each with its own place and turn, drawn by one call.
#pragma once

#include "render/mesh/solids.h"

// As shaders/copy.glsl reads it.
typedef struct Copy {
    float at[3];
    float turn[4]; // only its last two are used: the sine and the cosine
} Copy;

// Start from {0}. It keeps its memory when emptied by setting `count` to 0.
typedef struct Copies {
    Buffer model;
    GLuint places; // of the copies, on the graphics card
    Copy *items;
    int count, capacity;
} Copies;

static inline bool copies_have_model(const Copies *copies) {
    return copies->model.vertex_count > 0;
}

// Once, with the model at the origin.
void copies_set_model(Copies *copies, const Solids *model);
// Upright, and turned by so many radians, counter-clockwise from above.
void copies_add(Copies *copies, Vec3 at, double turn);
// With the program in use and the present gl_mode.
void copies_draw(const Copies *copies);
void copies_free(Copies *copies);
