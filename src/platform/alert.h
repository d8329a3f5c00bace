// Tells of a failure to start, where there is no window of the game's to tell it in.
#pragma once

#include "base/error.h"

// Shows a message box and waits for it to be closed, unless standard error reaches someone: a terminal or a pipe.
void alert_if_unheard(const Error *error);
