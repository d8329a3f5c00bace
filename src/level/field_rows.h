// Shorthand for the rows of the tables of fields.
#pragma once

#include "base/translatable.h"
#include "level/field.h"

// The member has the same name as its key.
#define FIELD(Owner, member, field_type, english)                                                                      \
    .key = #member, .label = (english), .type = FIELD_##field_type, .offset = offsetof(Owner, member)
// For a member of a struct within the owner.
// NOLINTBEGIN(bugprone-macro-parentheses): offsetof takes a member's name, not an expression
#define FIELD_WITHIN(Owner, outer, member, field_type, english)                                                        \
    .key = #member, .label = (english), .type = FIELD_##field_type, .offset = offsetof(Owner, outer.member)
// NOLINTEND(bugprone-macro-parentheses)
// It has a value only while the member has_MEMBER is set.
#define OPTIONAL(Owner, member) .given_offset = offsetof(Owner, has_##member)
#define BETWEEN(lowest, highest, editor_step) .low = (lowest), .high = (highest), .step = (editor_step)
#define FIELDS(array)                                                                                                  \
    { array, COUNT_OF(array) }
