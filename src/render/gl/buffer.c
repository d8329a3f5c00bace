#include "render/gl/buffer.h"

#include "render/gl/gl.h"

// OpenGL takes offsets into a buffer as pointers.
static const void *as_pointer(size_t offset) {
    return (const void *)offset; // NOLINT(performance-no-int-to-ptr)
}

// For the bound vertex array, from the bound buffer.
static void describe(int location, size_t size, Attribute attribute) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, attribute.size, attribute.type, attribute.type != GL_FLOAT, (GLsizei)size,
                          as_pointer(attribute.offset));
}

Buffer buffer_make(size_t vertex_size, const Attribute *attributes, int attribute_count) {
    Buffer buffer = {.vertex_size = vertex_size};
    glGenVertexArrays(1, &buffer.array);
    glGenBuffers(1, &buffer.vertices);
    glGenBuffers(1, &buffer.indices);
    glBindVertexArray(buffer.array);
    glBindBuffer(GL_ARRAY_BUFFER, buffer.vertices);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffer.indices);
    for (int i = 0; i < attribute_count; i++)
        describe(i, vertex_size, attributes[i]);
    return buffer;
}

GLuint buffer_add_instances(const Buffer *buffer, int first_location, size_t size, const Attribute *attributes,
                            int attribute_count) {
    GLuint instances;
    glGenBuffers(1, &instances);
    glBindVertexArray(buffer->array);
    glBindBuffer(GL_ARRAY_BUFFER, instances);
    for (int i = 0; i < attribute_count; i++) {
        describe(first_location + i, size, attributes[i]);
        glVertexAttribDivisor(first_location + i, 1);
    }
    return instances;
}

void buffer_free(Buffer *buffer) {
    glDeleteVertexArrays(1, &buffer->array);
    glDeleteBuffers(1, &buffer->vertices);
    glDeleteBuffers(1, &buffer->indices);
    *buffer = (Buffer){0};
}

void buffer_fill(Buffer *buffer, const void *vertices, int vertex_count, const uint32_t *indices, int index_count) {
    gl_stopwatch_start();
    glBindVertexArray(buffer->array);
    glBindBuffer(GL_ARRAY_BUFFER, buffer->vertices);
    glBufferData(GL_ARRAY_BUFFER, vertex_count * buffer->vertex_size, vertices, GL_DYNAMIC_DRAW);
    if (index_count > 0)
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, index_count * sizeof *indices, indices, GL_DYNAMIC_DRAW);
    gl_stopwatch_stop();
    buffer->vertex_count = vertex_count;
    buffer->index_count = index_count;
}

void buffer_patch(const Buffer *buffer, int first, const void *vertices, int count) {
    glBindBuffer(GL_ARRAY_BUFFER, buffer->vertices);
    GL_TIMED(glBufferSubData(GL_ARRAY_BUFFER, first * buffer->vertex_size, count * buffer->vertex_size, vertices));
}

void buffer_draw(const Buffer *buffer) {
    if (buffer->vertex_count == 0)
        return;
    GL_TIMED(glBindVertexArray(buffer->array));
    if (buffer->index_count > 0)
        GL_TIMED(glDrawElements(GL_TRIANGLES, buffer->index_count, GL_UNSIGNED_INT, NULL));
    else
        GL_TIMED(glDrawArrays(GL_TRIANGLES, 0, buffer->vertex_count));
}

void buffer_draw_part(const Buffer *buffer, int first, int count) {
    if (count == 0)
        return;
    GL_TIMED(glBindVertexArray(buffer->array));
    GL_TIMED(glDrawElements(GL_TRIANGLES, count, GL_UNSIGNED_INT, as_pointer(first * sizeof(uint32_t))));
}
