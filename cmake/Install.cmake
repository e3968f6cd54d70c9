# An installation is the command, the sources that it builds payloads from, and std's lists. The command looks for them in
# ../share/assay, so the build tree gets a link of that name.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share)
file(CREATE_LINK ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR}/share/assay SYMBOLIC)

# The compiler's own install rules are for payloads. `cmake --install build --component assay` leaves them out.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME assay)
install(TARGETS assay RUNTIME DESTINATION bin)
# Files that a newer version no longer has would otherwise be built into its payloads.
install(CODE [[file(REMOVE_RECURSE "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/share/assay/compiler")]])
install(DIRECTORY compiler DESTINATION share/assay REGEX "/compiler/test$" EXCLUDE)
install(FILES payloads/lock.yaml DESTINATION share/assay/payloads)
install(FILES whitelist.yaml blacklist.yaml DESTINATION share/assay)
install(CODE [[file(REMOVE_RECURSE "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/share/assay/policies")]])
install(DIRECTORY policies/profiles DESTINATION share/assay/policies)
install(FILES policies/promotion.yaml policies/durations.json DESTINATION share/assay/policies)
install(DIRECTORY docs/ DESTINATION share/doc/assay)
install(CODE "set(checkout \"${PROJECT_SOURCE_DIR}\")")
install(SCRIPT cmake/RecordCommit.cmake)
install(CODE "set(assay_program \"$<TARGET_FILE:assay>\")")
install(SCRIPT cmake/InstallHelp.cmake)

file(STRINGS compiler/CMakeLists.txt llvm_major REGEX "^set\\(ASSAY_LLVM_MAJOR ")
string(REGEX MATCH "[0-9]+" llvm_major "${llvm_major}")

set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};assay;assay;/")
set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The assay authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Tells which Go packages work with an exact LLVM revision")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "cmake, ninja-build, clang-${llvm_major}, llvm-${llvm_major}-dev, libedit-dev, libmimalloc-dev, libsqlite3-dev, libzstd-dev, zlib1g-dev, ccache, qemu-user-static")
include(CPack)
