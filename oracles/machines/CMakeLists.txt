find_package(PkgConfig REQUIRED)
pkg_check_modules(UNICORN REQUIRED IMPORTED_TARGET unicorn)

cilfuzz_library(machines
  SOURCES
    code_footprint.cpp cpu_timer.cpp faults.cpp
    native/address_space.cpp native/context_switch.cpp native/machine.cpp native/signals.cpp
    native/system_calls.cpp
    unicorn/machine.cpp unicorn/page_tables.cpp
  PUBLIC cilfuzz_vm
  PRIVATE PkgConfig::UNICORN)

cilfuzz_test(machines SOURCES tests/machine_test.cpp tests/native_test.cpp LIBRARIES cilfuzz_machines)

if(CILFUZZ_TESTS)
  find_package(benchmark REQUIRED)
  add_executable(machines_benchmark tests/benchmark.cpp)
  target_link_libraries(machines_benchmark PRIVATE cilfuzz_machines benchmark::benchmark)
  set_target_properties(machines_benchmark PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
endif()
