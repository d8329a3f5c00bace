#include "render/gl/picture.h"

#include "base/file.h"
#include "base/maths.h"
#include "base/memory.h"

#ifndef __clang_analyzer__ // the library's code is not ours to mend
#define STB_IMAGE_IMPLEMENTATION
#endif
#define STBI_ONLY_PNG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#include <stb/stb_image.h>

bool picture_load(const char *data_folder, const char *name, Picture *picture, Error *error) {
    Path path = path_format("%s/images/%s.png", data_folder, name);
    Text file = {0};
    *picture = (Picture){0};
    if (file_read(path.text, 4, &file, error)) {
        picture->pixels = (Rgba *)stbi_load_from_memory((const stbi_uc *)text_string(&file), (int)file.length,
                                                        &picture->width, &picture->height, NULL, 4);
        if (!picture->pixels)
            error_set(error, "%s: this is not a picture; install the game again", path.text);
    }
    text_free(&file);
    return picture->pixels != NULL;
}

static Rgba mean_of(const Picture *picture, Rect part) {
    int left = (int)part.x, top = (int)part.y;
    int right = int_max(left + 1, (int)(part.x + part.w)), bottom = int_max(top + 1, (int)(part.y + part.h));
    int r = 0, g = 0, b = 0, a = 0, count = (right - left) * (bottom - top);
    for (int y = top; y < bottom; y++) {
        for (int x = left; x < right; x++) {
            Rgba pixel = picture->pixels[y * picture->width + x];
            r += pixel.r;
            g += pixel.g;
            b += pixel.b;
            a += pixel.a;
        }
    }
    return (Rgba){r / count, g / count, b / count, a / count};
}

Picture picture_scaled(const Picture *picture, Rect part, int width, int height) {
    Picture scaled = {width, height, NEW(Rgba, width * height)};
    double across = part.w / width, down = part.h / height;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            scaled.pixels[y * width + x] =
                mean_of(picture, (Rect){part.x + x * across, part.y + y * down, across, down});
    return scaled;
}
