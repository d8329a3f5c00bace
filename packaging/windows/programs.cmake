# A Windows program either always has a console or never has one, so the game is linked twice. A double click starts
# terraputt.exe, which opens none. Typing `terraputt` starts terraputt.com, which prints and makes the shell wait.
add_executable(terraputt_console $<TARGET_PROPERTY:terraputt,SOURCES>)
target_link_libraries(terraputt_console PRIVATE terraputt_app)
set_target_properties(terraputt_console PROPERTIES OUTPUT_NAME terraputt SUFFIX .com)
set_target_properties(terraputt PROPERTIES WIN32_EXECUTABLE ON)
install(TARGETS terraputt_console DESTINATION .)

set(ico ${PACKAGING_OUT}/terraputt.ico)
icon_pictures(pictures 16 32 48)
icon_pictures(large_picture 256)
add_custom_command(OUTPUT ${ico} COMMAND icotool --create --output ${ico} ${pictures} --raw=${large_picture}
                   DEPENDS ${pictures} ${large_picture} VERBATIM)

enable_language(RC)
set(manifest ${CMAKE_CURRENT_LIST_DIR}/terraputt.manifest)
set(resources ${PACKAGING_OUT}/terraputt.rc)
configure_file(${CMAKE_CURRENT_LIST_DIR}/terraputt.rc.in ${resources} @ONLY)
set_source_files_properties(${resources} PROPERTIES OBJECT_DEPENDS "${ico};${manifest}")
add_library(terraputt_resources OBJECT ${resources})
set_target_properties(terraputt_resources PROPERTIES COMPILE_OPTIONS "")
target_link_libraries(terraputt PRIVATE terraputt_resources)
target_link_libraries(terraputt_console PRIVATE terraputt_resources)

# The stack that Linux gives, where Windows would give a quarter of it.
target_link_options(terraputt_app INTERFACE LINKER:--stack,8388608)
