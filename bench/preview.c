// Times the whole preview of a level, as a frame of a drag pays for it. Usage: bench_preview LEVEL
#include <stdio.h>
#include <time.h>

#include "level/read.h"
#include "screens/puzzle/preview/preview.h"

enum { ROUNDS = 200 };

int main(int count, char **words) {
    Level level;
    Error error = {"name one level"};
    if (count != 2 || !level_load(words[1], &level, NULL, &error)) {
        fprintf(stderr, "%s\n", error.text);
        return 1;
    }
    Playfield *playfield = playfield_create(&level, rules_of(RULES_VERSION));
    Preview preview = preview_make(playfield);
    int frames = 0;
    clock_t started = clock();
    for (int revision = 0; revision < ROUNDS; revision++)
        for (; !preview_is_ready(&preview, revision); frames++)
            preview_advance(&preview, &preview.attempt->ground, revision);
    printf("a preview of %.1f s takes %.2f ms, in %.1f frames\n", preview.shown->ticks * TICK,
           1000.0 * (double)(clock() - started) / CLOCKS_PER_SEC / ROUNDS, (double)frames / ROUNDS);
    preview_free(&preview);
    playfield_destroy(playfield);
    level_free(&level);
    return 0;
}
