// Work in progress on a file, for the editor and the lab: its history, saving, autosaving, and the questions that
// keep anything from being lost. It knows the work only as the text of its file.
#pragma once

#include "edit/history.h"
#include "game/game.h"

typedef enum Question { ASK_NOTHING, ASK_RESTORE, ASK_NAME, ASK_OVERWRITE, ASK_LEAVE } Question;

typedef struct Draft {
    Game *game;
    const char *folder; // of the player's, where new work goes
    Path path;          // empty until it is first saved
    Path spare;         // where it is autosaved; empty for never
    FileInfo on_disk;   // as last read or written
    History history;
    char *saved;      // the text that the file stands for
    Text found;       // unsaved work of an earlier run, while it is on offer
    double spare_due; // the time of the next autosave, or 0
    char name[128];   // for a new file
    Question question;
    bool leaves, quits; // once it has been saved or given up
    bool given_up;
    bool rewritten; // the present text came from the history: the owner must read it, and clear this
} Draft;

// `path` may be NULL, and need not exist. `text` is the work as it stands.
void draft_open(Draft *draft, Game *game, const char *folder, const char *path, const char *text);
// Autosaves what is unsaved, unless the player gave it up.
void draft_close(Draft *draft);

// Makes it a step to undo. False if it is the same as before.
bool draft_record(Draft *draft, const char *text);
// Each frame: the keys for undo, redo and save, and autosaving. `name` is the work's own, which a new file takes.
void draft_update(Draft *draft, const char *name);
// Pops the screen, or with `quits` lets the game end, once nothing would be lost. True if that is so already.
bool draft_leave(Draft *draft, bool quits);

// Cuts buttons for undo, redo and save off the left of the row.
void draft_draw_buttons(Draft *draft, Rect *row);
// Last of all in the screen's interface.
void draft_draw_question(Draft *draft);
