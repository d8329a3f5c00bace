// A screen is a table of callbacks in its own file, with a function there that makes its state and pushes it.
#pragma once

#include <stdbool.h>

typedef struct Game Game;

// `self` is the state that was pushed with it. Any callback may be NULL.
typedef struct Screen {
    const char *name;
    unsigned groups; // of the actions that it listens to at first; see game_listen
    bool is_popup;   // the scene of the screen below shows through, without that screen's interface

    // Each frame, in this order. Only the top screen gets `update` and `draw_ui`.
    void (*update)(Game *game, void *self, double seconds);
    void (*idle)(Game *game, void *self, double seconds); // instead of `update` under a pop-up; it must ignore input
    void (*draw)(Game *game, void *self);                 // covers all of game->target; a pop-up has none
    void (*draw_ui)(Game *game, void *self);

    // Whenever it comes to the top, the first time too: the place to ask for a tune.
    void (*shown)(Game *game, void *self);
    // When another covers it or the window loses the focus. Held input is forgotten, so undo any drag here.
    void (*interrupted)(Game *game, void *self);
    // Before the window closes. One with unsaved work asks the player, returns false, and calls game_quit itself if
    // they agree.
    bool (*may_close)(Game *game, void *self);
    // Frees `self`. It is also called on quitting: the last chance to save.
    void (*close)(Game *game, void *self);
} Screen;

// Callbacks that several screens share: a `close` for state that owns nothing, and a `shown` for menus.
void screen_free(Game *game, void *self);
void screen_play_title_tune(Game *game, void *self);
