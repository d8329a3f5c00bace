// What differs between OpenGL and WebGL, for the files of render/gl/ alone.
#pragma once

#include "render/gl/gl.h"

// The first lines of every shader.
extern const char SHADER_HEADER[];

const char *driver_card_name(void);
// A clock of this thread's work, as nearly as the system tells it.
double driver_thread_seconds(void);
