#include "save/parse.h"

#include <string.h>

static bool parse(const SavedLayout *layout, const char *name, const Text *content, void *data, Error *error) {
    Value root = tree_parse(name, text_string(content), content->length);
    value_format(root, NEWEST_PLAYER_FORMAT);
    saved_read(layout, root, "format", data);
    return tree_close(root, error);
}

// A file that fails as a whole is cut into pieces, by its indentation. A piece is a top-level key's line and one of the
// entries under it, which makes a small file of its own.
typedef struct Pieces {
    const SavedLayout *layout;
    void *data;
    Text piece;
    size_t key_length;   // of the key's line, with which the piece starts
    size_t entry_indent; // of the first entry under that key
    bool has_entry;
    bool all_read;
} Pieces;

static void read_piece(Pieces *pieces) {
    if (pieces->piece.length == 0)
        return;
    Error ignored;
    void *trial = saved_create(pieces->layout);
    if (parse(pieces->layout, "", &pieces->piece, trial, &ignored))
        parse(pieces->layout, "", &pieces->piece, pieces->data, &ignored);
    else
        pieces->all_read = false;
    saved_destroy(pieces->layout, trial);
}

// Release 1.0.0 wrote a path's bytes between double quotes as they were, even if they were not UTF-8.
static void append_line(Text *piece, const char *line, const char *end) {
    while (line < end) {
        int size = utf8_character_size(line);
        if (size == 0) {
            text_print(piece, "\\\\x%02x", (unsigned char)*line++);
        } else {
            text_append(piece, line, (size_t)size);
            line += size;
        }
    }
}

static void take_line(Pieces *pieces, const char *line, const char *end) {
    size_t indent = strspn(line, " ");
    if (line[indent] == '#' || line[indent] == '\r' || line[indent] == '\n')
        return;
    size_t letters = strspn(line, "abcdefghijklmnopqrstuvwxyz_0123456789");
    if (letters > 0 && line[letters] == ':') {
        read_piece(pieces);
        text_clear(&pieces->piece);
        append_line(&pieces->piece, line, end);
        pieces->key_length = pieces->piece.length;
        pieces->has_entry = false;
        return;
    }
    if (!pieces->has_entry) {
        pieces->has_entry = true;
        pieces->entry_indent = indent;
    } else if (indent <= pieces->entry_indent || strncmp(line, "  - ", 4) == 0) {
        read_piece(pieces);
        pieces->piece.length = pieces->key_length;
    }
    append_line(&pieces->piece, line, end);
}

bool parse_player_file(const SavedLayout *layout, const char *name, const Text *content, void *data, Error *error) {
    if (parse(layout, name, content, data, error))
        return true;
    saved_clear(layout, data);
    Pieces pieces = {.layout = layout, .data = data, .all_read = true};
    const char *end = text_string(content) + content->length;
    for (const char *line = text_string(content); line < end;) {
        const char *line_break = memchr(line, '\n', (size_t)(end - line));
        const char *next = line_break ? line_break + 1 : end;
        take_line(&pieces, line, next);
        line = next;
    }
    read_piece(&pieces);
    text_free(&pieces.piece);
    return pieces.all_read;
}
