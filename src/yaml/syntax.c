#include "yaml/syntax.h"

#include "base/maths.h"
#include "base/translatable.h"

#include <string.h>

typedef struct Advice {
    const char *problem; // a part of libyaml's words
    bool at_start;       // whether the fault is where the thing being read began, rather than where reading stopped
    const char *words;
} Advice;

static const Advice ADVICE[] = {
    {"expected ',' or ']'", true, ERROR_WORDS("this [ is not closed, or lacks a comma; add the ] or the comma")},
    {"expected ',' or '}'", true, ERROR_WORDS("this { is not closed, or lacks a comma; add the } or the comma")},
    {"expected ':'", true,
     ERROR_WORDS("this line is not 'key: value'; put a colon and a space after the key, or set the line in")},
    {"end of stream", true, ERROR_WORDS("this quote is never closed; close it")},
    {"mapping values are not", false,
     ERROR_WORDS("a key cannot start here; line it up with the keys around it, or put text with ': ' in quotes")},
    {"sequence entries are not", false,
     ERROR_WORDS("a list cannot start here; put each '- ' on its own line, or the text in quotes")},
    {"expected key", false,
     ERROR_WORDS("this does not line up with the keys before it; check the indentation, quotes and brackets")},
    {"expected '-'", false,
     ERROR_WORDS("this does not line up with the list before it; check the indentation and the '- '")},
    {"expected node content", false,
     ERROR_WORDS("a value is missing here; check for a stray comma or an unclosed bracket")},
    {"cannot start any token", false, ERROR_WORDS("a value cannot start with this character; put the text in quotes")},
    {"Unicode character escape", false, ERROR_WORDS("this escape names no character; write the character itself")},
    {"escape", false, ERROR_WORDS("this backslash starts no escape; double it, or use single quotes")},
    {"comment or line break", false,
     ERROR_WORDS("text under | or > starts on the next line; move it there, or put it in quotes")},
    {"<document start>", false,
     ERROR_WORDS("this lies outside the keys above it; start every outer key in the same column")},
};

static void explain_encoding(Tree *tree, const yaml_parser_t *parser) {
    Mark mark = source_end(text_string(&tree->source));
    if (strstr(parser->problem, "control"))
        tree_fail(tree, mark, "the control character U+%04X cannot be in a text file; save it as plain UTF-8 text",
                  (unsigned)parser->problem_value);
    else
        tree_fail(tree, mark, "this is not UTF-8 or UTF-16 text; save the file as plain UTF-8 text");
}

void syntax_explain(Tree *tree, const yaml_parser_t *parser) {
    if (!parser->problem) {
        tree_fail(tree, tree->root.mark, "there is too little memory to read the file; close other programs");
        return;
    }
    if (parser->error == YAML_READER_ERROR) {
        explain_encoding(tree, parser);
        return;
    }
    Mark mark = syntax_mark(parser->problem_mark);
    const char *line = source_line(text_string(&tree->source), mark.line);
    size_t spaces = strspn(line, " -");
    if (line[spaces] == '\t' && (size_t)mark.column <= strspn(line, " -\t")) {
        tree_fail(tree, (Mark){mark.line, (int)spaces + 1}, "a tab cannot indent a line; use spaces");
        return;
    }
    for (const Advice *advice = ADVICE; advice < ADVICE + COUNT_OF(ADVICE); advice++)
        if (strstr(parser->problem, advice->problem))
            tree_fail(tree, advice->at_start ? syntax_mark(parser->context_mark) : mark, "%s", advice->words);
    tree_fail(tree, mark, "this is not YAML (%s); if it is meant as text, put it in quotes", parser->problem);
}
