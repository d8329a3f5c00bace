// For scripts and tests that play by mouse: tells the journal where every knob is, whenever all has come to rest.
#pragma once

#include "screens/puzzle/sculpt/controls.h"

// Start from {0}.
typedef struct KnobJournal {
    bool is_told;
    int revision; // of the edit that was told
} KnobJournal;

void knob_journal_update(KnobJournal *told, const SculptControls *controls);
