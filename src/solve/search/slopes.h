// How the aims of a route answer to a few handles, found by nudging each, and the step that this suggests.
#pragma once

#include "solve/search/least_change.h"
#include "solve/search/route.h"
#include "solve/search/vary.h"

typedef struct Slopes {
    Plan plan; // at which they hold
    Reading readings[MAX_AIMS];
    int last_tick; // that matters to them

    int handles[MAX_UNKNOWNS];
    int count;
    int nudges[MAX_UNKNOWNS];                  // centimetres
    bool is_smooth[MAX_UNKNOWNS];              // false if the nudge changed the roll altogether
    Passing by_handle[MAX_UNKNOWNS][MAX_AIMS]; // per centimetre
    double margins[MAX_AIMS][MAX_DEMANDS];     // by which each demand is tightened, so that the win is robust
} Slopes;

typedef struct StepTerms {
    double reach;   // centimetres
    double penalty; // centimetres of price for a metre of miss
    double caution; // how much dearer a handle is for being one whose slips go far
    uint64_t taste; // a seed, for liking some handles a little more than others
    int most_moves;
} StepTerms;

// Reads the probe's kept roll, and picks the handles to nudge: those of its plan, and up to `fresh` others.
void slopes_start(Slopes *slopes, const Route *route, Variety *variety, int fresh);
// The plan to try for one of them.
Plan slopes_nudged(const Slopes *slopes, int which);
// Takes in the track of that plan.
void slopes_note(Slopes *slopes, const Route *route, int which, const Track *track, Variety *variety);
// After the last of those. No margin asks for more than `most_gain` metres beyond what the roll has to spare now.
void slopes_set_margins(Slopes *slopes, const Route *route, double most_gain);

// By how much readings fail the tightened demands, in metres.
double slopes_excess(const Slopes *slopes, const Route *route, const Reading *readings);
// A cheaper plan that should meet the demands better.
Plan slopes_step(const Slopes *slopes, const Route *route, Probe *probe, StepTerms terms);
// Mends a step that did not go quite as foreseen, given its readings, with the moves that it already has.
Plan slopes_correct(const Slopes *slopes, const Route *route, Probe *probe, StepTerms terms, const Plan *step,
                    const Reading *readings);
// `changed` is their plan with a few moves changed. This makes up for that with the others.
Plan slopes_make_up(const Slopes *slopes, const Route *route, Probe *probe, StepTerms terms, const Plan *changed,
                    bool allows_new_moves);
