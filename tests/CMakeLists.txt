pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(test_support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC terraputt_core PkgConfig::CMOCKA)

function(ignore_driver_leaks program)
  if(TERRAPUTT_SANITIZE)
    target_sources(${program} PRIVATE sanitized/leaks.c)
    set_target_properties(${program} PROPERTIES ENABLE_EXPORTS ON)
  endif()
endfunction()

# A program per file. Those in unit/ link the core alone, which shows that it needs neither SDL nor OpenGL.
file(GLOB test_sources CONFIGURE_DEPENDS unit/test_*.c app/test_*.c)
foreach(source ${test_sources})
  cmake_path(GET source STEM name)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE test_support)
  if(source MATCHES "/app/[^/]+$")
    target_link_libraries(${name} PRIVATE terraputt_app)
    add_dependencies(${name} terraputt sounds)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}) # beside the data
    ignore_driver_leaks(${name})
  endif()
  add_test(NAME ${name} COMMAND ${name})
endforeach()

target_link_options(test_allocation PRIVATE LINKER:--wrap=calloc,--wrap=realloc)
target_link_options(test_save_faults PRIVATE LINKER:--wrap=file_read,--wrap=file_write,--wrap=remove,--wrap=lock_take)
add_library(tour OBJECT tour/tour.c tour/visits.c tour/stand_ins.c)
target_link_libraries(tour PUBLIC test_support terraputt_app)
foreach(function clock_seconds day_today fresh_seed generator_step generator_finish replay_tick_arcade
                 replay_tick_rush replay_tick_brawl)
  target_link_options(tour INTERFACE LINKER:--wrap=${function})
endforeach()
target_link_libraries(test_phone_fits PRIVATE tour)
target_link_libraries(test_text_fits PRIVATE tour)
target_link_options(test_text_fits PRIVATE LINKER:--wrap=ui_window)
ignore_driver_leaks(terraputt)

add_library(thread_local_module MODULE sanitized/thread_local_module.c)
add_executable(test_leak_search sanitized/test_leak_search.c)
target_link_libraries(test_leak_search PRIVATE test_support)
ignore_driver_leaks(test_leak_search)
if(TERRAPUTT_SANITIZE)
  add_test(NAME test_leak_search COMMAND test_leak_search)
  set_tests_properties(test_leak_search PROPERTIES ENVIRONMENT THREAD_LOCAL_MODULE=$<TARGET_FILE:thread_local_module>)
endif()

# These use the built program from outside: cli/ by its commands, window/ by mouse and keys.
find_program(Python3_EXECUTABLE python3 HINTS /usr/bin) # the one that sees Debian's modules, whatever PATH says
find_package(Python3 REQUIRED COMPONENTS Interpreter)
set(shader_cache ${CMAKE_CURRENT_BINARY_DIR}) # else each test's empty home would have every shader compiled again
file(GLOB test_scripts CONFIGURE_DEPENDS cli/test_*.py window/test_*.py)
foreach(script ${test_scripts})
  cmake_path(GET script STEM name)
  cmake_path(GET script PARENT_PATH folder)
  cmake_path(GET folder FILENAME label)
  add_test(NAME ${label}_${name} COMMAND Python3::Interpreter -B ${script})
  set_tests_properties(${label}_${name} PROPERTIES LABELS ${label}
                       ENVIRONMENT "TERRAPUTT=$<TARGET_FILE:terraputt>;MESA_SHADER_CACHE_DIR=${shader_cache}")
endforeach()

add_executable(live_players window/live_players.c)
target_link_libraries(live_players PRIVATE test_support terraputt_app)
set_target_properties(live_players PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
ignore_driver_leaks(live_players)

# scripts/fuzz builds these, with Clang.
foreach(reader level replay code pack)
  add_executable(fuzz_${reader} EXCLUDE_FROM_ALL fuzz/${reader}.c)
  target_link_libraries(fuzz_${reader} PRIVATE terraputt_core)
  target_link_options(fuzz_${reader} PRIVATE -fsanitize=fuzzer)
endforeach()
if(TERRAPUTT_SANITIZE AND CMAKE_C_COMPILER_ID STREQUAL "Clang")
  target_compile_options(terraputt_core PRIVATE -fsanitize=fuzzer-no-link)
endif()
