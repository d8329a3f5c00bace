// A tour of every screen and its main states, with no window, and the same each time.
#pragma once

#include "game/game.h"

// Names that players gave. Each runs from right to left, and holds a control of direction that it never ends.
// NOLINTBEGIN(misc-misleading-bidirectional)
#define PLAYER_NAME "WWWWWWWWWWWW שלום\xe2\x80\xaeWWWW"
#define LONG_NAME PLAYER_NAME " مرحبا بالعالم 非常长的名字非常长的名字 WWWWWWWWWWWWWWWWWWWWWWWW"
// NOLINTEND(misc-misleading-bidirectional)

// Defines what the linker puts in the place of a function that tests/CMakeLists.txt names.
#define REPLACE(result, name, parameters)                                                                              \
    result __real_##name parameters;                                                                                   \
    result __wrap_##name parameters;                                                                                   \
    result __wrap_##name parameters

typedef struct Tour {
    Game *game;                     // off the screen
    Path home;                      // the player's folders are in it
    void (*look)(const char *stop); // called at each stop, in English, once the screen has come to rest
} Tour;

extern Tour tour;

// Makes the game, in English and in a home of its own.
void tour_begin(void (*look)(const char *stop));
void tour_end(void);
// Takes each route of game/routes.h.
void tour_visit_all(void);

// Steps. Each fails the test if the game does not follow.

// Draws the top screen's interface alone.
void tour_draw_interface(double seconds);
// Closes every screen, and shows the title.
void tour_start_again(void);
void tour_let_pass(double seconds);
// Thumbnails come one a frame.
void tour_wait_for_thumbnails(void);
// Until a widget of that name is on show.
void tour_wait_for(const char *widget);
bool tour_sees(const char *widget);
void tour_press(Action action);
// Waits for the widget, and clicks it.
void tour_click(const char *widget);
// In shares of the window.
void tour_drag(Spot from, Spot to);
// `screen` is the name of the one that must be on top.
void tour_stop(const char *screen, const char *state);

// While it is set, a bot plays Arcade and Rush in the player's place.
extern bool tour_bot_plays;
