# Compiles the portable archive for any x86-64 processor.
set(CMAKE_C_COMPILER gcc)
set(CMAKE_C_FLAGS_INIT -march=x86-64)
