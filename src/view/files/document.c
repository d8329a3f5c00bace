#include "view/files/document.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "game/journal.h"
#include "language/language.h"
#include "ui/theme.h"
#include "view/files/file_saving.h"
#include "yaml/tree.h"

#define AUTOSAVE_DELAY 1.0 // seconds after a change

static Path autosave_path_of(const Document *document) {
    Path whole = *document->path.text ? path_absolute(document->path.text) : document->path;
    return path_format("%s/%s-%016" PRIx64 ".yaml", folders_player(&document->game->folders, "unsaved").text,
                       document->folder, hash_bytes(HASH_START, whole.text, strlen(whole.text)));
}

void document_open(Document *document, Game *game, const char *folder, const char *path, const char *text) {
    *document = (Document){
        .game = game, .folder = folder, .path = path_format("%s", path ? path : ""), .saved = string_copy(text)};
    document->on_disk = file_info(document->path.text);
    history_record(&document->history, text);
    if (game->options.mode != GAME_PLAYED)
        return;
    document->autosave_path = autosave_path_of(document);
    Error none_to_offer;
    if (file_read(document->autosave_path.text, MAX_FILE_MIB, &document->found, &none_to_offer) &&
        strcmp(text_string(&document->found), text) != 0)
        document->question = ASK_RESTORE;
}

bool document_is_unsaved(const Document *document) {
    return strcmp(history_text(&document->history), document->saved) != 0;
}

static void autosave(Document *document) {
    const char *text = history_text(&document->history);
    Error error;
    document->autosave_due = 0;
    if (!*document->autosave_path.text || document->question == ASK_RESTORE)
        return;
    if (document->given_up || !document_is_unsaved(document))
        remove(document->autosave_path.text);
    else if (file_write(document->autosave_path.text, text, strlen(text), &error))
        journal("autosaved");
    else
        ui_toast(document->game->ui, ICON_WARNING, "%s", tr_error(error.text));
}

void document_close(Document *document) {
    autosave(document);
    history_free(&document->history);
    text_free(&document->found);
    free(document->saved);
}

static void note_change(Document *document) {
    if (document->autosave_due == 0)
        document->autosave_due = document->game->time + AUTOSAVE_DELAY;
    journal("step %d", document->history.present);
}

bool document_record(Document *document, const char *text) {
    if (!history_record(&document->history, text))
        return false;
    note_change(document);
    return true;
}

static void undo_or_redo(Document *document, bool forward) {
    if (!(forward ? history_redo(&document->history) : history_undo(&document->history)))
        return;
    audio_cue(document->game->audio, forward ? CUE_REDO : CUE_UNDO);
    document->rewritten = true;
    note_change(document);
}

static void leave_if_asked(Document *document) {
    if (document->quits)
        game_quit(document->game);
    else if (document->leaves)
        game_pop(document->game);
}

static void close_question(Document *document) {
    document->question = ASK_NOTHING;
    document->leaves = document->quits = false;
}

static void write_to(Document *document, Path path) {
    const char *text = history_text(&document->history);
    if (save_and_tell(document->game, path.text, &(Text){.bytes = (char *)text, .length = strlen(text)})) {
        free(document->saved);
        document->saved = string_copy(text);
        document->path = path;
        document->on_disk = file_info(path.text);
        autosave(document);
        if (*document->autosave_path.text)
            document->autosave_path = autosave_path_of(document);
        leave_if_asked(document);
    }
    close_question(document);
}

// Beside the old file if that is the player's, so that a hole stays in its course.
static void write_new_file(Document *document) {
    Path folder = folders_player(&document->game->folders, document->folder);
    Path beside = path_folder(document->path.text);
    if (*document->path.text && file_is_same(path_folder(beside.text).text, folder.text))
        folder = beside;
    write_to(document, path_unused(folder.text, path_safe_name(document->name).text, ".yaml"));
}

static void ask_for_name(Document *document, bool keeps_path) {
    document->question = ASK_NAME;
    document->keeps_path = keeps_path;
}

static void save_by_name(Document *document) {
    if (*document->name && document->take_name)
        document->take_name(document->owner, document->name);
    if (document->keeps_path)
        write_to(document, document->path);
    else
        write_new_file(document);
}

void document_save_as(Document *document) {
    ask_for_name(document, false);
}

