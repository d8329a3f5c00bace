# On x86-64 the mesher's inner loops are compiled a second time, for AVX2. The mesher picks a copy at run time.
include(CheckSymbolExists)
check_symbol_exists(__x86_64__ "" TERRAPUTT_X86_64)
if(TERRAPUTT_X86_64)
  add_library(terraputt_avx2 OBJECT src/blob/sweep_field.c src/blob/sweep_skin.c)
  target_include_directories(terraputt_avx2 PRIVATE src)
  target_compile_definitions(terraputt_avx2 PRIVATE LANES_AVX2)
  target_compile_options(terraputt_avx2 PRIVATE -mavx2 -mbmi -mbmi2)
  if(MINGW AND CMAKE_C_COMPILER_ID STREQUAL GNU)
    # GCC cannot align the stack to 32 bytes on Windows, yet spills vectors as if it had.
    target_compile_options(terraputt_avx2 PRIVATE -Wa,-muse-unaligned-vector-move)
  endif()
  target_sources(terraputt_core PRIVATE $<TARGET_OBJECTS:terraputt_avx2>)
endif()
