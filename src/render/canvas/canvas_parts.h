// The inside of a canvas, for its shapes and its text.
#pragma once

#include "render/canvas/canvas.h"
#include "render/canvas/glyphs.h"
#include "render/gl/buffer.h"
#include "render/text/shape_cache.h"

enum { MAX_CANVAS_QUADS = 4096 };

typedef struct CanvasVertex {
    float at[2];    // pixels
    float uv[2];    // in the texture
    float local[4]; // from the shape's middle, and its half size, in pixels
    float edge[2];  // the corners' radius, and the outline's width, or 0 if it is filled
    Rgba colour;
} CanvasVertex;

typedef struct DrawnLine {
    const char *text; // all of it, of which this may be one line
    Rect rect;        // in units, as high as the letters' size
    double opacity;
    bool is_cut;
} DrawnLine;

struct Canvas {
    Fonts *fonts;
    ShapeCache shapes;
    Glyphs *glyphs;
    GLuint program, texture;
    Buffer buffer;
    int width, height;
    double scale, text_scale, opacity;
    Rect clip;
    bool in_shadow; // the glyphs now drawn are a text's shadow
    int cut_texts;
    char last_cut[128];
    void (*watch_line)(DrawnLine line); // for tests
    int order[MAX_SHAPED_LETTERS];      // of the clusters of the line in hand
    int count;
    CanvasVertex vertices[6 * MAX_CANVAS_QUADS];
};

// A letter or an icon `size` pixels high, with the pen at a place in pixels. Only what is `within` is drawn.
void canvas_glyph(Canvas *canvas, GlyphName name, double size, Spot pen, Colour colour, Rect within);
