find_package(nlohmann_json REQUIRED)
find_program(MCS mcs REQUIRED)

set(loader ${CMAKE_CURRENT_BINARY_DIR}/loader.exe)
add_custom_command(OUTPUT ${loader} DEPENDS Loader.cs VERBATIM
  COMMAND ${MCS} -noconfig -optimize+ -warnaserror+ -out:${loader} ${CMAKE_CURRENT_SOURCE_DIR}/Loader.cs)
cilfuzz_embed(${loader} oracles/external/resident.hpp external::loader_assembly)

cilfuzz_library(external
  SOURCES
    batch.cpp
    command.cpp
    coreclr.cpp
    cxx_compiler.cpp
    embedded.cpp
    file_cache.cpp
    group_usage.cpp
    launch.cpp
    method_entry.cpp
    mono.cpp
    process.cpp
    resident.cpp
    runtime.cpp
    settings.cpp
    temporary_folder.cpp
    user_runtime.cpp
  PUBLIC cilfuzz_cil
  PRIVATE cilfuzz_formats
  HEADERS nlohmann_json::nlohmann_json)
set_property(SOURCE settings.cpp PROPERTY COMPILE_OPTIONS -O0)

cilfuzz_test(external
  SOURCES tests/batch_test.cpp tests/process_test.cpp tests/settings_test.cpp
  LIBRARIES cilfuzz_external cilfuzz_formats cilfuzz_interpreter)
