// The state of the Course screen, for the files that share its work.
#pragma once

#include "replay/replay.h"
#include "screens/puzzle/hints.h"
#include "screens/puzzle/lesson.h"
#include "screens/puzzle/preview.h"
#include "screens/puzzle/puzzle.h"
#include "screens/puzzle/sculpt.h"
#include "view/attempt_view.h"
#include "view/knobs.h"
#include "view/orbit_camera.h"

typedef enum PlayPhase { PLAY_SCULPTING, PLAY_ROLLING, PLAY_RESULT } PlayPhase;

// What the buttons on screen ask for, to be done in the next update as if by a key.
typedef enum Wish { WISH_NONE, WISH_RELEASE, WISH_UNDO, WISH_REDO, WISH_CLEAR, WISH_HINT, WISH_PAUSE } Wish;

typedef struct Play {
    Game *game;
    PuzzleOptions options; // its strings are its own copies
    Playfield *playfield;
    Attempt *attempt;
    PlayPhase phase;
    AttemptView view;
    Orbit orbit;

    Sculpt sculpt;
    Knobs knobs;
    KnobDrag drag;
    bool dragging, turning; // by the left button: a knob, or the view
    bool has_chosen;        // the picked point is under the pointer, in hand, or the keys' choice
    bool near_only, told_knobs;
    int grabbed_at;              // centimetres
    double nudge_time, nudge_by; // for which a key has been held, and the centimetres that it has given

    Preview preview;
    Trail *trail; // of the last roll
    bool has_trail;
    int rolls_made;
    bool turn_is_over;
    Moves rolled;      // the edit of the last roll
    Replay clip;       // of that roll, once a GIF of it was asked for
    char verdict[160]; // why that roll failed
    Hints hints;
    Lesson lesson;

    Wish wish;
    bool wishes_speed;
    Result result;
    bool is_best;
    double result_age;
    int stars_heard;

    FileInfo file; // as last read
    double next_look;
    bool rehearses;
    Rehearsal rehearsal;
} Play;

static inline KnobSource play_knob_source(const Play *play) {
    return (KnobSource){&play->attempt->ground.lattice, play->options.level.ranges, play->attempt->ground.offsets,
                        false};
}

static inline bool play_has_rolls_left(const Play *play) {
    return play->options.rolls == 0 || play->rolls_made < play->options.rolls;
}

// A shipped level's words in the player's language, and any other's as they are.
const char *play_words(const Play *play, const char *text);

// roll.c
void play_release(Play *play);
void play_rewind(Play *play);
// Runs the ticks that are due, and moves on from the roll when it has ended.
void play_roll(Play *play, double seconds, double speed);
void play_keep_edit(Play *play);
// Where the replay of a hole's best score is.
Path best_replay_path(Game *game, const char *id);

// hand.c: input while sculpting.
void play_sculpt(Play *play, double seconds);

// signs.c: what is drawn into the scene, and the words that go with it.
void play_draw_signs(Play *play, Markers *markers);
void play_draw_labels(Play *play);

// hud.c and result.c
void play_draw_hud(Play *play);
void play_draw_result(Play *play);
