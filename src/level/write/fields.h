// Writes a struct by the description of its fields, leaving out those that are not set.
#pragma once

#include "base/text.h"
#include "level/field.h"

// The value alone. A shape starts a new line, set in by `indent`.
void write_field(Text *out, const Field *field, const void *owner, int indent);
// A line for each.
void write_field_lines(Text *out, Fields fields, const void *owner);
// Between braces, on one line. Nothing, not even `before`, if none is set.
void write_field_map(Text *out, const char *before, Fields fields, const void *owner);
// As an entry of a list: on one line, unless it has a shape.
void write_field_entry(Text *out, Fields fields, const void *owner);

// A blob's keys, each on a line set in by `indent`.
void write_body(Text *out, int indent, const Shape *shape);
