// The NAME=VALUE words that follow a layer, a patch or a piece. What is left out gets its default.
#pragma once

#include "synth/notation.h"

bool settings_read_layer(const Words *words, Wave wave, Layer *layer, Error *error);
// The first word is its name.
bool settings_read_patch(const Words *words, Patch *patch, Error *error);
// Likewise. `own` is the patch that takes any layers that follow.
bool settings_read_piece(const Words *words, Piece *piece, Patch *own, Error *error);
