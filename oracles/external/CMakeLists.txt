cilfuzz_library(external
  SOURCES
    command.cpp
    file_cache.cpp
    group_usage.cpp
    keeper.cpp
    process.cpp
    programs.cpp
    roslyn.cpp
    temporary_folder.cpp
  PUBLIC cilfuzz_cil cilfuzz_support
  PRIVATE cilfuzz_formats)

cilfuzz_test(external SOURCES tests/process_test.cpp tests/programs_test.cpp LIBRARIES cilfuzz_external)
