find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

cilfuzz_library(cli
  SOURCES
    aot.cpp
    command_line.cpp
    console.cpp
    convert.cpp
    diff.cpp
    folders.cpp
    fuzz.cpp
    gen.cpp
    help.cpp
    json.cpp
    probe.cpp
    probed_file.cpp
    probing.cpp
    program.cpp
    progress.cpp
    reduce.cpp
    replay.cpp
    results.cpp
    run.cpp
    shared_flags.cpp
    shell_files.cpp
    stop_signals.cpp
    triage.cpp
    values.cpp
  PUBLIC cilfuzz_campaign
  PRIVATE cilfuzz_aot cilfuzz_probe cilfuzz_report
  HEADERS CLI11::CLI11 nlohmann_json::nlohmann_json)
# They take little of a command's time, and are slow to optimise.
set_property(SOURCE json.cpp probed_file.cpp PROPERTY COMPILE_OPTIONS -O0)

if(NOT CILFUZZ_JIT)
  return()
endif()

cilfuzz_library(jit_commands SOURCES inspect.cpp selftest.cpp PUBLIC cilfuzz_blocks cilfuzz_cli cilfuzz_jit_engine)
add_executable(cilfuzz main.cpp)
target_link_libraries(cilfuzz PRIVATE cilfuzz_jit_commands)
# A campaign spends a tenth of its time in the C library's allocator, and half as much in this one.
find_package(mimalloc QUIET)
if(mimalloc_FOUND AND NOT CILFUZZ_SANITIZE)
  target_link_libraries(cilfuzz PRIVATE mimalloc)
endif()

add_executable(resident-run EXCLUDE_FROM_ALL tests/resident_run.cpp)
target_link_libraries(resident-run PRIVATE cilfuzz_jit_commands)

cilfuzz_test(cli
  SOURCES
    tests/aot_test.cpp
    tests/command_engine_test.cpp
    tests/commands_test.cpp tests/csharp_input_test.cpp
    tests/findings_test.cpp
    tests/fuzz_test.cpp
    tests/folders_test.cpp
    tests/gate_test.cpp tests/baseline_test.cpp
    tests/guided_test.cpp
    tests/hosts_test.cpp
    tests/probe_test.cpp
    tests/reduce_test.cpp
    tests/resume_test.cpp
    tests/runtimes_test.cpp
    tests/session.cpp
    tests/triage_test.cpp
    tests/usage_test.cpp tests/x86_test.cpp
  LIBRARIES cilfuzz_cli nlohmann_json::nlohmann_json)
if(CILFUZZ_TESTS)
  add_dependencies(cli_test cilfuzz example-fuzzer)
  set_property(SOURCE tests/session.cpp PROPERTY COMPILE_DEFINITIONS CILFUZZ_FOLDER="$<TARGET_FILE_DIR:cilfuzz>")
endif()
