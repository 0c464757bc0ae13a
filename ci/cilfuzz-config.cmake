# What find_package(cilfuzz) reads.
include(CMakeFindDependencyMacro)
find_dependency(fmt)
find_dependency(Threads)

# Only the JIT and its machines need these, so a project that links neither can do without.
find_package(Zydis QUIET)
find_package(PkgConfig QUIET)
if(PkgConfig_FOUND)
  pkg_check_modules(UNICORN QUIET IMPORTED_TARGET unicorn)
endif()

include(${CMAKE_CURRENT_LIST_DIR}/cilfuzz-targets.cmake)
