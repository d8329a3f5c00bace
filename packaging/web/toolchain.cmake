# Cross-compiles to WebAssembly with Debian's Emscripten.
set(CMAKE_FIND_ROOT_PATH ${CMAKE_PREFIX_PATH})
include(/usr/share/emscripten/cmake/Modules/Platform/Emscripten.cmake)
