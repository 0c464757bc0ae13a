find_package(PkgConfig REQUIRED)
pkg_check_modules(UNICORN REQUIRED IMPORTED_TARGET unicorn)

cilfuzz_library(machines
  SOURCES code_footprint.cpp cpu_timer.cpp faults.cpp page_tables.cpp unicorn.cpp
  PUBLIC cilfuzz_vm
  PRIVATE PkgConfig::UNICORN)

cilfuzz_test(machines SOURCES tests/machine_test.cpp LIBRARIES cilfuzz_machines)
