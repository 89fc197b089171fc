# What `cmake --install` installs, and the Debian package that `cpack -G DEB` makes of it.

set(here "${CMAKE_CURRENT_LIST_DIR}")

# Not GNUInstallDirs' folders: gridlight finds gridlight-window by one fixed relative path.
install(TARGETS gridlight DESTINATION bin)
if(GRIDLIGHT_WINDOW)
  install(TARGETS gridlight-window DESTINATION libexec/gridlight)
  install(FILES "${here}/gridlight.desktop" DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
  install(FILES "${here}/gridlight.svg" DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
endif()

configure_file("${here}/gridlight.1" gridlight.1 @ONLY)
file(ARCHIVE_CREATE OUTPUT "${PROJECT_BINARY_DIR}/gridlight.1.gz" PATHS "${PROJECT_BINARY_DIR}/gridlight.1"
     FORMAT raw COMPRESSION GZip)
install(FILES "${PROJECT_BINARY_DIR}/gridlight.1.gz" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES "${here}/gridlight.bash" DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions"
        RENAME gridlight)
install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION "${CMAKE_INSTALL_DOCDIR}" RENAME copyright)

# dpkg-shlibdeps finds the linked libraries. The rest is the [run] section of the package list.
set(package_list "${PROJECT_SOURCE_DIR}/third_party/packages.txt")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${package_list}")
file(READ "${package_list}" packages)
string(REGEX REPLACE "#[^\n]*" "" packages "${packages}")
string(REGEX MATCH "\\[run\\]([^[]*)" packages "${packages}")
string(REGEX MATCHALL "[^ \n]+" packages "${CMAKE_MATCH_1}")
list(JOIN packages ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS ffmpeg)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_CONTACT "Gridlight developers")
set(CPACK_PACKAGE_DESCRIPTION [[
Gridlight plays light beams among mirrors (2023 day 16) and Conway's Life on
a board of lights (2015 day 18), gives both answers, explains wrong ones, and
writes PNG, GIF and MP4, in a window or from the command line.]])
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
include(CPack)
