// Turns libyaml's events into nodes, and holds the file to the limits while it does.
#include "base/hash.h"
#include "base/memory.h"
#include "yaml/node.h"
#include "yaml/syntax.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

// A node of a search tree that branches on the bits of a name's hash, so that no choice of names makes it deep.
typedef struct Anchor {
    struct Anchor *branches[2];
    const char *name;
    Node node;
    size_t weight;
    bool is_open; // its list or map has not ended yet
} Anchor;

// A list or map that is being read. Its items so far lie on the builder's stack.
typedef struct Open {
    Node node;
    size_t first_item, weight_before;
    Anchor *anchor;
} Open;

typedef struct Builder {
    Tree *tree;
    yaml_parser_t parser;
    const char *unread;
    size_t unread_size;
    Text stack;
    Open opens[MAX_NESTING];
    int depth;
    Anchor *anchors;
    size_t weight;     // the least bytes that the file so far would take without aliases
    size_t digits_end; // where the last scalar ended, if it did so in a digit
} Builder;

static const char *keep_text(Tree *tree, const void *text, size_t length) {
    return memcpy(tree_allocate(tree, length + 1), text, length);
}

static Anchor **find_anchor(Builder *builder, const char *name) {
    Anchor **slot = &builder->anchors;
    for (uint64_t bits = hash_bytes(HASH_START, name, strlen(name)); *slot && strcmp((*slot)->name, name) != 0;
         bits >>= 1)
        slot = &(*slot)->branches[bits & 1];
    return slot;
}

static Anchor *open_anchor(Builder *builder, const yaml_char_t *name) {
    if (!name)
        return NULL;
    Anchor **slot = find_anchor(builder, (const char *)name);
    if (!*slot) {
        *slot = tree_allocate(builder->tree, sizeof(Anchor));
        (*slot)->name = keep_text(builder->tree, name, strlen((const char *)name));
    }
    (*slot)->is_open = true;
    return *slot;
}

static void add_root(Tree *tree, Node node) {
    if (node.kind == NODE_EMPTY)
        return;
    if (tree->root.kind != NODE_EMPTY)
        tree_fail(tree, node.mark, "a second document starts here; give each its own file, or take out the ---");
    else if (node.kind != NODE_MAP)
        tree_fail(tree, node.mark, "the file holds no keys; write lines such as 'key: value', with a space after ':'");
    tree->root = node;
}

static void add_node(Builder *builder, Node node, Anchor *anchor, size_t weight_before) {
    if (anchor) {
        anchor->node = node;
        anchor->weight = builder->weight - weight_before;
        anchor->is_open = false;
    }
    if (!builder->depth) {
        add_root(builder->tree, node);
        return;
    }
    Node *parent = &builder->opens[builder->depth - 1].node;
    if (parent->kind == NODE_MAP && parent->count % 2 == 0 && node.kind > NODE_TEXT)
        tree_fail(builder->tree, node.mark, "a list or map stands where a key should; check the brackets and commas");
    if (parent->kind == NODE_MAP && parent->count == 2 * MAX_ENTRIES)
        tree_fail(builder->tree, node.mark, "this map is over the limit of 70,000 keys; take some out");
    parent->depth = (uint8_t)int_max(parent->depth, node.depth + 1);
    // One entry too many is all that value_count needs, and it knows which limit to name.
    if (parent->kind == NODE_MAP || parent->count <= MAX_ENTRIES) {
        text_append(&builder->stack, &node, sizeof node);
        parent->count++;
    }
}

static void add_scalar(Builder *builder, const yaml_event_t *event) {
    const char *text = (const char *)event->data.scalar.value;
    size_t length = event->data.scalar.length, weight_before = builder->weight;
    bool plain = event->data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
    bool empty = !length || (plain && (strcmp(text, "~") == 0 || strcasecmp(text, "null") == 0));
    Node node = {.kind = empty ? NODE_EMPTY : NODE_TEXT,
                 .is_block = event->data.scalar.style == YAML_LITERAL_SCALAR_STYLE,
                 .after_comma = isdigit((unsigned char)*text) && builder->digits_end &&
                                event->start_mark.index == builder->digits_end + 1 && event->start_mark.column,
                 .mark = syntax_mark(event->start_mark),
                 .text = length ? keep_text(builder->tree, text, length) : ""};
    if (strlen(text) != length)
        tree_fail(builder->tree, node.mark, "this text holds a zero character; take it out");
    builder->digits_end = plain && length && isdigit((unsigned char)text[length - 1]) ? event->end_mark.index : 0;
    builder->weight += length + 1;
    add_node(builder, node, open_anchor(builder, event->data.scalar.anchor), weight_before);
}

static bool fits_depth(Builder *builder, int depth, Mark mark) {
    if (builder->depth + depth > MAX_NESTING)
        tree_fail(builder->tree, mark, "lists and maps are nested over the limit of %d deep; check the brackets",
                  MAX_NESTING);
    return !builder->tree->failed;
}

