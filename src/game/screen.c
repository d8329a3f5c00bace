#include "game/screen.h"

#include <stdlib.h>

#include "game/game.h"

void screen_free(Game *game, void *self) {
    (void)game;
    free(self);
}

void screen_play_title_tune(Game *game, void *self) {
    (void)self;
    audio_play_tune(game->audio, TUNE_TITLE);
}
