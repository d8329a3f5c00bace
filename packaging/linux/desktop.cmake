# What a Unix desktop expects of a program: a menu entry, a file type, icons, metadata, a manual page and completion.
set(APP_ID org.example.terraputt) # AppStream demands a domain, and the project has none
string(TIMESTAMP RELEASE_DAY "%Y-%m-%d" UTC)
configure_file(${CMAKE_CURRENT_LIST_DIR}/metainfo.xml.in ${PACKAGING_OUT}/${APP_ID}.metainfo.xml @ONLY)
install(FILES ${PACKAGING_OUT}/${APP_ID}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/metainfo)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/terraputt.desktop DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/applications)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/mime.xml DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/mime/packages
        RENAME terraputt.xml)

set(icon_theme ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor)
set(sizes 32 48 64 128 256)
icon_pictures(pictures ${sizes})
foreach(size picture IN ZIP_LISTS sizes pictures)
  install(FILES ${picture} DESTINATION ${icon_theme}/${size}x${size}/apps RENAME terraputt.png)
endforeach()
install(FILES ${ICON} DESTINATION ${icon_theme}/scalable/apps RENAME terraputt.svg)

set(runnable $<TARGET_FILE:terraputt>)
if(TERRAPUTT_HOST_TOOLS)
  set(runnable ${TERRAPUTT_HOST_TOOLS}/terraputt)
endif()
set(manual ${PACKAGING_OUT}/terraputt.6)
set(completion ${PACKAGING_OUT}/terraputt.bash)
set(templates ${CMAKE_CURRENT_LIST_DIR}/terraputt.6.in ${CMAKE_CURRENT_LIST_DIR}/terraputt.bash.in)
add_custom_command(OUTPUT ${manual}.gz ${completion}
                   COMMAND python3 -B ${CMAKE_CURRENT_LIST_DIR}/from_help.py ${runnable} ${PACKAGING_OUT} ${RELEASE_DAY}
                   COMMAND gzip -9nf ${manual}
                   DEPENDS ${runnable} ${CMAKE_CURRENT_LIST_DIR}/from_help.py ${templates} VERBATIM)
install(FILES ${manual}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES ${completion} DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/bash-completion/completions RENAME terraputt)

add_custom_target(desktop_files ALL DEPENDS ${pictures} ${manual}.gz ${completion})
