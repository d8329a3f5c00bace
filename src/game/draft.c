#include "game/draft.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "game/files.h"
#include "game/journal.h"
#include "level/tree.h"
#include "platform/language.h"
#include "ui/theme.h"

#define AUTOSAVE_DELAY 1.0 // seconds after a change

static Path spare_path(const Draft *draft) {
    Path whole = *draft->path.text ? path_absolute(draft->path.text) : draft->path;
    return path_format("%s/%s-%016" PRIx64 ".yaml", folders_player(&draft->game->folders, "unsaved").text,
                       draft->folder, hash_bytes(HASH_START, whole.text, strlen(whole.text)));
}

void draft_open(Draft *draft, Game *game, const char *folder, const char *path, const char *text) {
    *draft = (Draft){
        .game = game, .folder = folder, .path = path_format("%s", path ? path : ""), .saved = string_copy(text)};
    draft->on_disk = file_info(draft->path.text);
    history_record(&draft->history, text);
    if (game->options.mode != GAME_PLAYED)
        return;
    draft->spare = spare_path(draft);
    Error none_to_offer;
    if (file_read(draft->spare.text, MAX_FILE_MIB, &draft->found, &none_to_offer) &&
        strcmp(text_string(&draft->found), text) != 0)
        draft->question = ASK_RESTORE;
}

static bool draft_is_unsaved(const Draft *draft) {
    return strcmp(history_text(&draft->history), draft->saved) != 0;
}

static void autosave(Draft *draft) {
    const char *text = history_text(&draft->history);
    Error error;
    draft->spare_due = 0;
    if (!*draft->spare.text || draft->question == ASK_RESTORE)
        return;
    if (draft->given_up || !draft_is_unsaved(draft))
        remove(draft->spare.text);
    else if (file_write(draft->spare.text, text, strlen(text), &error))
        journal("autosaved");
    else
        ui_toast(draft->game->ui, ICON_WARNING, "%s", error.text);
}

void draft_close(Draft *draft) {
    autosave(draft);
    history_free(&draft->history);
    text_free(&draft->found);
    free(draft->saved);
}

static void note_change(Draft *draft) {
    if (draft->spare_due == 0)
        draft->spare_due = draft->game->time + AUTOSAVE_DELAY;
    journal("step %d", draft->history.present);
}

bool draft_record(Draft *draft, const char *text) {
    if (!history_record(&draft->history, text))
        return false;
    note_change(draft);
    return true;
}

static void travel(Draft *draft, bool forward) {
    if (!(forward ? history_redo(&draft->history) : history_undo(&draft->history)))
        return;
    audio_cue(draft->game->audio, forward ? CUE_REDO : CUE_UNDO);
    draft->rewritten = true;
    note_change(draft);
}

static void go(Draft *draft) {
    if (draft->quits)
        game_quit(draft->game);
    else if (draft->leaves)
        game_pop(draft->game);
}

static void stay(Draft *draft) {
    draft->question = ASK_NOTHING;
    draft->leaves = draft->quits = false;
}

static void write_to(Draft *draft, Path path) {
    const char *text = history_text(&draft->history);
    if (save_and_tell(draft->game, path.text, &(Text){.bytes = (char *)text, .length = strlen(text)})) {
        free(draft->saved);
        draft->saved = string_copy(text);
        draft->path = path;
        draft->on_disk = file_info(path.text);
        autosave(draft);
        if (*draft->spare.text)
            draft->spare = spare_path(draft);
        go(draft);
    }
    stay(draft);
}

static void write_new_file(Draft *draft) {
    write_to(draft, fresh_path(draft->game, draft->folder, draft->name, ".yaml"));
}

static void draft_save(Draft *draft) {
    FileInfo now = file_info(draft->path.text);
    if (!*draft->path.text)
        draft->question = ASK_NAME;
    else if (now.exists && (now.modified != draft->on_disk.modified || now.size != draft->on_disk.size))
        draft->question = ASK_OVERWRITE;
    else
        write_to(draft, draft->path);
}

