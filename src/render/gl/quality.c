#include "render/gl/quality.h"

const char *const QUALITY_NAMES[QUALITY_COUNT] = {"low", "medium", "high"};
