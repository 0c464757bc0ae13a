# What `cmake --install` and `cpack` deliver, beside the libraries that cilfuzz_library() adds.
include(CMakePackageConfigHelpers)

install(TARGETS cilfuzz)
install(DIRECTORY reference-runtime jit oracles fuzzers DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/cilfuzz
        FILES_MATCHING PATTERN *.hpp PATTERN *.def PATTERN tests EXCLUDE)

# A build tree is a package too, so a project that `cilfuzz aot` wrote builds with nothing installed.
set(package lib/cmake/cilfuzz)
configure_file(ci/cilfuzz-config.cmake ${package}/cilfuzz-config.cmake COPYONLY)
write_basic_package_version_file(${package}/cilfuzz-config-version.cmake COMPATIBILITY AnyNewerVersion)
export(EXPORT cilfuzz NAMESPACE cilfuzz:: FILE ${package}/cilfuzz-targets.cmake)

install(EXPORT cilfuzz NAMESPACE cilfuzz:: FILE cilfuzz-targets.cmake DESTINATION ${package})
install(FILES ci/cilfuzz-config.cmake ${PROJECT_BINARY_DIR}/${package}/cilfuzz-config-version.cmake DESTINATION ${package})
