#include "yaml/grid.h"

#include "yaml/node.h"

#include <string.h>

// Parts of one text, gathered into a list.
typedef struct Parts {
    Value whole;
    Text nodes;
    int count;
} Parts;

static void add_part(Parts *parts, const char *start, size_t length, Mark mark) {
    Node node = {.kind = NODE_TEXT,
                 .is_block = parts->whole.node->is_block,
                 .mark = parts->whole.node->is_block ? mark : parts->whole.node->mark,
                 .text = memcpy(tree_allocate(parts->whole.tree, length + 1), start, length)};
    text_append(&parts->nodes, &node, sizeof node);
    parts->count++;
}

static Value finish(Parts *parts) {
    Node *list = tree_allocate(parts->whole.tree, sizeof(Node) + parts->nodes.length);
    *list = (Node){.kind = NODE_LIST,
                   .count = parts->count,
                   .mark = parts->whole.node->mark,
                   .items = memcpy(list + 1, text_string(&parts->nodes), parts->nodes.length)};
    text_free(&parts->nodes);
    return (Value){parts->whole.tree, list, parts->whole.name};
}

// How many bytes at the start part one cell from the next. Spreadsheets put quotes around some.
static size_t gap_length(const char *text) {
    return strncmp(text, NO_BREAK_SPACE, 2) == 0 ? 2 : *text && strchr(" \t\r,;\"", *text);
}

// Up to the end of its last cell.
static size_t content_length(const char *line) {
    size_t length = 0;
    for (size_t i = 0; line[i] && line[i] != '\n' && line[i] != '#';) {
        size_t gap = gap_length(line + i);
        if (gap)
            i += gap;
        else
            length = ++i;
    }
    return length;
}

Value grid_rows(Value value, int limit) {
    if (!value_given(value) || value.node->kind != NODE_TEXT)
        return value;
    Parts parts = {.whole = value};
    Mark mark = {value.node->mark.line, 0};
    for (const char *line = value.node->text; *line && parts.count <= limit;) {
        mark.line++;
        size_t length = content_length(line);
        if (length && !mark.column) { // the block's margin is what YAML took off this line
            const char *written = source_line(text_string(&value.tree->source), mark.line);
            mark.column = 1 + (int)strspn(written, " ") - (int)strspn(line, " ");
        }
        if (length)
            add_part(&parts, line, length, mark);
        line += strcspn(line, "\n");
        line += *line == '\n';
    }
    return finish(&parts);
}

Value grid_cells(Value row, int limit) {
    if (!value_given(row) || row.node->kind != NODE_TEXT)
        return row;
    Parts parts = {.whole = row};
    const char *text = row.node->text;
    for (size_t i = 0; text[i] && parts.count <= limit; i += gap_length(text + i)) {
        size_t start = i;
        while (text[i] && !gap_length(text + i))
            i++;
        if (i > start)
            add_part(&parts, text + start, i - start, (Mark){row.node->mark.line, row.node->mark.column + (int)start});
    }
    return finish(&parts);
}

Value grid_character(Value row, int offset) {
    Node *node = tree_allocate(row.tree, sizeof(Node));
    *node = *row.node;
    node->mark.column += node->is_block ? offset : 0;
    return (Value){row.tree, node, row.name};
}

bool grid_is_folded(Value value) {
    if (!value_given(value) || value.node->kind != NODE_TEXT || value.node->is_block)
        return false;
    const char *first_break = strchr(value.node->text, '\n');
    return !first_break || !first_break[1];
}