void draft_update(Draft *draft, const char *name) {
    const Input *input = &draft->game->input;
    if (draft->question == ASK_NOTHING)
        snprintf(draft->name, sizeof draft->name, "%s", strlen(name) < sizeof draft->name ? name : "");
    if (input_repeated(input, ACTION_UNDO) || input_repeated(input, ACTION_REDO))
        travel(draft, input_repeated(input, ACTION_REDO));
    if (input_pressed(input, ACTION_SAVE))
        draft_save(draft);
    if (draft->spare_due > 0 && draft->game->time > draft->spare_due)
        autosave(draft);
}

bool draft_leave(Draft *draft, bool quits) {
    if (draft_is_unsaved(draft)) {
        draft->question = ASK_LEAVE;
        draft->leaves = true;
        draft->quits = quits;
        return false;
    }
    if (!quits)
        game_pop(draft->game);
    return true;
}

void draft_draw_buttons(Draft *draft, Rect *row) {
    Ui *ui = draft->game->ui;
    const History *history = &draft->history;
    if (ui_button_with(
            ui, rect_cut_left(row, row->h, 6),
            (Button){.icon = ICON_UNDO, .tip = tr("Undo"), .shortcut = ACTION_UNDO, .disabled = history->present == 0}))
        travel(draft, false);
    if (ui_button_with(ui, rect_cut_left(row, row->h, 6),
                       (Button){.icon = ICON_REDO,
                                .tip = tr("Redo"),
                                .shortcut = ACTION_REDO,
                                .disabled = history->present == history->count - 1}))
        travel(draft, true);
    Rect button = rect_cut_left(row, row->h, UI_GAP);
    if (ui_button_with(ui, button, (Button){.icon = ICON_SAVE, .tip = tr("Save"), .shortcut = ACTION_SAVE}))
        draft_save(draft);
    if (draft_is_unsaved(draft))
        canvas_disc(draft->game->canvas, (Spot){button.x + button.w - 4, button.y + 4}, 6, UI_GOLD);
}

static void ask_to_restore(Draft *draft) {
    int answer =
        ui_ask(draft->game->ui, tr("Unsaved work"), tr("The game ended before this was saved. Do you want it back?"),
               (const char *[]){tr("Restore"), tr("Discard")}, 2);
    if (answer < 0)
        return;
    stay(draft);
    // Discarding is an undo, so that a slip of the hand costs nothing.
    draft->rewritten = draft_record(draft, text_string(&draft->found));
    if (answer == 1)
        history_undo(&draft->history);
}

static void ask_to_overwrite(Draft *draft) {
    int answer = ui_ask(draft->game->ui, tr("The file has changed"),
                        tr("Another program has changed this file since it was opened."),
                        (const char *[]){tr("Save a copy"), tr("Overwrite"), tr("Cancel")}, 3);
    if (answer == 0)
        write_new_file(draft);
    else if (answer == 1)
        write_to(draft, draft->path);
    else if (answer == 2)
        stay(draft);
}

static void ask_to_leave(Draft *draft) {
    int answer = ui_ask(draft->game->ui, tr("Unsaved work"), tr("Save your changes before leaving?"),
                        (const char *[]){tr("Save"), tr("Discard"), tr("Cancel")}, 3);
    draft->given_up = answer == 1;
    if (answer == 0)
        draft_save(draft);
    if (answer == 1)
        go(draft);
    if (answer >= 1)
        stay(draft);
}

void draft_draw_question(Draft *draft) {
    if (draft->question == ASK_RESTORE) {
        ask_to_restore(draft);
    } else if (draft->question == ASK_OVERWRITE) {
        ask_to_overwrite(draft);
    } else if (draft->question == ASK_LEAVE) {
        ask_to_leave(draft);
    } else if (draft->question == ASK_NAME) {
        Entry entry = ui_enter_text(draft->game->ui, tr("Name the file"), draft->name, sizeof draft->name);
        if (entry == ENTRY_ACCEPTED)
            write_new_file(draft);
        else if (entry == ENTRY_CANCELLED)
            stay(draft);
    }
}
