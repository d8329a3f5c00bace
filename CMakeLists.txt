cmake_minimum_required(VERSION 3.21)
project(terraputt VERSION 2.0.0 DESCRIPTION "Golf where you move the ground, not the ball" LANGUAGES C)

option(TERRAPUTT_WERROR "Treat warnings as errors" OFF)
option(TERRAPUTT_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
option(TERRAPUTT_TESTS "Build the tests" ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Fused multiply-adds would give other bits on other processors, and so break replays.
add_compile_options(-ffp-contract=off -fno-math-errno -Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes
                    -Wvla -Wformat=2 -Wno-format-nonliteral $<$<BOOL:${TERRAPUTT_WERROR}>:-Werror>)
add_compile_definitions(_POSIX_C_SOURCE=200809L _DEFAULT_SOURCE)
if(TERRAPUTT_SANITIZE)
  set(SANITIZERS -fsanitize=address,undefined,float-cast-overflow) # GCC leaves the last out of "undefined"
  add_compile_options(${SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(${SANITIZERS})
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(YAML REQUIRED IMPORTED_TARGET yaml-0.1)
pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2>=2.26 SDL2_mixer)
pkg_check_modules(TEXT REQUIRED IMPORTED_TARGET freetype2 harfbuzz fribidi)
find_library(UNISTRING_LIBRARY unistring REQUIRED)
if(EMSCRIPTEN)
  set(OTHER_PLATFORM desktop)
  add_library(PkgConfig::GLEW INTERFACE IMPORTED) # WebGL needs no loader
else()
  set(OTHER_PLATFORM web)
  pkg_check_modules(GLEW REQUIRED IMPORTED_TARGET glew)
endif()
pkg_check_modules(ZIP REQUIRED IMPORTED_TARGET libzip zlib)
find_package(GIF 5.1 REQUIRED)

# For a library of which only the headers are used.
function(require_header name header package)
  find_path(${name}_INCLUDE_DIR ${header})
  if(NOT ${name}_INCLUDE_DIR)
    message(FATAL_ERROR "${name} is missing: there is no ${header}. On Debian, install ${package}.")
  endif()
  include_directories(SYSTEM ${${name}_INCLUDE_DIR})
endfunction()
require_header(stb stb/stb_image_write.h libstb-dev)
require_header(cglm cglm/cglm.h libcglm-dev)

# The C files of the named folders of src/.
function(module_sources result)
  list(TRANSFORM ARGN REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/src/\\1/*.c")
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  set(${result} ${sources} PARENT_SCOPE)
endfunction()

set(GENERATED_DIR ${PROJECT_BINARY_DIR}/generated)
file(MAKE_DIRECTORY ${GENERATED_DIR})

module_sources(core_sources base ground blob yaml level level/* sim sim/* solve solve/* generate live arcade rush brawl replay
               edit share)
add_library(terraputt_core STATIC ${core_sources})
# GCC would pair the two halves of a Vec2 by way of the stack, and the processor stalls at each such read.
module_sources(tick_sources ground sim sim/*)
set_source_files_properties(${tick_sources} PROPERTIES COMPILE_OPTIONS -fno-tree-slp-vectorize)
target_include_directories(terraputt_core PUBLIC src ${GENERATED_DIR})
target_link_libraries(terraputt_core PUBLIC PkgConfig::YAML PkgConfig::ZIP m)

module_sources(app_sources language platform platform/* input render render/* audio ui save campaign game view view/*
               screens screens/* screens/puzzle/* cli cli/*)
list(FILTER app_sources EXCLUDE REGEX "/cli/main\\.c$")
# A file whose name ends in _desktop.c or _web.c is for that build alone.
list(FILTER app_sources EXCLUDE REGEX "_${OTHER_PLATFORM}\\.c$")
add_library(terraputt_app STATIC ${app_sources})
target_compile_definitions(terraputt_app PUBLIC TERRAPUTT_VERSION="${PROJECT_VERSION}")
# SDL.h would bring in every vector instruction's header, which takes longer to compile than most of our files do.
target_compile_definitions(terraputt_app PUBLIC SDL_DISABLE_IMMINTRIN_H SDL_DISABLE_MMINTRIN_H SDL_DISABLE_XMMINTRIN_H
                                                SDL_DISABLE_EMMINTRIN_H SDL_DISABLE_PMMINTRIN_H)
target_link_libraries(terraputt_app PUBLIC terraputt_core PkgConfig::SDL PkgConfig::GLEW GIF::GIF)
target_link_libraries(terraputt_app PUBLIC PkgConfig::TEXT ${UNISTRING_LIBRARY})
if(WIN32)
  target_link_libraries(terraputt_app PUBLIC dwrite)
elseif(NOT EMSCRIPTEN)
  pkg_check_modules(FONTCONFIG REQUIRED IMPORTED_TARGET fontconfig)
  target_link_libraries(terraputt_app PUBLIC PkgConfig::FONTCONFIG)
endif()

add_executable(terraputt src/cli/main.c)
target_link_libraries(terraputt PRIVATE terraputt_app)

include(cmake/data.cmake)
include(cmake/bodies.cmake)
include(cmake/schema.cmake)
include(cmake/cube_tables.cmake)
include(cmake/avx2.cmake)
include(cmake/sounds.cmake)
include(cmake/translations.cmake)
if(EMSCRIPTEN)
  include(cmake/web.cmake)
else()
  include(cmake/install.cmake)
endif()

if(TERRAPUTT_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()
