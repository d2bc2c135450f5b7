# `cmake --install`, and the packages that `cpack` makes of it.

include(GNUInstallDirs)
install(TARGETS flyweight)
install(FILES packaging/flyweight.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES packaging/flyweight.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES packaging/completion.bash RENAME flyweight
  DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})

# The font is inside the program, so its licence goes along where the system has a copy.
find_file(FLYWEIGHT_FONT_LICENCE NAMES copyright LICENSE NO_DEFAULT_PATH
  PATHS /usr/share/doc/fonts-dejavu-core /usr/share/licenses/dejavu-sans-fonts)
if(FLYWEIGHT_FONT_LICENCE)
  install(FILES ${FLYWEIGHT_FONT_LICENCE} RENAME LICENSE-DejaVu DESTINATION ${CMAKE_INSTALL_DOCDIR})
endif()

if(NOT CMAKE_CROSSCOMPILING)
  add_custom_command(TARGET flyweight POST_BUILD
    COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:flyweight> -DVERSION=${PROJECT_VERSION}
            -DPAGE=${CMAKE_BINARY_DIR}/flyweight.1 -P ${CMAKE_CURRENT_LIST_DIR}/man_page.cmake
    VERBATIM)
  install(FILES ${CMAKE_BINARY_DIR}/flyweight.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()

set(CPACK_GENERATOR TGZ)
if(EXISTS /etc/debian_version)
  list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "see and measure what flyweights and instancing buy")
set(CPACK_PACKAGE_DESCRIPTION "Draws a voxel world in nine ways that give the same picture, and times them.")
set(CPACK_PACKAGE_CONTACT "The flyweight project")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded as it runs, so the line above cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libglx-mesa0, libegl-mesa0, libgl1-mesa-dri")
include(CPack)