static void save(Document *document) {
    FileInfo now = file_info(document->path.text);
    if (!*document->path.text)
        ask_for_name(document, false);
    else if (!now.exists && !document->is_named)
        ask_for_name(document, true);
    else if (now.exists && (now.modified != document->on_disk.modified || now.size != document->on_disk.size))
        document->question = ASK_OVERWRITE;
    else
        write_to(document, document->path);
}

void document_update(Document *document, const char *name) {
    const Input *input = &document->game->input;
    document->is_named = *name != 0;
    if (document->question == ASK_NOTHING)
        snprintf(document->name, sizeof document->name, "%s", strlen(name) < sizeof document->name ? name : "");
    if (input_repeated(input, ACTION_UNDO) || input_repeated(input, ACTION_REDO))
        undo_or_redo(document, input_repeated(input, ACTION_REDO));
    if (input_pressed(input, ACTION_SAVE))
        save(document);
    if (document->autosave_due > 0 && document->game->time > document->autosave_due)
        autosave(document);
}

bool document_leave(Document *document, bool quits) {
    if (document_is_unsaved(document)) {
        document->question = ASK_LEAVE;
        document->leaves = true;
        document->quits = quits;
        return false;
    }
    if (!quits)
        game_pop(document->game);
    return true;
}

void document_draw_buttons(Document *document, Rect *row) {
    Ui *ui = document->game->ui;
    const History *history = &document->history;
    if (ui_button_with(
            ui, rect_cut_left(row, row->h, UI_GAP),
            (Button){.icon = ICON_UNDO, .tip = tr("Undo"), .shortcut = ACTION_UNDO, .disabled = history->present == 0}))
        undo_or_redo(document, false);
    if (ui_button_with(ui, rect_cut_left(row, row->h, UI_GAP),
                       (Button){.icon = ICON_REDO,
                                .tip = tr("Redo"),
                                .shortcut = ACTION_REDO,
                                .disabled = history->present == history->count - 1}))
        undo_or_redo(document, true);
    Rect button = rect_cut_left(row, row->h, UI_GAP);
    if (ui_button_with(ui, button, (Button){.icon = ICON_SAVE, .tip = tr("Save"), .shortcut = ACTION_SAVE}))
        save(document);
    if (document_is_unsaved(document))
        canvas_disc(document->game->canvas, (Spot){button.x + button.w - 4, button.y + 4}, 6, UI_GOLD);
}

static void ask_to_restore(Document *document) {
    int answer =
        ui_ask(document->game->ui, tr("Unsaved work"), tr("The game ended before this was saved. Do you want it back?"),
               (const char *[]){tr("Restore"), tr("Discard")}, 2);
    if (answer < 0)
        return;
    close_question(document);
    // Discarding is an undo, so that a slip of the hand costs nothing.
    document->rewritten = document_record(document, text_string(&document->found));
    if (answer == 1)
        history_undo(&document->history);
}

static void ask_to_overwrite(Document *document) {
    int answer = ui_ask(document->game->ui, tr("The file has changed"),
                        tr("Another program has changed this file since it was opened."),
                        (const char *[]){tr("Save a copy"), tr("Overwrite"), tr("Cancel")}, 3);
    if (answer == 0)
        write_new_file(document);
    else if (answer == 1)
        write_to(document, document->path);
    else if (answer == 2)
        close_question(document);
}

static void ask_to_leave(Document *document) {
    int answer = ui_ask(document->game->ui, tr("Unsaved work"), tr("Save your changes before leaving?"),
                        (const char *[]){tr("Save"), tr("Discard"), tr("Cancel")}, 3);
    document->given_up = answer == 1;
    if (answer == 0)
        save(document);
    if (answer == 1)
        leave_if_asked(document);
    if (answer >= 1)
        close_question(document);
}

void document_draw_question(Document *document) {
    if (document->question == ASK_RESTORE) {
        ask_to_restore(document);
    } else if (document->question == ASK_OVERWRITE) {
        ask_to_overwrite(document);
    } else if (document->question == ASK_LEAVE) {
        ask_to_leave(document);
    } else if (document->question == ASK_NAME) {
        Entry entry = ui_enter_text(document->game->ui, tr("Give it a name"), document->name, sizeof document->name);
        if (entry == ENTRY_ACCEPTED)
            save_by_name(document);
        else if (entry == ENTRY_CANCELLED)
            close_question(document);
    }
}
