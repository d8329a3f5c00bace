#include "platform/host.h"

#include <SDL.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

bool host_is_page(void) {
    return false;
}

bool host_has_only_touch(void) {
    return false;
}

// Left alone, glibc raises this limit to the largest block freed so far, and keeps all smaller ones.
void host_return_freed_memory(void) {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 128 * 1024);
#endif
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
