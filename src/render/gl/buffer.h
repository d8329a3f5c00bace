// Triangles in the graphics card's memory.
#pragma once

#include "render/gl/types.h"

#include <stddef.h>
#include <stdint.h>

typedef struct Attribute {
    int size;    // 1 to 4 parts
    GLenum type; // GL_FLOAT, or a type of byte or short, which the shader sees scaled to 0..1 or -1..1
    size_t offset;
} Attribute;

typedef struct Buffer {
    GLuint array, vertices, indices;
    size_t vertex_size;
    int vertex_count, index_count;
} Buffer;

// Empty. Attribute i feeds the shader's layout(location = i).
Buffer buffer_make(size_t vertex_size, const Attribute *attributes, int attribute_count);
// Gives it attributes that advance once for each instance. They are read from the buffer returned, which is the
// caller's.
GLuint buffer_add_instances(const Buffer *buffer, int first_location, size_t size, const Attribute *attributes,
                            int attribute_count);
// Safe on a zeroed buffer.
void buffer_free(Buffer *buffer);

// Replaces the content. With no indices, every three vertices are a triangle.
void buffer_fill(Buffer *buffer, const void *vertices, int vertex_count, const uint32_t *indices, int index_count);
// Overwrites some of the vertices that it was filled with.
void buffer_patch(const Buffer *buffer, int first, const void *vertices, int count);

// With the program in use and the present gl_mode.
void buffer_draw(const Buffer *buffer);
// The same for a run of its indices.
void buffer_draw_part(const Buffer *buffer, int first, int count);
