// What keys and the panel do with the selection: copy, paste, duplicate, mirror, snap and delete.
#pragma once

#include "screens/editor/thing_tools.h"

void thing_commands_follow_keys(ThingTools *tools, const Pointing *pointing);
// The tool's rows of the panel: its choices, those commands, and the fields of what is selected.
void thing_commands_draw_rows(ThingTools *tools, Tool *tool, Rect *body);
