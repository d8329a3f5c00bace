#include "yaml/text_changes.h"

#include "base/memory.h"

#include <string.h>

struct TextChange {
    size_t start, end;
    int order;
    char *text;
};

size_t line_start(const char *text, size_t place) {
    while (place > 0 && text[place - 1] != '\n')
        place--;
    return place;
}

size_t line_end(const char *text, size_t place) {
    return place + strcspn(text + place, "\n");
}

static void add(TextChanges *changes, size_t start, size_t end, const char *text) {
    changes->items = memory_reserve(changes->items, &changes->capacity, changes->count + 1, sizeof(TextChange));
    changes->items[changes->count] = (TextChange){start, end, changes->count, string_copy(text)};
    changes->count++;
}

void text_changes_add(TextChanges *changes, size_t start, size_t end, const char *text, bool in_blocks) {
    if (memchr(changes->source + start, '#', end - start)) {
        size_t line = line_start(changes->source, start);
        Text comments = {0};
        layout_comments(changes->source, changes->root, start, end, in_blocks, (int)strspn(changes->source + line, " "),
                        &comments);
        add(changes, line, line, text_string(&comments));
        text_free(&comments);
    }
    add(changes, start, end, text);
}

// What is inserted at a place comes before what is replaced from there on.
static int compare(const void *a, const void *b) {
    const TextChange *first = a;
    const TextChange *second = b;
    if (first->start != second->start)
        return first->start < second->start ? -1 : 1;
    if (first->end != second->end)
        return first->end < second->end ? -1 : 1;
    return first->order - second->order;
}

void text_changes_finish(TextChanges *changes, Text *out) {
    if (changes->count > 0)
        qsort(changes->items, (size_t)changes->count, sizeof(TextChange), compare);
    size_t done = 0;
    for (int i = 0; i < changes->count; i++) {
        const TextChange *change = &changes->items[i];
        if (change->start > done)
            text_append(out, changes->source + done, change->start - done);
        text_print(out, "%s", change->text);
        done = change->end > done ? change->end : done;
        free(change->text);
    }
    text_print(out, "%s", changes->source + done);
    free(changes->items);
    *changes = (TextChanges){0};
}
