# The build folder holds the game's data as an installation does, so that the program finds both in the same way.
set(DATA_DIR ${PROJECT_BINARY_DIR}/share/terraputt)
file(MAKE_DIRECTORY ${DATA_DIR}/fonts)
foreach(folder levels shaders)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${DATA_DIR}/${folder} SYMBOLIC)
endforeach()

find_path(TERRAPUTT_FONT_DIR Quicksand-Bold.ttf REQUIRED NO_CMAKE_FIND_ROOT_PATH
          PATHS /usr/share/fonts /usr/local/share/fonts /Library/Fonts $ENV{HOME}/Library/Fonts
          PATH_SUFFIXES truetype/quicksand quicksand TTF
          DOC "The folder that holds Quicksand-Bold.ttf and Quicksand-Medium.ttf")
file(COPY ${TERRAPUTT_FONT_DIR}/Quicksand-Bold.ttf ${TERRAPUTT_FONT_DIR}/Quicksand-Medium.ttf
     DESTINATION ${DATA_DIR}/fonts)

# For the letters that Quicksand lacks. Comfortaa has Cyrillic and Greek; its licence keeps its name for the whole font.
find_path(TERRAPUTT_COMFORTAA_DIR Comfortaa-Bold.ttf REQUIRED NO_CMAKE_FIND_ROOT_PATH
          PATHS /usr/share/fonts /usr/local/share/fonts /Library/Fonts $ENV{HOME}/Library/Fonts
          PATH_SUFFIXES truetype/comfortaa comfortaa TTF)
file(COPY ${TERRAPUTT_COMFORTAA_DIR}/Comfortaa-Bold.ttf DESTINATION ${DATA_DIR}/fonts/extra)

# The game's pictures are drawn from their SVG sources.
find_program(TERRAPUTT_RSVG rsvg-convert REQUIRED NO_CMAKE_FIND_ROOT_PATH)
file(MAKE_DIRECTORY ${DATA_DIR}/images)
add_custom_target(images ALL)
set(picture_names icon icons sprites)
set(picture_widths 128 1024 768)
file(MAKE_DIRECTORY ${DATA_DIR}/images/skies)
file(GLOB skies CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/assets ${PROJECT_SOURCE_DIR}/assets/skies/*.svg)
foreach(sky ${skies})
    cmake_path(REMOVE_EXTENSION sky)
    list(APPEND picture_names ${sky})
    list(APPEND picture_widths 1280)
endforeach()
foreach(name width IN ZIP_LISTS picture_names picture_widths)
    set(source ${PROJECT_SOURCE_DIR}/assets/${name}.svg)
    set(picture ${DATA_DIR}/images/${name}.png)
    add_custom_command(OUTPUT ${picture} COMMAND ${TERRAPUTT_RSVG} -w ${width} -o ${picture} ${source}
                       DEPENDS ${source} VERBATIM)
    target_sources(images PRIVATE ${picture})
endforeach()
add_dependencies(terraputt images)
