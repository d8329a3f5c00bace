// A tree's life, and its messages.
#include "base/file.h"
#include "base/memory.h"
#include "yaml/node.h"

#include <stdarg.h>
#include <stddef.h>
#include <string.h>

enum { CHUNK_SIZE = 1 << 14 };

struct Chunk {
    Chunk *next;
    size_t used, size;
    max_align_t bytes[];
};

void *tree_allocate(Tree *tree, size_t size) {
    size += -size % _Alignof(Node);
    Chunk *chunk = tree->chunks;
    if (!chunk || chunk->used + size > chunk->size) {
        size_t room = size > CHUNK_SIZE ? size : CHUNK_SIZE;
        chunk = memory_new(1, sizeof(Chunk) + room);
        *chunk = (Chunk){tree->chunks, 0, room};
        tree->chunks = chunk;
    }
    chunk->used += size;
    return (char *)chunk->bytes + chunk->used - size;
}

static Value tree_open(const char *name) {
    Tree *tree = NEW(Tree, 1);
    tree->name = string_copy(name);
    tree->root.mark = (Mark){1, 1};
    return (Value){tree, &tree->root, NULL};
}

Value tree_load(const char *path) {
    Value root = tree_open(path);
    Text content = {0};
    if (file_read(path, MAX_FILE_MIB, &content, &root.tree->error))
        tree_build(root.tree, text_string(&content), content.length);
    else
        root.tree->failed = true;
    text_free(&content);
    return root;
}

Value tree_parse(const char *name, const char *bytes, size_t size) {
    Value root = tree_open(name);
    if (size > (size_t)MAX_FILE_MIB << 20)
        value_fail(root, "the file is over the limit of %d MiB; make it smaller", MAX_FILE_MIB);
    else
        tree_build(root.tree, bytes, size);
    return root;
}

bool tree_close(Value root, Error *error) {
    Tree *tree = root.tree;
    bool failed = tree->failed;
    if (failed)
        *error = tree->error;
    for (Chunk *chunk = tree->chunks, *next; chunk; chunk = next) {
        next = chunk->next;
        free(chunk);
    }
    text_free(&tree->source);
    text_free(&tree->warnings);
    free(tree->name);
    free(tree);
    return !failed;
}

bool tree_ok(Value any) {
    return !any.tree->failed;
}

const char *tree_warnings(Value any) {
    return text_string(&any.tree->warnings);
}

const char *tree_source(Value any) {
    return text_string(&any.tree->source);
}

char *tree_comment(Value any) {
    return source_comment(text_string(&any.tree->source));
}

static void report(Tree *tree, Mark mark, bool is_fault, const char *format, va_list arguments) {
    if (tree->failed)
        return;
    char cause[1024];
    vsnprintf(cause, sizeof cause, format, arguments);
    if (!is_fault) {
        text_print(&tree->warnings, "%s:%d:%d: warning: %s\n", tree->name, mark.line, mark.column, cause);
        return;
    }
    const char *lookalike = source_lookalike(text_string(&tree->source), mark.line);
    tree->failed = true;
    if (lookalike)
        error_set(&tree->error, "%s:%d:%d: %s (%s)", tree->name, mark.line, mark.column, cause, lookalike);
    else
        error_set(&tree->error, "%s:%d:%d: %s", tree->name, mark.line, mark.column, cause);
}

static Mark mark_of(Value value) {
    return (value.node ? value.node : &value.tree->root)->mark;
}

void tree_fail(Tree *tree, Mark mark, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report(tree, mark, true, format, arguments);
    va_end(arguments);
}

void value_fail(Value value, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report(value.tree, mark_of(value), true, format, arguments);
    va_end(arguments);
}

void value_warn(Value value, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report(value.tree, mark_of(value), false, format, arguments);
    va_end(arguments);
}

Excerpt excerpt_of(const char *text) {
    Excerpt excerpt = {0};
    size_t room = sizeof excerpt.text - sizeof "...", length = strnlen(text, room);
    while (length > 0 && (text[length] & 0xc0) == 0x80) // never cut a character in two
        length--;
    for (size_t i = 0, out = 0; i < length; i++) {
        unsigned char byte = (unsigned char)text[i];
        bool wide_control = byte == 0xc2 && (unsigned char)text[i + 1] < 0xa0;
        excerpt.text[out++] = (char)(byte < ' ' || byte == 0x7f || wide_control ? ' ' : byte);
        i += wide_control;
    }
    if (text[length])
        memcpy(excerpt.text + strlen(excerpt.text), "...", sizeof "...");
    return excerpt;
}
