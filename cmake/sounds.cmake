# The target `sounds` records every score in assets/ with our synthesiser, and encodes it into the data folder.
add_custom_target(sounds ALL)
if(TERRAPUTT_HOST_TOOLS)
  foreach(folder sounds music)
    add_custom_command(TARGET sounds POST_BUILD VERBATIM COMMAND ${CMAKE_COMMAND} -E copy_directory
                       ${TERRAPUTT_HOST_TOOLS}/share/terraputt/${folder} ${DATA_DIR}/${folder})
  endforeach()
  return()
endif()

find_program(TERRAPUTT_OGGENC oggenc REQUIRED NO_CMAKE_FIND_ROOT_PATH DOC "The Vorbis encoder of vorbis-tools")
module_sources(synth_sources synth)
add_executable(synth ${synth_sources} src/base/error.c src/base/file.c src/base/memory.c src/base/random.c
                     src/base/folder.c src/base/path.c src/base/text.c)
target_include_directories(synth PRIVATE src)
# Fast in every build type. Its arithmetic reaches no replay, so the compiler may reorder it.
target_compile_options(synth PRIVATE -O3 -funsafe-math-optimizations -fno-sanitize=all)
target_link_options(synth PRIVATE -funsafe-math-optimizations -fno-sanitize=all)
target_link_libraries(synth PRIVATE m)
add_dependencies(sounds synth)
set(synth $<TARGET_FILE:synth>)

# Records the scores of assets/FOLDER. Further arguments are the encoder's.
function(record_scores folder)
  set(waves ${GENERATED_DIR}/${folder})
  file(MAKE_DIRECTORY ${DATA_DIR}/${folder})
  file(GLOB scores CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/${folder}/*.score)
  foreach(score ${scores})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${score})
    file(STRINGS ${score} pieces REGEX "^piece ")
    list(TRANSFORM pieces REPLACE "^piece +([a-z_]+).*" "\\1")
    set(outputs "")
    set(encodings "")
    foreach(piece ${pieces})
      set(output ${DATA_DIR}/${folder}/${piece}.ogg)
      list(APPEND outputs ${output})
      # A fixed serial number makes the file the same in every build.
      list(APPEND encodings COMMAND ${TERRAPUTT_OGGENC} --quiet --serial 1 ${ARGN} -o ${output} ${waves}/${piece}.wav)
    endforeach()
    list(TRANSFORM pieces REPLACE "(.+)" "${waves}/\\1.wav" OUTPUT_VARIABLE leftovers)
    cmake_path(GET score STEM name)
    # It depends on the synthesiser's sources, not its program, which is relinked whenever base/ changes.
    add_custom_command(OUTPUT ${outputs} COMMAND ${synth} ${score} ${waves} ${encodings}
                       COMMAND ${CMAKE_COMMAND} -E rm ${leftovers}
                       DEPENDS ${score} ${synth_sources} COMMENT "Recording ${folder}/${name}" VERBATIM)
    target_sources(sounds PRIVATE ${outputs})
  endforeach()
endfunction()

record_scores(sounds --quality 5 --downmix)
record_scores(music --quality 3)
