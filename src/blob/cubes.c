#include "blob/cubes.h"

const CubeCase CUBE_TABLE[CUBE_CASES] = {
#include "cube_tables.inc"
};
