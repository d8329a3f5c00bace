// Shapes a level's own heights, in whole millimetres and glued, and paints how far the player may move them.
#pragma once

#include "level/level.h"

typedef enum BrushKind { BRUSH_RAISE, BRUSH_SMOOTH, BRUSH_FLATTEN } BrushKind;

typedef struct Brush {
    BrushKind kind;
    Vec2 at;
    double radius;
    double amount; // at its middle: metres to raise, of either sign, or the share of the way to smooth or flatten
    double height; // to flatten to
} Brush;

// Within bounds, and in whole millimetres.
double height_tidied(double height);
// The mean of the four points beside one.
double heights_around(const Lattice *lattice, const double *heights, Point point);

// Moves the point with all that it carries, as a player's drag would.
void heights_move_point(Level *level, Point point, double metres);
void heights_brush(Level *level, Brush brush);

// The range as seen from that point.
void heights_set_range(Level *level, Point point, Range range);
// The same for every point within the radius.
void heights_paint_range(Level *level, Vec2 at, double radius, Range range);
// For every handle, and as the level's own.
void heights_set_all_ranges(Level *level, Range range);
// Gives the range to every point where four tiles meet, and fixes all others.
void heights_free_corners(Level *level, Range range);
// Fixes the corners of tiles that have no ground under them.
void heights_fix_corners_off_ground(Level *level);
bool heights_is_inner_corner(const Lattice *lattice, Point point);
