# Tests and CPack install this component by name, which leaves install_manifest.txt to real installs.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME server)

# First, because it makes the folders that the rules below fill.
install(CODE "set(checkout [[${PROJECT_SOURCE_DIR}]])")
install(SCRIPT install.cmake)

# The folders are fixed, because the binary finds its data and settings relative to itself.
install(TARGETS rushlight DESTINATION bin)
install(PROGRAMS certbot-hook DESTINATION lib/rushlight)
install(FILES rushlight.socket DESTINATION lib/systemd/system)
install(FILES sysusers.conf DESTINATION lib/sysusers.d RENAME rushlight.conf)

# Laid out as in the checkout, so that the pages' links hold.
set(docs share/doc/rushlight)
install(FILES ../../README.md ../../CHANGELOG.md ../../LICENSE ../../config.ini DESTINATION ${docs})
install(FILES ../../LICENSE DESTINATION ${docs} RENAME copyright)
install(DIRECTORY ../../docs DESTINATION ${docs})

set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};rushlight;server;/")
set(CPACK_SET_DESTDIR ON)
set(CPACK_INSTALL_PREFIX /usr)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Rushlight developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "classic MUD server for parties of players")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Players telnet in, meet in a shared town, and take parties into adventures,
where they move by majority vote and fight in initiative order. Worlds are
JSON files, which reload as they are saved.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION net)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "init-system-helpers (>= 1.52), systemd | systemd-standalone-sysusers | systemd-sysusers, libjs-codemirror, libjs-leaflet")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "telnet-client, certbot")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA conffiles preinst postinst prerm postrm)
list(TRANSFORM CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/debian/")
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
include(CPack)

if(RUSHLIGHT_TESTS AND NOT RUSHLIGHT_SANITIZE)
  foreach(name IN ITEMS units install reinstall package certbot)
    add_test(NAME Service.${name}
             COMMAND "${PROJECT_SOURCE_DIR}/tests/service/${name}.sh" "${PROJECT_BINARY_DIR}")
    set_tests_properties(Service.${name} PROPERTIES SKIP_RETURN_CODE 77)
  endforeach()
endif()
