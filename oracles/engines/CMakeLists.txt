find_package(nlohmann_json REQUIRED)
find_program(MCS mcs REQUIRED)

set(loader ${CMAKE_CURRENT_BINARY_DIR}/loader.exe)
add_custom_command(OUTPUT ${loader} DEPENDS outside/Loader.cs VERBATIM
  COMMAND ${MCS} -noconfig -optimize+ -warnaserror+ -out:${loader} ${CMAKE_CURRENT_SOURCE_DIR}/outside/Loader.cs)
cilfuzz_embed(${loader} oracles/engines/outside/resident.hpp engines::loader_assembly)

cilfuzz_library(engines
  SOURCES
    aot/builder.cpp
    aot/cxx_compiler.cpp
    aot/engine.cpp
    embedded.cpp
    engines.cpp
    interpreter/engine.cpp
    outside/batch.cpp
    outside/command.cpp
    outside/coreclr/conventions.cpp
    outside/coreclr/host.cpp
    outside/coreclr/listing.cpp
    outside/elf.cpp
    outside/ending.cpp
    outside/host.cpp
    outside/installations.cpp
    outside/launch.cpp
    outside/listing.cpp
    outside/method_entry.cpp
    outside/mono/conventions.cpp
    outside/mono/host.cpp
    outside/mono/listing.cpp
    outside/resident.cpp
    outside/runner.cpp
    outside/settings.cpp
  PUBLIC cilfuzz_verdict
  PRIVATE cilfuzz_aot ${CMAKE_DL_LIBS}
  HEADERS nlohmann_json::nlohmann_json)
set_property(SOURCE outside/settings.cpp PROPERTY COMPILE_OPTIONS -O0)

if(CILFUZZ_JIT)
  cilfuzz_library(jit_engine SOURCES jit/engine.cpp PUBLIC cilfuzz_engines cilfuzz_jit cilfuzz_machines)
endif()

cilfuzz_test(engines
  SOURCES tests/batch_test.cpp tests/ending_test.cpp tests/hosts_test.cpp tests/settings_test.cpp
  LIBRARIES cilfuzz_compare cilfuzz_jit_engine)
cilfuzz_test(core_library
  SOURCES tests/core_library_test.cpp tests/library_calls.cpp tests/vectors_test.cpp
  LIBRARIES cilfuzz_jit_engine)
