find_package(PkgConfig REQUIRED)
pkg_check_modules(UNICORN REQUIRED IMPORTED_TARGET unicorn)

cilfuzz_library(machines
  SOURCES
    code_footprint.cpp cpu_timer.cpp faults.cpp
    native/address_space.cpp native/context_switch.cpp native/machine.cpp native/signals.cpp
    native/system_calls.cpp
    unicorn/machine.cpp unicorn/page_tables.cpp unicorn/shortcuts.cpp
  PUBLIC cilfuzz_vm
  PRIVATE PkgConfig::UNICORN ${CMAKE_DL_LIBS})
# Nothing of ours calls the shortcuts, so the linker must be told to keep them.
target_link_options(cilfuzz_machines INTERFACE LINKER:--undefined=tcg_optimize_x86_64)

cilfuzz_test(machines
  SOURCES tests/agreement_test.cpp tests/machine_test.cpp tests/native_test.cpp tests/x86_test.cpp
  LIBRARIES cilfuzz_machines)

if(CILFUZZ_TESTS)
  add_test(NAME machines.WithoutShortcuts COMMAND machines_test --gtest_filter=MachineTest/0.*)
  set_tests_properties(machines.WithoutShortcuts PROPERTIES ENVIRONMENT CILFUZZ_PLAIN_UNICORN=1)

  find_package(benchmark REQUIRED)
  add_executable(machines_benchmark tests/benchmark.cpp)
  target_link_libraries(machines_benchmark PRIVATE cilfuzz_machines benchmark::benchmark)
  set_target_properties(machines_benchmark PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
endif()
