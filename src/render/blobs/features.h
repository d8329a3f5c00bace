// What a body wears on its skin: eyes, a guard's crown, and a boss's horns and hearts.
#pragma once

#include "render/blobs/pose.h"
#include "render/mesh/solids.h"
#include "render/mesh/sprites.h"

void features_add(Solids *solids, Sprites *sprites, const Viewpoint *view, const Figure *figure);
