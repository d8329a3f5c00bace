// Flat drawing over the scene, batched into few draw calls.
// It measures in units, so that one layout fits every screen: the canvas is at least 960 by 720, unless enlarged.
#pragma once

#include "base/font_search.h"
#include "base/rect.h"
#include "render/canvas/icon.h"
#include "render/colour.h"

enum { CANVAS_MIN_WIDTH = 960, CANVAS_MIN_HEIGHT = 720 };

typedef struct Canvas Canvas;

// Letters that the game's fonts lack are looked for with `search`. NULL on failure; the error names a missing file.
Canvas *canvas_create(const char *data_folder, FontSearch *search, Error *error);
void canvas_destroy(Canvas *canvas);
// Makes anew all that it keeps in OpenGL. On failure it stays as it was.
bool canvas_restore(Canvas *canvas, const char *data_folder, FontSearch *search, Error *error);

// The size in pixels of what it draws on. `text_scale` enlarges all text, as far as each text's box has room.
void canvas_resize(Canvas *canvas, int width, int height, double text_scale);
// Until the next resize, a unit is at least this many pixels, even if the canvas is then under its usual least size.
void canvas_enlarge(Canvas *canvas, double pixels_per_unit);
// Draws what is waiting, to the bound target.
void canvas_flush(Canvas *canvas);

Rect canvas_bounds(const Canvas *canvas);
double canvas_pixels_per_unit(const Canvas *canvas);
Spot canvas_from_pixels(const Canvas *canvas, Spot pixels);

// Each holds for all that is drawn until it is set again, and returns the old value to put back.
Rect canvas_clip(Canvas *canvas, Rect clip);
double canvas_opacity(Canvas *canvas, double opacity);

// `radius` rounds the corners.
void canvas_box(Canvas *canvas, Rect rect, double radius, Colour colour);
void canvas_gradient(Canvas *canvas, Rect rect, double radius, Colour top, Colour bottom);
// Inside the rectangle's edge.
void canvas_outline(Canvas *canvas, Rect rect, double radius, double width, Colour colour);
// Fades from `left` to `right`.
void canvas_sweep(Canvas *canvas, Rect rect, Colour left, Colour right);
void canvas_disc(Canvas *canvas, Spot middle, double radius, Colour colour);
// With round ends.
void canvas_line(Canvas *canvas, Spot from, Spot to, double width, Colour colour);

void canvas_icon(Canvas *canvas, Icon icon, Spot middle, double size, Colour colour);
// An OpenGL texture whose first row is the bottom one, as rendering leaves it.
void canvas_picture(Canvas *canvas, Rect rect, double radius, unsigned texture, Colour tint);

typedef enum Align { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct TextStyle {
    double size;
    Colour colour;
    Align align;
    bool bold;
    bool wrap;   // into lines, from the top of the box; else one line, midway up
    bool middle; // wrapped lines go midway up too
    bool shadow; // for text straight over the scene
} TextStyle;

// UTF-8, which shrinks to fit the box, and past the smallest size is cut short with an ellipsis.
void canvas_text(Canvas *canvas, Rect box, TextStyle style, const char *text);
// For a name: it shrinks only a little, and past that shows as much of its start as fits.
void canvas_text_start(Canvas *canvas, Rect box, TextStyle style, const char *text);
// One line of any length, with the style's alignment about `anchor`.
void canvas_text_at(Canvas *canvas, Spot anchor, TextStyle style, const char *text);
// As one line, before any shrinking.
double canvas_text_width(Canvas *canvas, TextStyle style, const char *text);
// How many texts so far did not fit, and were cut short.
int canvas_cut_texts(const Canvas *canvas);
const char *canvas_last_cut_text(const Canvas *canvas);
// When wrapped to `width`, before any shrinking.
double canvas_text_height(Canvas *canvas, TextStyle style, double width, const char *text);
// Whether canvas_text would draw all of it there.
bool canvas_text_fits(Canvas *canvas, Rect box, TextStyle style, const char *text);

// From a line's left end. Where the script runs from right to left, `start` is the greater.
typedef struct ByteEdges {
    double start, end;
} ByteEdges;

// Where canvas_text_at draws each byte of the text. The bytes of a letter share its width.
void canvas_text_edges(Canvas *canvas, TextStyle style, const char *text, ByteEdges *edges);
