// Turns a note into samples.
#pragma once

#include "base/random.h"
#include "synth/piece.h"

// A stretch of stereo sound.
typedef struct Tape {
    float (*frames)[2];
    int length;
} Tape;

// How long a note sounds, in seconds, release included.
double note_duration(const Note *note);
// Adds it to the tape. What runs past the end goes on at the start, which is what makes a loop seamless.
void note_record(const Note *note, Random *random, Tape tape);
