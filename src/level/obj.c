#include "level/obj.h"

#include "base/memory.h"
#include "ground/tessellation.h"

static void write_vertex(Text *out, Vec3 at, Vec3 normal) {
    text_print(out, "v %.7f %.7f %.7f\nvn %.7f %.7f %.7f\n", at.x, at.y, at.z, normal.x, normal.y, normal.z);
}

// OBJ counts vertices from 1.
static void write_face(Text *out, const int numbers[3]) {
    text_print(out, "f %d//%d %d//%d %d//%d\n", numbers[0], numbers[0], numbers[1], numbers[1], numbers[2], numbers[2]);
}

typedef struct GroundFile {
    Tessellation tessellation;
    int *numbers; // by sample: its vertex, or 0 until a face needs it
    int vertex_count;
    Text *vertices, faces;
} GroundFile;

static void write_cell(GroundFile *file, int sample) {
    int corners[6];
    tessellation_cell(&file->tessellation, sample, corners);
    Vec3 middle = vec3_lerp(tessellation_place(&file->tessellation, corners[1]),
                            tessellation_place(&file->tessellation, corners[2]), 0.5);
    if (!lattice_covers(&file->tessellation.lattice, vec3_on_map(middle)))
        return;
    for (int *corner = corners; corner < corners + COUNT_OF(corners); corner++) {
        if (!file->numbers[*corner]) {
            file->numbers[*corner] = ++file->vertex_count;
            write_vertex(file->vertices, tessellation_place(&file->tessellation, *corner),
                         surface_normal(file->tessellation.samples[*corner]));
        }
        *corner = file->numbers[*corner];
    }
    write_face(&file->faces, corners);
    write_face(&file->faces, corners + 3);
}

void obj_write_ground(const Lattice *lattice, int steps, Text *out) {
    GroundFile file = {.vertices = out};
    const Tessellation *tessellation = &file.tessellation;
    tessellation_update(&file.tessellation, lattice, steps);
    file.numbers = NEW(int, tessellation->columns * tessellation->rows);
    for (int tile = 0; tile < tessellation->changed_count; tile++)
        for (int cell = 0; cell < steps * steps; cell++)
            write_cell(&file,
                       tessellation_index(tessellation, tessellation->changed[tile], cell % steps, cell / steps));
    text_append(out, text_string(&file.faces), file.faces.length);
    text_free(&file.faces);
    free(file.numbers);
    tessellation_free(&file.tessellation);
}

void obj_write_skin(const Skin *skin, Text *out) {
    for (int i = 0; i < skin->vertex_count; i++) {
        const SkinVertex *vertex = &skin->vertices[i];
        write_vertex(out, (Vec3){vertex->at[0], vertex->at[1], vertex->at[2]},
                     (Vec3){vertex->normal[0], vertex->normal[1], vertex->normal[2]});
    }
    const uint32_t *corner = skin->corners;
    for (int i = 0; i < skin->triangle_count; i++, corner += 3)
        write_face(out, (int[]){(int)corner[0] + 1, (int)corner[1] + 1, (int)corner[2] + 1});
}
