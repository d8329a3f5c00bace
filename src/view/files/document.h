// Work in progress on a file, for the editor and the lab: its history, saving, autosaving, and the questions that
// keep anything from being lost. It knows the work only as the text of its file.
#pragma once

#include "edit/history.h"
#include "game/game.h"

typedef enum Question { ASK_NOTHING, ASK_RESTORE, ASK_NAME, ASK_OVERWRITE, ASK_LEAVE } Question;

typedef struct Document {
    Game *game;
    const char *folder; // of the player's, where new work goes
    Path path;          // empty until it is first saved
    Path autosave_path; // empty for never
    FileInfo on_disk;   // as last read or written
    History history;
    char *saved;         // the text that the file stands for
    Text found;          // unsaved work of an earlier run, while it is on offer
    double autosave_due; // a time, or 0
    char name[128];      // for a new file
    bool keeps_path;     // while it asks for a name
    // If given, it is told the name under which the work is about to be saved, and must record that as a step.
    void (*take_name)(void *owner, const char *name);
    void *owner;
    bool is_named;
    Question question;
    bool leaves, quits; // once it has been saved or given up
    bool given_up;
    bool rewritten; // the present text came from the history: the owner must read it, and clear this
} Document;

// `path` may be NULL, and need not exist. `text` is the work as it stands.
void document_open(Document *document, Game *game, const char *folder, const char *path, const char *text);
// Autosaves what is unsaved, unless the player gave it up.
void document_close(Document *document);

// Makes it a step to undo. False if it is the same as before.
bool document_record(Document *document, const char *text);
// Each frame: the keys for undo, redo and save, and autosaving. `name` is the work's own, which a new file takes.
void document_update(Document *document, const char *name);
// Asks for a name, and goes on with a new file of that name.
void document_save_as(Document *document);
bool document_is_unsaved(const Document *document);
// Pops the screen, or with `quits` lets the game end, once nothing would be lost. True if that is so already.
bool document_leave(Document *document, bool quits);

// Cuts buttons for undo, redo and save off the left of the row.
void document_draw_buttons(Document *document, Rect *row);
// Last of all in the screen's interface.
void document_draw_question(Document *document);
