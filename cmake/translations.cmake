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

# The Chinese, Japanese and Korean letters that the catalogues use, cut from a font that is too large to ship.
find_program(TERRAPUTT_HB_SUBSET hb-subset REQUIRED NO_CMAKE_FIND_ROOT_PATH)
find_file(TERRAPUTT_CJK_FONT wqy-microhei.ttc REQUIRED NO_CMAKE_FIND_ROOT_PATH
          PATHS /usr/share/fonts /usr/local/share/fonts /Library/Fonts $ENV{HOME}/Library/Fonts
          PATH_SUFFIXES truetype/wqy wqy-microhei wenquanyi/wqy-microhei)
set(subset ${DATA_DIR}/fonts/extra/MicroHei-subset.ttf)
list(TRANSFORM catalogues PREPEND --text-file= OUTPUT_VARIABLE texts)
add_custom_command(OUTPUT ${subset} DEPENDS ${catalogues} VERBATIM
                   COMMAND ${TERRAPUTT_HB_SUBSET} ${TERRAPUTT_CJK_FONT} ${texts} --unicodes-=21-2000 --no-hinting
                           --output-file=${subset})
target_sources(translations PRIVATE ${subset})

add_custom_target(template COMMAND ${PROJECT_SOURCE_DIR}/scripts/write-template ${PROJECT_BINARY_DIR}/terraputt.pot
                  COMMENT "Writing terraputt.pot" VERBATIM)
