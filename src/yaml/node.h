// The inside of a tree, for the files that build it and read it.
#pragma once

#include "yaml/source.h"
#include "yaml/tree.h"

typedef enum NodeKind { NODE_EMPTY, NODE_TEXT, NODE_LIST, NODE_MAP } NodeKind;

// An alias is a copy of its anchor's node, and shares the items.
struct Node {
    uint8_t kind;
    uint8_t depth;    // of the lists and maps in it, itself included
    bool is_block;    // text written under a |, whose lines are the file's
    bool after_comma; // digits that follow a comma and other digits, as the 5 of [3,5]
    int count;        // of items; a map's are its keys and values in turn
    Mark mark;
    union {
        const char *text;
        const Node *items;
    };
};

typedef struct Chunk Chunk;

struct Tree {
    char *name;
    Text source;   // the file, as UTF-8
    Chunk *chunks; // hold all nodes and their text
    Node root;
    bool failed;
    Error error;
    Text warnings;
};

// Fills in the root and the source, or a fault.
void tree_build(Tree *tree, const char *bytes, size_t size);
// Zeroed memory that lives as long as the tree.
void *tree_allocate(Tree *tree, size_t size);
PRINTF_LIKE(3) void tree_fail(Tree *tree, Mark mark, const char *format, ...);

// A file's own words, cut short and without control characters, fit to show in a message.
typedef struct Excerpt {
    char text[48];
} Excerpt;

Excerpt excerpt_of(const char *text);
