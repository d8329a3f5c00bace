# Compiles each catalogue of assets/locale into the data folder.
find_program(TERRAPUTT_MSGFMT msgfmt REQUIRED NO_CMAKE_FIND_ROOT_PATH)
file(MAKE_DIRECTORY ${DATA_DIR}/locale)
file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/locale/*.po)
add_custom_target(translations ALL)
foreach(source ${catalogues})
  cmake_path(GET source STEM language)
  set(catalogue ${DATA_DIR}/locale/${language}.mo)
  add_custom_command(OUTPUT ${catalogue} COMMAND ${TERRAPUTT_MSGFMT} --check-format -o ${catalogue} ${source}
                     DEPENDS ${source} VERBATIM)
  target_sources(translations PRIVATE ${catalogue})
endforeach()
add_dependencies(terraputt translations)
