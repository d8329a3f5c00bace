// The three presets of the picture. None of them changes how a hole plays.
#pragma once

typedef enum Quality { QUALITY_LOW, QUALITY_MEDIUM, QUALITY_HIGH, QUALITY_COUNT } Quality;

// As files and the command line spell them.
extern const char *const QUALITY_NAMES[QUALITY_COUNT];
