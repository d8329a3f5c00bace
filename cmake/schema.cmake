# The parts of the level's JSON Schema that no table of fields describes are compiled in, as arrays of bytes.
foreach(part ground definitions)
  set(path ${PROJECT_SOURCE_DIR}/assets/schema/${part}.txt)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
  file(READ ${path} bytes HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
  file(CONFIGURE OUTPUT ${GENERATED_DIR}/schema_${part}.inc CONTENT "@bytes@0\n" @ONLY)
endforeach()
