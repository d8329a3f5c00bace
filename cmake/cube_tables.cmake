# The table of marching cubes is generated. A cross-build takes the generator from a native build.
set(TERRAPUTT_HOST_TOOLS "" CACHE PATH "A native build folder, whose generators a cross-build runs")
if(TERRAPUTT_HOST_TOOLS)
  set(cube_generator ${TERRAPUTT_HOST_TOOLS}/make_cube_tables)
else()
  set(cube_generator make_cube_tables)
  add_executable(make_cube_tables src/blob/generator/cube_tables.c)
  target_include_directories(make_cube_tables PRIVATE src)
  target_link_libraries(make_cube_tables PRIVATE m)
endif()
add_custom_command(OUTPUT ${GENERATED_DIR}/cube_tables.inc
                   COMMAND ${cube_generator} ${GENERATED_DIR}/cube_tables.inc DEPENDS ${cube_generator} VERBATIM)
target_sources(terraputt_core PRIVATE ${GENERATED_DIR}/cube_tables.inc)
