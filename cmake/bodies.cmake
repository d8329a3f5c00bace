# The ball collides with each kind's own body, so those blob files are part of the rules and are compiled in.
# assets/blobs/rules-N holds the bodies that version N of the rules added or changed.
set(bodies "")
file(GLOB paths CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/blobs/rules-*/*.yaml)
foreach(path ${paths})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
  string(REGEX MATCH "rules-([0-9]+)/([a-z_]+)\\.yaml$" parts ${path})
  set(row "${CMAKE_MATCH_1}, \"${CMAKE_MATCH_2}\"")
  file(READ ${path} bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  string(APPEND bodies "{${row}, \"${bytes}\"},\n")
endforeach()
file(CONFIGURE OUTPUT ${GENERATED_DIR}/bodies.inc CONTENT "@bodies@" @ONLY)
