# What `cmake --install` and `cpack` deliver, beside the libraries that cilfuzz_library() adds.
include(CMakePackageConfigHelpers)

install(DIRECTORY reference-runtime jit oracles fuzzers DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/cilfuzz
        FILES_MATCHING PATTERN *.hpp PATTERN *.def PATTERN tests EXCLUDE)

# A build tree is a package too, so a project that `cilfuzz aot` wrote builds with nothing installed.
set(package lib/cmake/cilfuzz)
configure_file(ci/cilfuzz-config.cmake ${package}/cilfuzz-config.cmake COPYONLY)
write_basic_package_version_file(${package}/cilfuzz-config-version.cmake COMPATIBILITY AnyNewerVersion)
export(EXPORT cilfuzz NAMESPACE cilfuzz:: FILE ${package}/cilfuzz-targets.cmake)

install(EXPORT cilfuzz NAMESPACE cilfuzz:: FILE cilfuzz-targets.cmake DESTINATION ${package})
install(FILES ci/cilfuzz-config.cmake ${PROJECT_BINARY_DIR}/${package}/cilfuzz-config-version.cmake DESTINATION ${package})

if(NOT TARGET cilfuzz)
  return()
endif()

install(TARGETS cilfuzz)
install(FILES README.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)
install(DIRECTORY corpus/findings DESTINATION ${CMAKE_INSTALL_DOCDIR}/corpus)

# The command writes its own man page and completion script, as it is installed.
set(written ${PROJECT_BINARY_DIR}/share)
file(MAKE_DIRECTORY ${written})
install(CODE "
  execute_process(COMMAND [[$<TARGET_FILE:cilfuzz>]] --man OUTPUT_FILE [[${written}/cilfuzz.1]] COMMAND_ERROR_IS_FATAL ANY)
  execute_process(COMMAND [[$<TARGET_FILE:cilfuzz>]] --bash-completion OUTPUT_FILE [[${written}/cilfuzz]] COMMAND_ERROR_IS_FATAL ANY)")
install(FILES ${written}/cilfuzz.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${written}/cilfuzz DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB)
  set(CPACK_STRIP_FILES ON)
  set(CPACK_PACKAGE_CONTACT "The cilfuzz maintainers")
  set(CPACK_PACKAGE_DESCRIPTION "It generates .NET programs, compares a runtime with an interpreter on them, and reduces what differs.")
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  # For the engine and the command aot, and for linking to the libraries.
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "g++, cmake, libfmt-dev")
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS "mono-runtime")
  include(CPack)
endif()
