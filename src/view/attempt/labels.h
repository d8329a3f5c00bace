// Words on small plates beside places in the scene. Each plate finds room where it hides no knob, ball, goal or other
// plate. Make one anew in each frame, tell it what to keep clear, then add labels, the most important first.
#pragma once

#include "game/game.h"

enum { MAX_KEPT_CLEAR = 1024 };

typedef struct KeptClear {
    Rect rect;
    double weight; // how much worse it is to hide this than as much of a knob
} KeptClear;

typedef struct Labels {
    Game *game;
    const Camera *camera;
    Rect room; // of the canvas, that plates keep within
    KeptClear kept_clear[MAX_KEPT_CLEAR];
    int kept_count;
    int places_count; // how many of those must stay in sight; the rest are plates, and places to avoid
} Labels;

typedef struct Label {
    const char *kind; // with `number`, tells it from the others from frame to frame, so that it can glide
    int number;
    Vec3 at;
    const char *text;
    Icon icon;
    Colour colour; // its alpha fades the whole plate
    bool filled;   // dark words on that colour, instead of words of that colour on a dark plate
} Label;

// A place in the scene, `size` canvas units across.
void labels_keep_clear(Labels *labels, Vec3 place, double size);
// A cup as large as it shows, and its flag or padlock.
void labels_keep_cups_clear(Labels *labels, const Attempt *attempt);
// After those: a place that is better left in sight, such as one on a path.
void labels_avoid(Labels *labels, Vec3 place, double size);
void labels_avoid_panel(Labels *labels, Rect rect);
// Whether a panel there would hide a place that is kept clear.
bool labels_hidden_by(const Labels *labels, Rect panel);
void labels_add(Labels *labels, Label label);
