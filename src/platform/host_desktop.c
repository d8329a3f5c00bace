#include "platform/host.h"

#include <SDL.h>

bool host_is_page(void) {
    return false;
}

bool host_has_only_touch(void) {
    return false;
}

void host_run(FrameLoop loop) {
    double rest;
    while (loop.step(loop.data, &rest))
        SDL_Delay((Uint32)(1000 * rest));
    loop.end(loop.data);
}

void host_address(Text *out) {
    (void)out;
}

bool host_has_data(const char *path) {
    (void)path;
    return true;
}

bool host_pick_file(void) {
    return false;
}

bool host_set_full_screen(bool full_screen) {
    (void)full_screen;
    return false;
}

const char *host_take_notice(void) {
    return NULL;
}
