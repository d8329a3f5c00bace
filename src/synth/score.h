// Reads a score file: its patches, and the pieces that they play.
#pragma once

#include "base/error.h"
#include "synth/piece.h"

// Notes point at its patches, so it must stay where it is.
typedef struct Score {
    Patch patches[MAX_PATCHES];
    int patch_count;
    Piece pieces[MAX_PATCHES];
    int piece_count;
} Score;

// Into a zeroed score, which the caller frees either way. An error names the file and the line.
bool score_read(const char *path, Score *score, Error *error);
void score_free(Score *score);
