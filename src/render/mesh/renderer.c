#include "render/mesh/renderer.h"

#include <assert.h>
#include <stdlib.h>

#include "base/maths.h"
#include "render/gl/gl.h"
#include "render/gl/shader.h"

enum { SHEET_LEVELS = 5 };

void renderer_upload_picture(Picture picture, int levels) {
    for (Rgba *pixel = picture.pixels; pixel < picture.pixels + picture.width * picture.height; pixel++)
        *pixel = (Rgba){pixel->r * pixel->a / 255, pixel->g * pixel->a / 255, pixel->b * pixel->a / 255, pixel->a};
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, levels - 1);
    // A software driver would compile a program of its own to make the smaller levels, which delays the first frame.
    for (int level = 0; level < levels; level++) {
        glTexImage2D(GL_TEXTURE_2D, level, GL_RGBA8, picture.width, picture.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     picture.pixels);
        if (level == levels - 1)
            break;
        Picture half = picture_scaled(&picture, (Rect){0, 0, picture.width, picture.height}, picture.width / 2,
                                      picture.height / 2);
        free(picture.pixels);
        picture = half;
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
    bool ok = true;
    for (int i = 0; ok && i < PROGRAM_COUNT; i++) {
        renderer->programs[i] = shader_load(data_folder, NAMES[i], quality, error);
        ok = renderer->programs[i] != 0;
    }
    Picture picture;
    if (!ok || !picture_load(data_folder, "sprites", &picture, error)) {
        renderer_free(renderer);
        return false;
    }
    renderer->sheet = gl_texture();
    renderer_upload_picture(picture, SHEET_LEVELS);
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
