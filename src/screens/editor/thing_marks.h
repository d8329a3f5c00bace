// What the tools for things draw: the parts that can be taken, the selection, a sketch and a box.
#pragma once

#include "screens/editor/thing_tools.h"

void thing_marks_add(const ThingTools *tools, const Tool *tool, const Pointing *pointing, Markers *markers);
// With the interface.
void thing_marks_draw_box(const ThingTools *tools, const Pointing *pointing);
