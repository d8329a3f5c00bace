// What stands on an island and changes no result: the level's scenery, and tufts on ground that is fixed.
#pragma once

#include "render/island/lawn.h"

// What it gives off, at size 1; 0 for none.
typedef struct SceneryAir {
    double glow_height, smoke_height;
} SceneryAir;

void scenery_add(Solids *solids, SceneryKind kind, Placement at);
SceneryAir scenery_air(SceneryKind kind);

void scenery_add_all(AnchoredMesh *mesh, const Level *level);
// At most so many.
void scenery_add_tufts(AnchoredMesh *mesh, const Level *level, const Lawn *lawn, int most);
