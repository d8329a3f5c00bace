// Records a piece. Levels are met by measuring, so a patch may be changed without balancing the mix again.
#pragma once

#include "synth/voice.h"

// The caller frees the frames. A piece that does not loop ends when it has died away.
Tape mixdown(const Piece *piece, const Patch *patches, int patch_count);
