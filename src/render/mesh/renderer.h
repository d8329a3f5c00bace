// What the parts of the scene share on the graphics card: shader programs, the sheet of sprites, and buffers.
#pragma once

#include "base/error.h"
#include "render/colour.h"
#include "render/gl/buffer.h"
#include "render/gl/picture.h"
#include "render/gl/quality.h"

typedef enum Program {
    PROGRAM_SKY,
    PROGRAM_GROUND,
    PROGRAM_WATER,
    PROGRAM_SURFACES,
    PROGRAM_SOLID,
    PROGRAM_BLOB,
    PROGRAM_SPRITE,
    PROGRAM_DEPTH,
    PROGRAM_COUNT
} Program;

typedef struct SpriteVertex {
    float at[3], uv[2];
    Rgba colour; // already multiplied by its alpha
} SpriteVertex;

typedef struct SolidVertex {
    float at[3], normal[3];
    Rgba colour; // the less its alpha, the more it shines by itself
} SolidVertex;

typedef struct Renderer {
    Quality quality;
    GLuint programs[PROGRAM_COUNT];
    GLuint sheet;
    Buffer sprites, solids; // for what is drawn once
    bool casts_shadows;     // while set, every program is the one for depth alone
} Renderer;

// On failure there is nothing to free, and the error names what is missing.
bool renderer_make(Renderer *renderer, const char *data_folder, Quality quality, Error *error);
void renderer_free(Renderer *renderer);
GLuint renderer_use(const Renderer *renderer, Program program, DrawMode mode);

// Into the bound texture, multiplied by its alpha, with a level for each count of halvings. It frees the pixels.
void renderer_upload_picture(Picture picture, int fewest_halvings, int most_halvings);
// An empty buffer of SolidVertex.
Buffer solid_buffer_make(void);
