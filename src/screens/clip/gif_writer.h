// Makes an animated GIF in memory. It leaves frames out where it must, so that the file stays under GIF_LIMIT.
#pragma once

#include <stdbool.h>

#include "base/text.h"
#include "screens/clip/colour_table.h"

enum { GIF_WIDTH = 512, GIF_HEIGHT = 288, GIF_FRAMES_A_SECOND = 20, GIF_LIMIT = 5 << 20 };

typedef struct GifWriter GifWriter;

// For so many frames, over which it spreads its bytes.
GifWriter *gif_writer_create(int frame_count);
void gif_writer_destroy(GifWriter *writer);
// The rows run from the bottom up, as OpenGL gives them.
void gif_writer_add(GifWriter *writer, const Rgb *pixels);
// The file, which the writer owns; NULL if there was no memory for it.
const Text *gif_writer_finish(GifWriter *writer);
