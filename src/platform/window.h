// The window and its OpenGL 3.3 context. Its size is in window units and its picture in pixels; on HiDPI they differ.
#pragma once

#include "base/error.h"

#include <SDL.h>

enum { MIN_WINDOW_WIDTH = 800, MIN_WINDOW_HEIGHT = 600 };

typedef struct WindowMode {
    int width, height; // fitted to the screen unless `exact`
    bool exact;
} WindowMode;

typedef struct Window {
    SDL_Window *handle;
    SDL_GLContext context;
} Window;

// An offscreen window needs no display, and is never shown: it only brings a context, for drawing into textures.
// On success the context is current. The error says plainly what is missing: a display, or OpenGL 3.3.
bool window_open(Window *window, WindowMode mode, bool offscreen, Error *error);
void window_close(Window *window);

// False if the screen refuses; it then stays a window.
bool window_set_full_screen(Window *window, bool full_screen);
void window_set_size(Window *window, int width, int height);
void window_set_vsync(bool vsync);
// The refreshes a second that window_present waits for, or 0 if it does not wait.
int window_vsync_rate(const Window *window);
// Returns whether that is a change.
bool window_allow_screensaver(bool allowed);
void window_set_icon(Window *window, unsigned char *rgba, int size);

// The largest size that the window's screen has room for.
void window_room(const Window *window, int *width, int *height);
// False, and nothing is set, while it fills the screen.
bool window_free_size(const Window *window, int *width, int *height);
void window_pixels(const Window *window, int *width, int *height);
double window_pixels_per_point(const Window *window);
bool window_is_hidden(const Window *window);
void window_present(Window *window);

// Seconds since some moment, for measuring spans.
double clock_seconds(void);
