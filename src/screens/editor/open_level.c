#include "screens/editor/open_level.h"

#include <string.h>

#include "base/memory.h"
#include "edit/ponds.h"
#include "edit/revision.h"
#include "edit/rush_trial.h"
#include "edit/things.h"
#include "edit/tiles.h"
#include "language/language.h"
#include "level/read.h"
#include "level/write.h"

static Level new_level(const Game *game) {
    Level level = tiles_new_level();
    free(level.author);
    level.author = string_copy(game->settings.author);
    return level;
}

static bool read_file(const char *path, Level *level, Text *text, Error *error) {
    Text bytes = {0};
    bool is_read = file_read(path, MAX_FILE_MIB, &bytes, error) &&
                   level_parse(path, text_string(&bytes), bytes.length, level, NULL, error);
    if (is_read)
        revision_first(text_string(&bytes), bytes.length, level, text);
    text_free(&bytes);
    return is_read;
}

bool open_level_load(OpenLevel *open, Game *game, const char *path) {
    *open = (OpenLevel){.changes = CHANGE_ANY};
    Text text = {0};
    Error error;
    if (!path || !file_info(path).exists) {
        open->level = new_level(game);
        level_write(&open->level, &text);
    } else if (!read_file(path, &open->level, &text, &error)) {
        game_report(game, tr("A file could not be read"), &error);
        return false;
    }
    open->committed = level_copy(&open->level);
    document_open(&open->document, game, "levels", path, text_string(&text));
    text_free(&text);
    return true;
}

void open_level_close(OpenLevel *open) {
    document_close(&open->document);
    level_free(&open->level);
    level_free(&open->committed);
}

void open_level_changed(OpenLevel *open, Change change) {
    open->changes |= change;
    open->uncommitted = true;
}

void open_level_make_rush(OpenLevel *open) {
    if (open->level.has_rush)
        return;
    rush_course_make(&open->level);
    open_level_changed(open, CHANGE_ANY);
    ui_toast(open->document.game->ui, ICON_STOPWATCH, "%s",
             tr("It is now a Rush course, and all its points are free."));
}

void open_level_revert(OpenLevel *open) {
    open->document.rewritten = true;
}

bool open_level_keep_if_sound(OpenLevel *open) {
    Text why = {0};
    bool is_sound = things_are_sound(&open->level, &why);
    if (!is_sound) {
        ui_toast(open->document.game->ui, ICON_WARNING, "%s: %s", tr("That change cannot be kept"),
                 tr_error(text_string(&why)));
        audio_cue(open->document.game->audio, CUE_ERROR);
        open_level_revert(open);
    }
    text_free(&why);
    return is_sound;
}

static bool read_level(OpenLevel *open, const char *text) {
    const char *name = *open->document.path.text ? open->document.path.text : "level";
    Level level;
    Error error;
    if (!level_parse(name, text, strlen(text), &level, NULL, &error)) {
        game_report(open->document.game, tr("That change cannot be kept"), &error);
        return false;
    }
    level_free(&open->level);
    level_free(&open->committed);
    open->level = level;
    open->committed = level_copy(&level);
    open->changes |= CHANGE_ANY;
    return true;
}

// The level is read back from its text, so no step can enter the history that would not open again.
static void commit(OpenLevel *open) {
    Text text = {0};
    ponds_carry_beds(&open->level, &open->committed);
    revision_next(open->document.saved, history_text(&open->document.history), &open->level, &text);
    if (read_level(open, text_string(&text)))
        document_record(&open->document, text_string(&text));
    else
        open_level_revert(open);
    open->uncommitted = false;
    text_free(&text);
}

unsigned open_level_catch_up(OpenLevel *open, bool holds) {
    Document *document = &open->document;
    if (open->uncommitted && !document->rewritten && !holds)
        commit(open);
    if (document->rewritten) {
        if (!read_level(open, history_text(&document->history)))
            history_undo(&document->history);
        document->rewritten = false;
        open->uncommitted = false;
    }
    unsigned changes = open->changes;
    open->changes = 0;
    return changes;
}
