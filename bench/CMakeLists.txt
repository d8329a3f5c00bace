# Built only by scripts/bench.
foreach(name arcade roll)
  add_executable(bench_${name} EXCLUDE_FROM_ALL ${name}.c)
  target_link_libraries(bench_${name} PRIVATE terraputt_core)
endforeach()
add_library(bench_swaps MODULE EXCLUDE_FROM_ALL swaps.c)
target_compile_definitions(bench_swaps PRIVATE _GNU_SOURCE)
