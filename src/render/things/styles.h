// How a ball and the trail behind it look: the styles that a player chooses from, and those that tell balls apart.
#pragma once

#include "render/canvas/icon.h"
#include "render/mesh/sprites.h"

enum { BALL_STYLE_COUNT = 8, TRAIL_STYLE_COUNT = 6 };

typedef struct BallStyle {
    const char *name;  // as the settings spell it
    const char *title; // in English: pass it through tr
    Colour colour;
    Colour second; // of its pattern
    Sprite sprite; // the pattern, in the scene
    Icon icon;     // the same in the interface, to be drawn over ICON_BALL
    bool glows;
} BallStyle;

typedef struct TrailStyle {
    const char *name;
    const char *title;
    Colour colour, second; // at the ball, and at the far end
    double width;          // of its ribbon, in radii of the ball; 0 for none
    Sprite sprite;         // that it scatters...
    double size;           // ...in radii of the ball; 0 for none
    double rise;           // metres that those drift up by the far end
    bool is_rainbow;       // it passes through every hue instead
} TrailStyle;

// The first of each is the plain one.
extern const BallStyle BALL_STYLES[];
extern const TrailStyle TRAIL_STYLES[];

// The plain one for a name that is empty or unknown.
const BallStyle *ball_style_named(const char *name);
const TrailStyle *trail_style_named(const char *name);
// Of the ball of that index, where there are several. Each has a colour and a pattern of its own.
const BallStyle *numbered_ball(int index);
