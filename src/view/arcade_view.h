// A game of Arcade on show, whoever plays it: its camera, its signs and its HUD.
#pragma once

#include "arcade/arcade.h"
#include "view/attempt_view.h"

typedef struct Show {
    AttemptView view;
    Camera camera;
    int wave;          // as last noticed; 0 at first
    ArcadePhase phase; // likewise
    bool cup_shut;
    double banner_left; // seconds
    char banner[96];
    double shown_score;
} Show;

// It holds nothing to free.
Show show_make(Game *game, const Arcade *arcade);
// After each tick, and after the game has moved to another island.
void show_notice(Show *show, const Arcade *arcade);
// After the frame's ticks. It moves `camera`; the stage's frame is the caller's to end.
void show_follow(Show *show, const Arcade *arcade, double seconds);
void show_draw(Show *show, const Arcade *arcade, const Camera *camera);
void show_draw_hud(Show *show, const Arcade *arcade, const Camera *camera);
