#include "platform/host.h"

#include <SDL.h>
#include <stdlib.h>

#include "base/maths.h"
#include "language/language.h"
#include "platform/browser.h"

static FrameLoop running;

bool host_is_page(void) {
    return true;
}

bool host_has_only_touch(void) {
    return browser_has_only_touch();
}

void host_return_freed_memory(void) {}

void host_run(FrameLoop loop) {
    running = loop;
}

double host_frame(void) {
    double rest;
    if (running.step && running.step(running.data, &rest))
        return rest;
    host_end();
    return -1;
}

void host_end(void) {
    if (running.end)
        running.end(running.data);
    running = (FrameLoop){0};
}

void host_open_file(const char *path) {
    SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}});
} // NOLINT(clang-analyzer-unix.Malloc): whoever takes the event frees it

void host_graphics_restored(void) {
    SDL_PushEvent(&(SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
}

void host_address(Text *out) {
    char *address = browser_address();
    text_print(out, "%s", address);
    free(address);
}

bool host_has_data(const char *path) {
    return browser_has_data(path);
}

bool host_pick_file(void) {
    browser_pick_file();
    return true;
}

bool host_set_full_screen(bool full_screen) {
    return browser_set_full_screen(full_screen);
}

const char *host_take_notice(void) {
    // In the order of web/page/notices.js.
    static const char *const NOTICES[] = {
        TRANSLATABLE("This browser does not let the game keep anything. You can play, but all is lost when the page "
                     "closes, unless you export your progress from the settings."),
        TRANSLATABLE("This browser has no room left for the game's files. What is new is lost when the page closes, "
                     "unless you delete some levels or export your progress from the settings."),
        TRANSLATABLE("Some sound could not be downloaded. The game will keep trying."),
        TRANSLATABLE("That file could not be opened. It may be a folder, or too large."),
    };
    int notice = browser_take_notice();
    return notice >= 0 && notice < COUNT_OF(NOTICES) ? tr(NOTICES[notice]) : NULL;
}
