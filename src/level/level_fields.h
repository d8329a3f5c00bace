// The keys of a level itself, but for its ground, its things and its solution. The owner of each field is the Level.
#pragma once

#include "level/field.h"

extern const Fields ABOUT_FIELDS;   // its words, world, budget and par
extern const Fields EDGE_FIELDS;    // rails, water and outline
extern const Fields TIME_FIELDS;    // the time limit
extern const Fields PHYSICS_FIELDS; // under the key `physics`
extern const Fields RUSH_FIELDS;    // under the key `rush`

typedef struct FieldGroup {
    const char *key; // NULL if its fields are keys of the level itself
    const Fields *fields;
} FieldGroup;

enum { LEVEL_GROUP_COUNT = 5 };
extern const FieldGroup LEVEL_GROUPS[LEVEL_GROUP_COUNT];
