// Reads bars of notes and chords. The words of a bar share its length equally.
#pragma once

#include "base/error.h"
#include "synth/piece.h"

enum { MAX_WORDS = 2048, MAX_CHORDS = 256 };

typedef struct Words {
    const char *items[MAX_WORDS];
    int count;
} Words;

typedef struct Chord {
    double start; // bars into the section
    int root;     // semitones above C
    const struct Quality *quality;
} Chord;

typedef struct Section {
    int first_bar, bar_count;
    Chord chords[MAX_CHORDS];
    int chord_count;
} Section;

// The pitch of a name such as c4, f#5 or bb2, or -1.
int pitch_named(const char *name);
// Adds a section to the piece, as long as its chords.
bool notation_read_chords(const Words *words, Piece *piece, Section *section, Error *error);
// Adds a patch's notes, repeating them to the end of the section.
bool notation_read_part(const Words *words, const Patch *patch, const Section *section, Piece *piece, Error *error);
// Adds one note that lasts from one time to another, in bars.
void notation_add_note(Piece *piece, const Patch *patch, double from, double to, double pitch, double force);
