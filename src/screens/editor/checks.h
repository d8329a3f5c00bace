// What the editor tries by itself, in the background, once its level has rested. Start each from {0}, and free it
// whenever the level changes.
#pragma once

#include "edit/rush_trial.h"
#include "platform/jobs/job.h"
#include "render/scene/markers.h"
#include "solve/one_knob.h"

// The sweep for a single knob that wins, on a copy of the level.
typedef struct KnobCheck {
    Level level;
    Playfield *playfield; // NULL until it starts
    OneKnobSweep *sweep;
    Job *job; // while it runs
    bool has_found;
    Move move;
} KnobCheck;

// Each frame. The first call starts it.
void knob_check_update(KnobCheck *check, const Level *level);
// Rings the knob that wins alone.
void knob_check_mark(const KnobCheck *check, Markers *markers);
void knob_check_free(KnobCheck *check);

// The bot's run of a Rush course.
typedef struct BotCheck {
    RushTrial *trial; // NULL until it starts
    Job *job;         // while it runs
    bool has_ended;
    TrialResult result;
} BotCheck;

// Each frame. The first call starts it.
void bot_check_update(BotCheck *check, const Level *level);
// The way that the ball went.
void bot_check_mark(const BotCheck *check, const Lattice *ground, Markers *markers);
void bot_check_free(BotCheck *check);
