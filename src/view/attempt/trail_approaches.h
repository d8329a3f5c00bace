// The part of a trail that measures how near each ball comes to each goal, pipe, switch and blob.
#pragma once

#include "view/attempt/trail.h"

void approaches_start(Trail *trail, const Level *level);
// For a ball that has come straight from `last` since the last sample.
void approaches_follow(Trail *trail, const Attempt *attempt, const Ball *ball, Vec3 last);
// Sets aside how near the balls came while the cups were shut, and measures anew.
void approaches_open_cups(Trail *trail);
// For the pop of a bomber.
void approaches_note_blast(Trail *trail, const Attempt *attempt, const Event *pop);
