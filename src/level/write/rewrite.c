// Saves a level into the text that it was read from, changing only what has changed.
#include "level/read.h"
#include "level/write.h"
#include "yaml/layout.h"
#include "yaml/patch.h"

#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

static Text tidy_text(const Level *level) {
    Level bare = *level;
    bare.comment = "";
    Text text = {0};
    level_write(&bare, &text);
    return text;
}

// With bare line feeds, the last line included, and no byte order mark.
static Text plain_text(const char *source) {
    Text text = {0};
    if (strncmp(source, BYTE_ORDER_MARK, 3) == 0)
        source += 3;
    while (*source) {
        size_t length = strcspn(source, "\r\n");
        text_append(&text, source, length);
        text_append(&text, "\n", 1);
        source += length;
        source += strncmp(source, "\r\n", 2) == 0 ? 2 : strnlen(source, 1);
    }
    return text;
}

// Gives the text the line endings and the byte order mark of the source.
static void write_like(const char *source, const char *text, Text *out) {
    const char *ending = strstr(source, "\r\n") ? "\r\n" : "\n";
    if (strncmp(source, BYTE_ORDER_MARK, 3) == 0)
        text_print(out, BYTE_ORDER_MARK);
    while (*text) {
        size_t length = strcspn(text, "\n");
        text_print(out, "%.*s%s", (int)length, text, ending);
        text += length + strnlen(text + length, 1);
    }
}

static bool reads_as(const Text *text, const char *tidy) {
    Level level;
    Error error;
    if (!level_parse("", text_string(text), text->length, &level, NULL, &error))
        return false;
    Text read = tidy_text(&level);
    bool same = strcmp(text_string(&read), tidy) == 0;
    text_free(&read);
    level_free(&level);
    return same;
}

// Changing what an anchor names changes its aliases too. If so, every value that is not spelled out in its place is
// written out. As a last resort the comments head a tidy file.
static Text patched(const char *written, const char *before, const char *after) {
    Text text = {0};
    const char *const starts[] = {before, written};
    for (int i = 0; i < COUNT_OF(starts); i++) {
        yaml_patch(written, starts[i], after, "handles", &text);
        if (reads_as(&text, after))
            return text;
        text_clear(&text);
    }
    Span layout = layout_of(written);
    layout_comments(written, &layout, 0, strlen(written), true, 0, &text);
    span_free(&layout);
    text_print(&text, "%s", after);
    return text;
}

void level_rewrite(const char *bytes, size_t size, const Level *level, Text *out) {
    Value root = tree_parse("", bytes, size);
    Level old = value_level(root);
    if (tree_ok(root)) {
        Text texts[] = {plain_text(tree_source(root)), tidy_text(&old), tidy_text(level), {0}};
        texts[3] = patched(text_string(&texts[0]), text_string(&texts[1]), text_string(&texts[2]));
        write_like(tree_source(root), text_string(&texts[3]), out);
        for (int i = 0; i < COUNT_OF(texts); i++)
            text_free(&texts[i]);
    } else {
        level_write(level, out);
    }
    level_free(&old);
    Error error;
    tree_close(root, &error);
}