static void add_alias(Builder *builder, const char *name, Mark mark) {
    const Anchor *anchor = *find_anchor(builder, name);
    if (!anchor) {
        tree_fail(builder->tree, mark, "no anchor &%s comes before this alias; add one, or put the text in quotes",
                  excerpt_of(name).text);
    } else if (anchor->is_open) {
        tree_fail(builder->tree, mark, "the alias *%s stands inside its own anchor; write the value out instead",
                  excerpt_of(name).text);
    } else if ((builder->weight += anchor->weight) > (size_t)MAX_FILE_MIB << 20) {
        tree_fail(builder->tree, mark, "aliases make the file larger than the limit of %d MiB; use fewer",
                  MAX_FILE_MIB);
    } else if (fits_depth(builder, anchor->node.depth, mark)) {
        add_node(builder, anchor->node, NULL, 0);
    }
}

static void open_node(Builder *builder, NodeKind kind, const yaml_char_t *anchor, Mark mark) {
    if (fits_depth(builder, 1, mark))
        builder->opens[builder->depth++] = (Open){{.kind = (uint8_t)kind, .depth = 1, .mark = mark},
                                                  builder->stack.length,
                                                  builder->weight++,
                                                  open_anchor(builder, anchor)};
}

static void close_node(Builder *builder) {
    Open *open = &builder->opens[--builder->depth];
    size_t size = builder->stack.length - open->first_item;
    open->node.items =
        memcpy(tree_allocate(builder->tree, size), text_string(&builder->stack) + open->first_item, size);
    builder->stack.length = open->first_item;
    add_node(builder, open->node, open->anchor, open->weight_before);
}

static void take_event(Builder *builder, const yaml_event_t *event) {
    Mark mark = syntax_mark(event->start_mark);
    switch (event->type) {
    case YAML_SCALAR_EVENT:
        add_scalar(builder, event);
        break;
    case YAML_ALIAS_EVENT:
        add_alias(builder, (const char *)event->data.alias.anchor, mark);
        break;
    case YAML_SEQUENCE_START_EVENT:
        open_node(builder, NODE_LIST, event->data.sequence_start.anchor, mark);
        break;
    case YAML_MAPPING_START_EVENT:
        open_node(builder, NODE_MAP, event->data.mapping_start.anchor, mark);
        break;
    case YAML_SEQUENCE_END_EVENT:
    case YAML_MAPPING_END_EVENT:
        close_node(builder);
        break;
    default:
        break;
    }
}

// libyaml takes quadratic time over %TAG directives, before it gives any event: only its input can stop it.
static int feed(void *data, unsigned char *buffer, size_t room, size_t *size) {
    enum { DEFAULT_DIRECTIVES = 2, LONGEST_PREFIX = 64 };
    Builder *builder = data;
    const yaml_tag_directive_t *first = builder->parser.tag_directives.start, *end = builder->parser.tag_directives.top;
    if (end - first > DEFAULT_DIRECTIVES + 1 ||
        (end > first && strnlen((const char *)first->prefix, LONGEST_PREFIX) == LONGEST_PREFIX)) {
        tree_fail(builder->tree, (Mark){1, 1}, "the file has too many or too long %%TAG directives; take them out");
        return 0;
    }
    *size = builder->unread_size < room ? builder->unread_size : room;
    memcpy(buffer, builder->unread, *size);
    builder->unread += *size;
    builder->unread_size -= *size;
    return 1;
}

static void keep_source(Tree *tree, yaml_encoding_t encoding, const char *bytes, size_t size) {
    text_clear(&tree->source);
    if (encoding == YAML_UTF16LE_ENCODING || encoding == YAML_UTF16BE_ENCODING)
        source_from_utf16(&tree->source, (const unsigned char *)bytes, size, encoding == YAML_UTF16BE_ENCODING);
    else
        text_append(&tree->source, bytes, size);
}

void tree_build(Tree *tree, const char *bytes, size_t size) {
    Builder builder = {.tree = tree, .unread = bytes, .unread_size = size};
    if (!yaml_parser_initialize(&builder.parser))
        abort(); // out of memory
    yaml_parser_set_input(&builder.parser, feed, &builder);
    for (bool ended = false; !ended && !tree->failed;) {
        yaml_event_t event;
        if (!yaml_parser_parse(&builder.parser, &event)) {
            if (builder.parser.error == YAML_READER_ERROR)
                keep_source(tree, builder.parser.encoding, bytes, builder.parser.problem_offset);
            syntax_explain(tree, &builder.parser);
            break;
        }
        if (event.type == YAML_STREAM_START_EVENT)
            keep_source(tree, event.data.stream_start.encoding, bytes, size);
        take_event(&builder, &event);
        ended = event.type == YAML_STREAM_END_EVENT;
        yaml_event_delete(&event);
    }
    if (tree->root.kind == NODE_EMPTY)
        tree_fail(tree, tree->root.mark, "the file is empty; write lines such as 'key: value'");
    yaml_parser_delete(&builder.parser);
    text_free(&builder.stack);
}
