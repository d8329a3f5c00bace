// Signs that more than one screen shows: where blobs go and what they reach, a roll's trail, and labels in the scene.
#pragma once

#include "view/attempt_view.h"
#include "view/trail.h"

// Each blob's path, a hunter's sight and a bomber's blast.
void overlay_blobs(Markers *markers, const Attempt *attempt, double opacity, double time);
// The ball's path, with the blobs' footprints and where each was as the ball passed.
void overlay_trail(Markers *markers, const Trail *trail, Stroke stroke);

// Words on a small plate over a place.
void overlay_label(const AttemptView *view, const Camera *camera, Vec3 place, Icon icon, Colour colour,
                   const char *text);
// Over each blob that can eat, the speed that pops it; while `rolling`, whether the ball has it.
void overlay_toughness(const AttemptView *view, const Camera *camera, bool rolling);
