#include "render/mesh/copies.h"

#include <stdlib.h>

#include "base/memory.h"
#include "render/gl/gl.h"

enum { FIRST_LOCATION = 3 };

void copies_set_model(Copies *copies, const Solids *model) {
    static const Attribute ATTRIBUTES[] = {{3, GL_FLOAT, offsetof(Copy, at)}, {4, GL_FLOAT, offsetof(Copy, turn)}};
    copies->model = solid_buffer_make();
    solids_upload(model, &copies->model);
    copies->places =
        buffer_add_instances(&copies->model, FIRST_LOCATION, sizeof(Copy), ATTRIBUTES, COUNT_OF(ATTRIBUTES));
}

void copies_add(Copies *copies, Vec3 at, double turn) {
    copies->items = memory_reserve(copies->items, &copies->capacity, copies->count + 1, sizeof(Copy));
    copies->items[copies->count++] = (Copy){{at.x, at.y, at.z}, {0, 0, sin(turn), cos(turn)}};
}

void copies_draw(const Copies *copies) {
    if (copies->count == 0)
        return;
    gl_stopwatch_start();
    glBindVertexArray(copies->model.array);
    glBindBuffer(GL_ARRAY_BUFFER, copies->places);
    glBufferData(GL_ARRAY_BUFFER, copies->count * sizeof(Copy), copies->items, GL_STREAM_DRAW);
    glDrawArraysInstanced(GL_TRIANGLES, 0, copies->model.vertex_count, copies->count);
    gl_stopwatch_stop();
}

void copies_free(Copies *copies) {
    buffer_free(&copies->model);
    glDeleteBuffers(1, &copies->places);
    free(copies->items);
    *copies = (Copies){0};
}
