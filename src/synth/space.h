// Echo and reverberation. Each adds to `out` what it makes of `send`, which is as long. `lead_in` frames of the tape's
// end are played first, unheard, so that a loop begins with the tail of its own ending.
#pragma once

#include "synth/voice.h"

// Repeats from side to side, `gap` seconds apart.
void space_echo(Tape send, double gap, int lead_in, Tape out);
// Falls by 60 decibels in `room` seconds.
void space_reverberate(Tape send, double room, int lead_in, Tape out);
