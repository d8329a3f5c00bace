// A hole, and perhaps an edit of it, as one line of text. docs/sharing.md has the layout.
#pragma once

#include "base/error.h"
#include "level/level.h"

#define CODE_START "terraputt:"
// What messages call a code, in place of a file's name.
#define CODE_NAME "code"

enum { CODE_ID_SIZE = 128 };

// It either holds a level's file, or names a hole that every copy of the game has.
typedef struct Code {
    Text level;
    char id[CODE_ID_SIZE]; // as progress has it, or "" if it holds the level; only ever compared, never a path
    uint32_t fingerprint;  // the low half of the named hole's
    bool has_edit;
    Moves edit; // in reading order, as moves_from_offsets gives them; nothing says that they fit the level
} Code;

// Whether the text has a code's start in it, whole or wrapped.
bool code_is_in(const char *text);
// Reads the first code in the text, through any line breaks, spaces and marks of quotation. One that is cut, altered or
// newer is refused as such, and leaves nothing to free.
bool code_read(const char *text, Code *code, Error *error);
void code_write(const Code *code, Text *out);
void code_free(Code *code);

// The same for the content alone, without the length and the checksum that guard it.
bool code_decode(const unsigned char *bytes, size_t size, Code *code, Error *error);
void code_encode(const Code *code, Text *out);
