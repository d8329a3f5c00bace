// What the puzzle screen is opened with.
#pragma once

#include "base/file.h"
#include "game/game.h"

// A level to play, and what surrounds it. All but the level may be left zero. Strings are copied.
typedef struct PuzzleOptions {
    Level level;         // the screen takes it over
    const char *id;      // under which progress and the best replay are kept; NULL keeps nothing
    const char *path;    // the level is read again whenever this file changes
    const Hole *hole;    // if it is shipped: its words are translated
    const char *caption; // over its name, translated: "Hole of the day"
    const Moves *moves;  // the edit to start from, instead of the last one
    bool flies;          // it opens with a fly-over
    bool is_test;        // a run from the editor: ACTION_PAUSE returns at once
    bool forbids_hints;

    // The result screen offers `next` as the way forward. The puzzle screen has been asked to leave when it is called.
    void (*next)(Game *game, void *owner);
    const char *next_label; // for its button: in English, marked TRANSLATABLE, and not copied

    // Called at each win, after progress has noted it.
    void (*won)(Game *game, void *owner, const Moves *moves, Result result);

    // For a player's turn in a Party: so many rolls, and no hints. When they are spent, or the player is content with
    // a win, the screen leaves and calls `next`. `released` is told of each roll as it starts.
    int rolls;
    void (*released)(Game *game, void *owner, const Moves *moves);
    void *owner; // must outlive the screen
} PuzzleOptions;
