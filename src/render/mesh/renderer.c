#include "render/mesh/renderer.h"

#include <assert.h>
#include <stdlib.h>

#include "base/maths.h"
#include "render/gl/gl.h"
#include "render/gl/shader.h"

enum { SHEET_HALVINGS = 4 };

static void multiply_by_opacity(Picture *picture) {
    for (Rgba *pixel = picture->pixels; pixel < picture->pixels + picture->width * picture->height; pixel++)
        *pixel = (Rgba){pixel->r * pixel->a / 255, pixel->g * pixel->a / 255, pixel->b * pixel->a / 255, pixel->a};
}

static void halve(Picture *picture) {
    Picture half = {picture->width / 2, picture->height / 2, picture->pixels}; // no pixel is written before it is read
    for (int y = 0; y < half.height; y++) {
        const Rgba *upper = picture->pixels + 2 * y * picture->width, *lower = upper + picture->width;
        for (int x = 0; x < half.width; x++, upper += 2, lower += 2)
            half.pixels[y * half.width + x] = (Rgba){(upper[0].r + upper[1].r + lower[0].r + lower[1].r) / 4,
                                                     (upper[0].g + upper[1].g + lower[0].g + lower[1].g) / 4,
                                                     (upper[0].b + upper[1].b + lower[0].b + lower[1].b) / 4,
                                                     (upper[0].a + upper[1].a + lower[0].a + lower[1].a) / 4};
    }
    *picture = half;
}

void renderer_upload_picture(Picture picture, int fewest_halvings, int most_halvings) {
    multiply_by_opacity(&picture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, most_halvings - fewest_halvings);
    // A software driver would compile a program of its own to make the smaller levels, which delays the first frame.
    for (int halvings = 0; halvings <= most_halvings; halvings++) {
        if (halvings > 0)
            halve(&picture);
        if (halvings >= fewest_halvings)
            glTexImage2D(GL_TEXTURE_2D, halvings - fewest_halvings, GL_RGBA8, picture.width, picture.height, 0, GL_RGBA,
                         GL_UNSIGNED_BYTE, picture.pixels);
    }
    free(picture.pixels);
}

Buffer solid_buffer_make(void) {
    static const Attribute ATTRIBUTES[] = {{3, GL_FLOAT, offsetof(SolidVertex, at)},
                                           {3, GL_FLOAT, offsetof(SolidVertex, normal)},
                                           {4, GL_UNSIGNED_BYTE, offsetof(SolidVertex, colour)}};
    return buffer_make(sizeof(SolidVertex), ATTRIBUTES, COUNT_OF(ATTRIBUTES));
}

bool renderer_make(Renderer *renderer, const char *data_folder, Quality quality, Error *error) {
    static const char *const NAMES[] = {
        [PROGRAM_SKY] = "sky",           [PROGRAM_GROUND] = "ground", [PROGRAM_WATER] = "water",
        [PROGRAM_SURFACES] = "surfaces", [PROGRAM_SOLID] = "solid",   [PROGRAM_BLOB] = "blob",
        [PROGRAM_SPRITE] = "sprite",     [PROGRAM_DEPTH] = "depth"};
    static_assert(COUNT_OF(NAMES) == PROGRAM_COUNT, "every program has a file");
    static const Attribute ATTRIBUTES[] = {{3, GL_FLOAT, offsetof(SpriteVertex, at)},
                                           {2, GL_FLOAT, offsetof(SpriteVertex, uv)},
                                           {4, GL_UNSIGNED_BYTE, offsetof(SpriteVertex, colour)}};
    *renderer = (Renderer){.quality = quality};
    Picture picture;
    if (!picture_load(data_folder, "sprites", &picture, error))
        return false;
    renderer->sheet = gl_texture();
    renderer_upload_picture(picture, quality == QUALITY_LOW ? 1 : 0, SHEET_HALVINGS);
    for (Program program = 0; program < PROGRAM_COUNT; program++) {
        if (program == PROGRAM_DEPTH && quality == QUALITY_LOW)
            continue; // it has no shadows
        renderer->programs[program] = shader_load(data_folder, NAMES[program], quality, error);
        if (!renderer->programs[program]) {
            renderer_free(renderer);
            return false;
        }
    }
    renderer->sprites = buffer_make(sizeof(SpriteVertex), ATTRIBUTES, COUNT_OF(ATTRIBUTES));
    renderer->solids = solid_buffer_make();
    return true;
}

void renderer_free(Renderer *renderer) {
    for (int i = 0; i < PROGRAM_COUNT; i++)
        glDeleteProgram(renderer->programs[i]);
    glDeleteTextures(1, &renderer->sheet);
    buffer_free(&renderer->sprites);
    buffer_free(&renderer->solids);
    *renderer = (Renderer){0};
}

GLuint renderer_use(const Renderer *renderer, Program program, DrawMode mode) {
    GLuint used = renderer->programs[renderer->casts_shadows ? PROGRAM_DEPTH : program];
    gl_mode(mode);
    GL_TIMED(glUseProgram(used));
    return used;
}
