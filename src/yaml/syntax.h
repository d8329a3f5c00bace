// Puts libyaml's complaints into words that say what to do.
#pragma once

#include "yaml/node.h"

#include <yaml.h>

static inline Mark syntax_mark(yaml_mark_t mark) {
    return (Mark){(int)mark.line + 1, (int)mark.column + 1};
}

// Makes the parser's error the tree's fault. For an error in the encoding, the tree's source must end where it is.
void syntax_explain(Tree *tree, const yaml_parser_t *parser);
