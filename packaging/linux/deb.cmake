# The Debian package, which `cpack` makes.
set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "${AUTHORS} <terraputt@example.org>")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS libegl1) # SDL loads it at run time, to take pictures without a display
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-dejavu-core, xdg-utils")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-core, fonts-noto-cjk, fonts-noto-color-emoji")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "In Terraputt you never hit the ball. You spend points to reshape the ground,
so that the ball rolls past the blobs, or bursts through them, into the cup.
It has a campaign, races, modes for friends, a course editor and a creature lab.")

string(TIMESTAMP release_time "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${PACKAGING_OUT}/changelog "terraputt (${PROJECT_VERSION}) stable; urgency=medium

  * Release ${PROJECT_VERSION}.

 -- ${CPACK_PACKAGE_CONTACT}  ${release_time}
")
execute_process(COMMAND gzip -9nf ${PACKAGING_OUT}/changelog COMMAND_ERROR_IS_FATAL ANY)
install(FILES ${PACKAGING_OUT}/changelog.gz TYPE DOC)

include(CPack)
