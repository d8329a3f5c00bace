// Pictures in memory.
#pragma once

#include "base/error.h"
#include "base/rect.h"
#include "render/colour.h"

typedef struct Picture {
    int width, height;
    Rgba *pixels; // the top row first; release with free
} Picture;

// Reads the data folder's images/NAME.png. The error names the file.
bool picture_load(const char *data_folder, const char *name, Picture *picture, Error *error);
// A part of a picture at another size, each pixel being the mean of those that it covers.
Picture picture_scaled(const Picture *picture, Rect part, int width, int height);
