// Preloaded into any SDL2 game, it prints the time of every frame, so that two games are measured in one way.
#include <dlfcn.h>
#include <stdio.h>
#include <time.h>

void SDL_GL_SwapWindow(void *window);

void SDL_GL_SwapWindow(void *window) {
    void (*swap)(void *);
    *(void **)&swap = dlsym(RTLD_NEXT, "SDL_GL_SwapWindow");
    swap(window);
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    printf("swap %.6f\n", (double)now.tv_sec + 1e-9 * (double)now.tv_nsec);
    fflush(stdout);
}
