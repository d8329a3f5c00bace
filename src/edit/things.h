// Adds, finds and deletes the things of a level, whatever their type. Every change leaves a level that can be read
// back.
#pragma once

#include "base/text.h"
#include "level/thing_types.h"

// Beside the ThingTypes. The level's own outline and route are edited as a thing's places are.
enum { THING_NONE = -1, THING_LEVEL = THING_TYPE_COUNT };

// It is only numbers, so it cannot dangle: after any change, thing_exists says whether it is still there.
typedef struct Thing {
    int type;
    int index;
} Thing;

#define NO_THING ((Thing){THING_NONE, 0})

static inline bool things_are_same(Thing a, Thing b) {
    return a.type == b.type && a.index == b.index;
}

// The thing that stands for one of the level's own groups of fields.
Thing thing_of_level(const Fields *group);
// The one for that group's second list of places, such as the safe route.
Thing thing_of_second_curve(const Fields *group);
bool thing_exists(const Level *level, Thing thing);
// Start from NO_THING. False after the last.
bool thing_next(const Level *level, Thing *thing);

Fields thing_fields(Thing thing);
// What those are fields of. Like strchr, it keeps no const: the caller must.
void *thing_struct(const Level *level, Thing thing);
// Each is NULL if the thing's type has none.
const Field *thing_field(Thing thing, const char *key);
const Field *thing_field_of_type(Thing thing, FieldType type);
// False if it has no such flag.
bool thing_flag(const Level *level, Thing thing, const char *key);

// With the usual values, and all its places at `place`. NO_THING if there is no ground there, or the level has all that
// it may. One that needs a name, as a switch does, takes the last that the level uses.
Thing thing_add(Level *level, ThingType type, Vec2 place);
// False for the last tee or cup. Call things_settle afterwards, as others may have depended on it.
bool thing_delete(Level *level, Thing thing);
// Gives a field the value that it has in `source`, a struct of the same type. A name that others depend on is changed
// in them too.
void thing_set_field(Level *level, Thing thing, const Field *field, const void *source);

// Whether the reader would take every thing, and the outline. If not, `why` says so in English, unless it is NULL.
bool things_are_sound(const Level *level, Text *why);
// Makes that so, after ground or things went. Tees and cups go to the nearest ground, a value that no longer holds
// returns to the usual one, and what cannot be mended is deleted. Returns how many things that was.
int things_settle(Level *level);
