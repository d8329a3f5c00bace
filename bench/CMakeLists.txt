# Built only by scripts/bench.
foreach(name arcade brawl roll)
  add_executable(bench_${name} EXCLUDE_FROM_ALL ${name}.c)
  target_link_libraries(bench_${name} PRIVATE terraputt_core)
endforeach()
add_executable(bench_preview EXCLUDE_FROM_ALL preview.c)
target_link_libraries(bench_preview PRIVATE terraputt_app)
add_executable(bench_memory EXCLUDE_FROM_ALL memory.c)
target_link_libraries(bench_memory PRIVATE terraputt_app)
set_target_properties(bench_memory PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}) # beside the data
add_library(bench_swaps MODULE EXCLUDE_FROM_ALL swaps.c)
target_compile_definitions(bench_swaps PRIVATE _GNU_SOURCE)
