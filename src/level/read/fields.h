// Reads a struct by the description of its fields.
#pragma once

#include "level/field.h"
#include "level/level.h"
#include "yaml/tree.h"

// Appends the keys, apart by spaces, as value_keys takes them.
void fields_list_keys(Fields fields, Text *keys);
// Overwrites the members that the map gives. `noun` is what messages call the owner.
void read_fields(Value map, Fields fields, void *owner, const char *noun, const Lattice *lattice);
void read_field(Value value, const Field *field, void *owner, const char *noun, const Lattice *lattice);
// "#rrggbb", as 0xRRGGBB.
unsigned read_colour(Value value);

// Every list of THING_TYPES. The level must have its ground and its outline.
void read_things(Value map, Level *level);
