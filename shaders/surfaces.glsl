// The ground where sand, ice or a pond lies.
#define WATER
#define SURFACES
#include "ground.glsl"
