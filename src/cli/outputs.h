// The guard on the files that a command writes.
#pragma once

#include "cli/command.h"

// False if an option marked `is_output` names one of the command's inputs, by any spelling or link, or a file that
// cannot be written.
bool outputs_are_safe(const Arguments *arguments, Error *error);
