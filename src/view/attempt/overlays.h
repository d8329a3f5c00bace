// What more than one screen draws over the scene: where blobs go and what they reach, a roll's trail, and labels.
#pragma once

#include "view/attempt/attempt_view.h"
#include "view/attempt/labels.h"
#include "view/attempt/trail.h"

enum { MOST_BLOB_OVERLAYS = 24 }; // for more blobs than this, they would hide the hole

// Each blob's path, a hunter's sight and a bomber's blast.
void overlay_blobs(Markers *markers, const Attempt *attempt, double opacity, double time);
// From each pipe's mouth to its far end, and from each switch to its doors.
void overlay_links(Markers *markers, const Attempt *attempt, double opacity, double time);

// One ball's path between two ticks. It is dashed where the ball flies, and ends where it leaves the island.
void overlay_path(Markers *markers, const BallPath *path, int from_tick, int to_tick, Stroke stroke);
// Every ball's path, and how it ends.
void overlay_trail(Markers *markers, const Trail *trail, Stroke stroke);

// By each blob that can eat, the speed that pops it; while `rolling`, whether the nearest ball has it.
void overlay_toughness_labels(Labels *labels, const Attempt *attempt, bool rolling);
// The same in live play, keeping only the balls and the cups clear.
void overlay_toughness(const AttemptView *view, const Camera *camera);
