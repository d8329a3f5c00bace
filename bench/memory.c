// Whether memory grows in an hour of the skilled bot's play behind the title, drawn in the longest frames there are.
#include <stdio.h>
#include <sys/resource.h>

#include "game/ticker.h"
#include "render/gl/gl.h"
#include "screens/routes.h"

int main(void) {
    Error error;
    Game *game = game_create((GameOptions){GAME_OFFSCREEN, 160, 90, QUALITY_LOW, &ROUTES}, &error);
    if (!game) {
        fprintf(stderr, "%s\n", error.text);
        return 1;
    }
    game->routes->title(game);
    printf("peak MiB after each ten minutes:");
    for (int part = 0; part < 6; part++) {
        for (int frame = 0; frame < 600 / LONGEST_FRAME; frame++) {
            game_frame(game, LONGEST_FRAME);
            glFinish();
        }
        struct rusage usage;
        getrusage(RUSAGE_SELF, &usage);
        printf(" %.1f", (double)usage.ru_maxrss / 1024);
    }
    puts("");
    game_destroy(game);
    return 0;
}
