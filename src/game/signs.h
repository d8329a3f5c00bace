// Signs that more than one screen shows: where blobs go and what they reach, a roll's trail, and labels in the scene.
#pragma once

#include "game/course/trail.h"
#include "game/stage.h"

// Each blob's path, a hunter's sight and a bomber's blast.
void signs_of_blobs(Markers *markers, const Attempt *attempt, double opacity, double time);
// The ball's path, with the blobs' footprints and where each was as the ball passed.
void signs_of_trail(Markers *markers, const Trail *trail, Stroke stroke);

// Words on a small plate over a place.
void sign_label(const Stage *stage, const Camera *camera, Vec3 place, Icon icon, Colour colour, const char *text);
// Over each blob that can eat, the speed that pops it; while `rolling`, whether the ball has it.
void signs_of_toughness(const Stage *stage, const Camera *camera, bool rolling);
