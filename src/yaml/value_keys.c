// Maps, and the names that keys and choices are matched by.
#include "base/maths.h"
#include "base/translatable.h"
#include "yaml/node.h"

#include <string.h>

enum { MAX_NAMES = 64, LONGEST_NAME = 40 };

// Names as they stand in a list or between spaces.
typedef struct Names {
    const char *starts[MAX_NAMES];
    int lengths[MAX_NAMES];
    int count;
} Names;

static char fold(char letter) {
    return (char)(letter == '-' || letter == ' ' ? '_' : letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

static bool spells(const char *text, const char *name, int length) {
    for (int i = 0; i < length; i++)
        if (fold(text[i]) != fold(name[i]))
            return false;
    return !text[length];
}

// Letters to add, drop, change or swap with a neighbour.
static int distance(const char *text, const char *name, int length) {
    int costs[LONGEST_NAME + 1][LONGEST_NAME + 1];
    int rows = (int)strnlen(text, LONGEST_NAME), columns = int_min(length, LONGEST_NAME);
    for (int i = 0; i <= rows; i++) {
        for (int j = 0; j <= columns; j++) {
            int *cost = &costs[i][j];
            *cost = i + j;
            if (i && j)
                *cost = int_min(int_min(costs[i - 1][j], costs[i][j - 1]) + 1,
                                costs[i - 1][j - 1] + (fold(text[i - 1]) != fold(name[j - 1])));
            if (i > 1 && j > 1 && fold(text[i - 1]) == fold(name[j - 2]) && fold(text[i - 2]) == fold(name[j - 1]))
                *cost = int_min(*cost, costs[i - 2][j - 2] + 1);
        }
    }
    return costs[rows][columns];
}

static int find_name(const Names *names, const char *text) {
    for (int i = 0; i < names->count; i++)
        if (spells(text, names->starts[i], names->lengths[i]))
            return i;
    return -1;
}

// Suggests the nearest name, and lists them all unless that one is close.
static void refuse_name(Tree *tree, const Node *node, const char *what, const Names *names) {
    int nearest = 0, least = LONGEST_NAME + 1;
    Text all = {0};
    for (int i = 0; i < names->count; i++) {
        int apart = distance(node->text, names->starts[i], names->lengths[i]);
        if (apart < least) {
            nearest = i;
            least = apart;
        }
        text_print(&all, "%s%.*s", i ? ", " : " The choices here are ", names->lengths[i], names->starts[i]);
    }
    bool lacks_space = strchr(node->text, ':');
    tree_fail(tree, node->mark, "there is no %s '%s'; %sdid you mean '%.*s'?%s", what, excerpt_of(node->text).text,
              lacks_space ? ERROR_WORDS("put a space after the colon, or ") : "", names->lengths[nearest],
              names->starts[nearest], least > 2 && !lacks_space ? text_string(&all) : "");
    text_free(&all);
}

int value_choice(Value value, const char *const *names, int count, int fallback) {
    const char *text = value_text(value, NULL);
    if (!text)
        return fallback;
    for (int i = 0; i < count; i++)
        if (spells(text, names[i], (int)strlen(names[i])))
            return i;
    Names list = {.count = int_min(count, MAX_NAMES)};
    for (int i = 0; i < list.count; i++) {
        list.starts[i] = names[i];
        list.lengths[i] = (int)strlen(names[i]);
    }
    refuse_name(value.tree, value.node, excerpt_of(value.name).text, &list);
    return fallback;
}

static bool is_merge_key(const Node *key) {
    return strcmp(key->text, "<<") == 0;
}

// Looks in a map, then in what it merges: a map, or a list of them.
static const Node *find_value(const Node *node, const char *key) {
    const Node *found = NULL, *merged = NULL;
    for (int i = 0; node->kind == NODE_LIST && i < node->count && !found; i++)
        found = find_value(&node->items[i], key);
    for (int i = 0; node->kind == NODE_MAP && i < node->count && !found; i += 2) {
        if (spells(node->items[i].text, key, (int)strlen(key)))
            found = &node->items[i + 1];
        else if (is_merge_key(&node->items[i]))
            merged = &node->items[i + 1];
    }
    return !found && merged ? find_value(merged, key) : found;
}

Value value_at(Value map, const char *key) {
    return (Value){map.tree, value_is_map(map) ? find_value(map.node, key) : NULL, key};
}

Value value_need(Value map, const char *key, const char *example) {
    Value value = value_at(map, key);
    if (!value_given(value))
        value_fail(value.node ? value : map, "'%s' is missing; add it, as in '%s: %s'", key, key, example);
    return value;
}

static void check_keys(Tree *tree, const Node *map, const Names *names);

static void check_merged(Tree *tree, const Node *merged, const Names *names) {
    bool several = merged->kind == NODE_LIST;
    for (int i = 0; i < (several ? merged->count : 1); i++) {
        const Node *map = several ? &merged->items[i] : merged;
        if (map->kind == NODE_MAP)
            check_keys(tree, map, names);
        else
            tree_fail(tree, map->mark, "only a map can be merged with <<; name the anchor of one");
    }
}

static void check_keys(Tree *tree, const Node *map, const Names *names) {
    int first_lines[MAX_NAMES + 1] = {0};
    for (int i = 0; i < map->count && !tree->failed; i += 2) {
        const Node *key = &map->items[i];
        int found = is_merge_key(key) ? MAX_NAMES : find_name(names, key->text);
        if (found < 0 && key->after_comma)
            tree_fail(tree, key[-1].mark, "this number has a decimal comma; write a decimal point");
        else if (found < 0)
            refuse_name(tree, key, "key", names);
        else if (first_lines[found])
            tree_fail(tree, key->mark, "the key '%s' is repeated, having come on line %d; keep only one", key->text,
                      first_lines[found]);
        else
            first_lines[found] = key->mark.line;
        if (found == MAX_NAMES)
            check_merged(tree, key + 1, names);
    }
}

void value_keys(Value map, const char *keys) {
    if (!value_given(map))
        return;
    if (!value_is_map(map)) {
        value_fail(map, "'%s' takes keys here (%s); write them as {key: value, key: value}", excerpt_of(map.name).text,
                   keys);
        return;
    }
    Names names;
    names.count = 0;
    do {
        int length = (int)strcspn(keys, " ");
        names.starts[names.count] = keys;
        names.lengths[names.count++] = length;
        keys += length + (keys[length] == ' ');
    } while (*keys && names.count < MAX_NAMES);
    check_keys(map.tree, map.node, &names);
}

int value_format(Value map, int newest) {
    Value value = value_at(map, "format");
    if (value.node && value_real(value, -HUGE_VAL, HUGE_VAL, 1) > newest)
        value_fail(value, "format %s is newer than this release, which reads up to %d; update Terraputt",
                   excerpt_of(value.node->text).text, newest);
    return (int)value_int(value, 1, newest, 1);
}
