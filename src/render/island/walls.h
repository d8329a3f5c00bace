// Walls as triangles that follow the ground: those that stand still, and the parts for doors and machines.
#pragma once

#include "render/mesh/solids.h"
#include "sim/playfield.h"

typedef struct WallLook {
    Colour side, top;
    Colour stripe; // of every other length, unless it is transparent
    double height;
    double longest; // metres: a longer line is cut up, to follow the ground
} WallLook;

void wall_add(Solids *solids, const Lattice *ground, Segment line, const WallLook *look);
// Closes the end of a wall that runs that way.
void wall_add_end(Solids *solids, const Lattice *ground, Vec2 place, Vec2 way, const WallLook *look);
void wall_add_post(Solids *solids, const Lattice *ground, Vec2 place, const WallLook *look);

// Joins the pieces from `first` on into one line, for as long as they are short and go one way.
// Returns the index of the next piece.
int wall_join_pieces(const WallPieces *pieces, int first, double longest, Segment *line);
// Whether a wall starts or ends at that piece.
bool wall_starts_at(const WallPieces *pieces, int index);
bool wall_ends_at(const WallPieces *pieces, int index);
// The `longest` at which the pieces make at most about so many lengths, and no less than `least`.
double wall_length_for(const WallPieces *pieces, int most_lengths, double least);

// All that stand still, rails included, but for doors.
void walls_add_standing(Solids *solids, const Playfield *playfield, double longest);
