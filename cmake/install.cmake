# What `cmake --install` lays out: a Unix prefix, or one folder that runs from anywhere.
include(GNUInstallDirs)
option(TERRAPUTT_PORTABLE "Install as one folder, with the program at its top" ${WIN32})

set(PACKAGING_DIR ${PROJECT_SOURCE_DIR}/packaging)
set(PACKAGING_OUT ${PROJECT_BINARY_DIR}/packaging)
set(ICON ${PROJECT_SOURCE_DIR}/assets/icon.svg)
set(AUTHORS "The Terraputt authors")
file(MAKE_DIRECTORY ${PACKAGING_OUT})

# Adds the rules that draw the icon at these sizes, and names their files.
function(icon_pictures result)
  set(pictures "")
  foreach(size ${ARGN})
    set(picture ${PACKAGING_OUT}/icon-${size}.png)
    add_custom_command(OUTPUT ${picture} COMMAND rsvg-convert -w ${size} -h ${size} -o ${picture} ${ICON}
                       DEPENDS ${ICON} VERBATIM)
    list(APPEND pictures ${picture})
  endforeach()
  set(${result} ${pictures} PARENT_SCOPE)
endfunction()

# The program looks in share/terraputt beside itself and one folder up, so this place is not a setting.
# What the build folder only links to is installed as a copy.
file(GLOB data_entries RELATIVE ${DATA_DIR} ${DATA_DIR}/*)
set(skip_links "")
foreach(entry ${data_entries})
  if(IS_SYMLINK ${DATA_DIR}/${entry})
    file(REAL_PATH ${DATA_DIR}/${entry} folder)
    install(DIRECTORY ${folder}/ DESTINATION share/terraputt/${entry} PATTERN ".*" EXCLUDE)
    list(APPEND skip_links REGEX "/share/terraputt/${entry}$" EXCLUDE)
  endif()
endforeach()
install(DIRECTORY ${DATA_DIR} DESTINATION share ${skip_links})

file(READ ${PROJECT_SOURCE_DIR}/LICENSE GAME_LICENCE)
file(READ ${PACKAGING_DIR}/font-licence.txt FONT_LICENCE)
file(CONFIGURE OUTPUT ${PACKAGING_OUT}/copyright CONTENT "@GAME_LICENCE@\n@FONT_LICENCE@" @ONLY)

if(TERRAPUTT_PORTABLE)
  install(TARGETS terraputt DESTINATION .)
  install(FILES ${PACKAGING_OUT}/copyright DESTINATION . RENAME LICENSE.txt)
  configure_file(${PACKAGING_DIR}/README.txt.in ${PACKAGING_OUT}/README.txt @ONLY)
  install(FILES ${PACKAGING_OUT}/README.txt DESTINATION .)
else()
  install(TARGETS terraputt)
  install(FILES ${PACKAGING_OUT}/copyright TYPE DOC)
  include(${PACKAGING_DIR}/linux/desktop.cmake)
  include(${PACKAGING_DIR}/linux/deb.cmake)
endif()
if(WIN32)
  include(${PACKAGING_DIR}/windows/programs.cmake)
endif()
