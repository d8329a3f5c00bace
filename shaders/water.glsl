// The ground of a level that has water.
#define WATER
#include "ground.glsl"
