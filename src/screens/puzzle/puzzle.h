// The puzzle screen: sculpt, release, retry. Each part below owns its state; puzzle.c and phases.c tie them together.
#pragma once

#include "replay/replay.h"
#include "screens/puzzle/framing.h"
#include "screens/puzzle/hints.h"
#include "screens/puzzle/hud/result_card.h"
#include "screens/puzzle/knob_journal.h"
#include "screens/puzzle/level_watch.h"
#include "screens/puzzle/new_things.h"
#include "screens/puzzle/preview/forecast.h"
#include "screens/puzzle/roll.h"
#include "screens/puzzle/sculpt/controls.h"
#include "screens/routes.h"
#include "view/attempt/labels.h"

typedef enum PuzzlePhase { PUZZLE_SCULPTING, PUZZLE_ROLLING, PUZZLE_RESULT, PUZZLE_LEAVING } PuzzlePhase;

typedef struct Puzzle {
    Game *game;
    PuzzleOptions options; // its strings are its own copies
    Playfield *playfield;
    Attempt *attempt; // holds the edit, and is what rolls
    PuzzlePhase phase;

    Sculpt sculpt;
    SculptControls controls;
    Forecast forecast;
    Roll roll;
    Hints hints;
    Lesson lesson;
    NewThings new_things;
    ResultCard card;

    AttemptView view; // of the forecast's attempt while sculpting, else of the one that rolls
    Orbit orbit;
    Framing framing;
    HudRequest request; // from the last frame's drawing
    LevelWatch watch;
    KnobJournal journal;
    Replay clip; // of the last roll, once a GIF of it was asked for
} Puzzle;

static inline bool puzzle_has_rolls_left(const Puzzle *puzzle) {
    return puzzle->options.rolls == 0 || puzzle->roll.count < puzzle->options.rolls;
}

static inline bool puzzle_allows_hints(const Puzzle *puzzle) {
    return puzzle->options.rolls == 0 && !puzzle->options.forbids_hints;
}

// A shipped level's words in the player's language, and any other's as they are.
static inline const char *puzzle_words(const Puzzle *puzzle, const char *text) {
    return puzzle->options.hole && *text ? tr(text) : text;
}

// phases.c
void puzzle_release(Puzzle *puzzle);
// Back to sculpting, unless the player's turn is over.
void puzzle_rewind(Puzzle *puzzle);
// Takes back every move, and with them the hints that were given.
void puzzle_reset_ground(Puzzle *puzzle);
// A frame of rolling, or of the result that follows.
void puzzle_roll(Puzzle *puzzle, HudRequest request, double seconds);

// menu.c
void puzzle_open_menu(Puzzle *puzzle);
void puzzle_save_clip(Puzzle *puzzle);

// overlays.c: what is drawn into the scene, and the labels that go with it.
void puzzle_draw_overlays(const Puzzle *puzzle, Markers *markers);
// Tells the labels what they must not hide.
void puzzle_keep_clear(const Puzzle *puzzle, Labels *labels);
void puzzle_draw_labels(const Puzzle *puzzle, Labels *labels);
