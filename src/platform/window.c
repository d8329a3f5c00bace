#include "platform/window.h"

#include "base/maths.h"
#include "platform/host.h"

#include <string.h>

// Room for the title bar and borders, which the desktop's usable area does not allow for.
enum { FRAME_ALLOWANCE = 40 };

static void screen_room(int screen, int *width, int *height) {
    SDL_Rect usable = {0, 0, MIN_WINDOW_WIDTH, MIN_WINDOW_HEIGHT};
    SDL_GetDisplayUsableBounds(int_max(screen, 0), &usable);
    *width = usable.w;
    *height = usable.h;
}

static void fit_to_screen(int screen, int *width, int *height) {
    int room_width, room_height;
    screen_room(screen, &room_width, &room_height);
    if (*width > room_width || *height > room_height) {
        *width = int_min(*width, room_width);
        *height = int_min(*height, room_height - FRAME_ALLOWANCE);
    }
}

// With no display, SDL falls back on a driver that shows nothing.
static bool has_display(void) {
    const char *driver = SDL_GetCurrentVideoDriver();
    return driver && strcmp(driver, "offscreen") != 0 && strcmp(driver, "dummy") != 0;
}

static bool make_context(Window *window, WindowMode mode, bool offscreen) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    if (host_is_page()) { // WebGL 2 is OpenGL ES 3.0
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
    } else {
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);
    }
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
    Uint32 flags =
        SDL_WINDOW_OPENGL | (offscreen ? SDL_WINDOW_HIDDEN : SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    window->handle =
        SDL_CreateWindow("Terraputt", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, mode.width, mode.height, flags);
    window->context = window->handle ? SDL_GL_CreateContext(window->handle) : NULL;
    return window->context != NULL;
}

bool window_open(Window *window, WindowMode mode, bool offscreen, Error *error) {
    *window = (Window){0};
    SDL_SetHint(SDL_HINT_APP_NAME, "Terraputt");
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    if (offscreen)
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || !(offscreen || has_display())) {
        SDL_Quit();
        return error_set(error, "there is no display to open a window on; start the game from a desktop");
    }
    if (offscreen)
        mode = (WindowMode){.width = 64, .height = 64};
    else if (!mode.exact)
        fit_to_screen(0, &mode.width, &mode.height);
    if (!make_context(window, mode, offscreen)) {
        error_set(error, "the game needs OpenGL 3.3, which the graphics driver does not offer (%s); update the driver",
                  SDL_GetError());
        window_close(window);
        return false;
    }
    if (!host_is_page())
        SDL_SetWindowMinimumSize(window->handle, int_min(MIN_WINDOW_WIDTH, mode.width),
                                 int_min(MIN_WINDOW_HEIGHT, mode.height));
    return true;
}

void window_close(Window *window) {
    if (window->context)
        SDL_GL_DeleteContext(window->context);
    if (window->handle)
        SDL_DestroyWindow(window->handle);
    *window = (Window){0};
    SDL_Quit();
}

bool window_set_full_screen(Window *window, bool full_screen) {
    if (host_is_page())
        return host_set_full_screen(full_screen);
    if (SDL_SetWindowFullscreen(window->handle, full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0) == 0)
        return true;
    SDL_SetWindowFullscreen(window->handle, 0);
    return false;
}

void window_set_size(Window *window, int width, int height) {
    int screen = SDL_GetWindowDisplayIndex(window->handle);
    int middle = (int)SDL_WINDOWPOS_CENTERED_DISPLAY(int_max(screen, 0));
    fit_to_screen(screen, &width, &height);
    SDL_RestoreWindow(window->handle);
    SDL_SetWindowSize(window->handle, width, height);
    SDL_SetWindowPosition(window->handle, middle, middle);
}

void window_set_vsync(bool vsync) {
    SDL_GL_SetSwapInterval(vsync);
}

int window_vsync_rate(const Window *window) {
    SDL_DisplayMode mode;
    if (SDL_GL_GetSwapInterval() == 0 ||
        SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode) != 0)
        return 0;
    return mode.refresh_rate;
}

bool window_allow_screensaver(bool allowed) {
    if (allowed == (bool)SDL_IsScreenSaverEnabled())
        return false;
    if (allowed)
        SDL_EnableScreenSaver();
    else
        SDL_DisableScreenSaver();
    return true;
}

void window_set_icon(Window *window, unsigned char *rgba, int size) {
    SDL_Surface *icon = SDL_CreateRGBSurfaceWithFormatFrom(rgba, size, size, 32, 4 * size, SDL_PIXELFORMAT_RGBA32);
    SDL_SetWindowIcon(window->handle, icon);
    SDL_FreeSurface(icon);
}

void window_room(const Window *window, int *width, int *height) {
    screen_room(SDL_GetWindowDisplayIndex(window->handle), width, height);
}

bool window_free_size(const Window *window, int *width, int *height) {
    if (SDL_GetWindowFlags(window->handle) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED))
        return false;
    SDL_GetWindowSize(window->handle, width, height);
    return true;
}

void window_pixels(const Window *window, int *width, int *height) {
    SDL_GL_GetDrawableSize(window->handle, width, height);
    *width = int_max(*width, 1);
    *height = int_max(*height, 1);
}

double window_pixels_per_point(const Window *window) {
    int points;
    int pixels;
    SDL_GetWindowSize(window->handle, &points, NULL);
    SDL_GL_GetDrawableSize(window->handle, &pixels, NULL);
    return (double)int_max(pixels, 1) / int_max(points, 1);
}

bool window_is_hidden(const Window *window) {
    return SDL_GetWindowFlags(window->handle) & (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED);
}

void window_present(Window *window) {
    SDL_GL_SwapWindow(window->handle);
}

double clock_seconds(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}
