find_package(CLI11 REQUIRED)

cilfuzz_library(cli
  SOURCES
    command_line.cpp
    console.cpp
    convert.cpp
    diff.cpp
    fuzz.cpp
    gen.cpp
    help.cpp
    inspect.cpp
    progress.cpp
    run.cpp
    selftest.cpp
    shared_flags.cpp
    stop_signals.cpp
    values.cpp
  PUBLIC cilfuzz_campaign
  PRIVATE CLI11::CLI11)
# It runs once, and optimising CLI11 takes longer than all the runs of a day.
set_property(SOURCE command_line.cpp PROPERTY COMPILE_OPTIONS -O0)

add_executable(cilfuzz main.cpp)
target_link_libraries(cilfuzz PRIVATE cilfuzz_cli fmt::fmt)
