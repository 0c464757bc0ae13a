find_package(nlohmann_json REQUIRED)
find_program(MCS mcs REQUIRED)

# Compiles a program that runs in an outside runtime, and embeds it.
function(embed_program source name header)
  set(assembly ${CMAKE_CURRENT_BINARY_DIR}/${name}.exe)
  add_custom_command(OUTPUT ${assembly} DEPENDS ${source} VERBATIM
    COMMAND ${MCS} -noconfig -optimize+ -warnaserror+ -out:${assembly} ${CMAKE_CURRENT_SOURCE_DIR}/${source})
  cilfuzz_embed(${assembly} oracles/engines/outside/${header} engines::${name}_assembly SOURCE ${name}_assembly.cpp)
endfunction()
embed_program(outside/Loader.cs loader resident.hpp)
embed_program(outside/Lender.cs lender lender.hpp)

# It is loaded into .NET, so it takes none of the project's flags, such as a sanitizer's.
set(lockstep ${CMAKE_CURRENT_SOURCE_DIR}/outside/coreclr/lockstep.cpp)
add_custom_command(OUTPUT lockstep.so DEPENDS ${lockstep} VERBATIM
  COMMAND ${CMAKE_CXX_COMPILER} -std=c++17 -O2 -s -shared -fPIC -o lockstep.so ${lockstep} -ldl)
cilfuzz_embed(${lockstep} oracles/engines/outside/coreclr/modes.hpp engines::coreclr::lockstep_source
              SOURCE lockstep_source.cpp)
cilfuzz_embed(${CMAKE_CURRENT_BINARY_DIR}/lockstep.so oracles/engines/outside/coreclr/modes.hpp
              engines::coreclr::lockstep_library SOURCE lockstep_library.cpp)

cilfuzz_library(engines
  SOURCES
    aot/builder.cpp
    aot/cxx_compiler.cpp
    aot/engine.cpp
    engines.cpp
    interpreter/engine.cpp
    lender_assembly.cpp
    loader_assembly.cpp
    lockstep_library.cpp
    lockstep_source.cpp
    outside/command.cpp
    outside/coreclr/conventions.cpp
    outside/coreclr/host.cpp
    outside/coreclr/listing.cpp
    outside/coreclr/modes.cpp
    outside/elf.cpp
    outside/ending.cpp
    outside/host.cpp
    outside/installations.cpp
    outside/launch.cpp
    outside/lender.cpp
    outside/listing.cpp
    outside/mono/conventions.cpp
    outside/mono/host.cpp
    outside/mono/listing.cpp
    outside/own_conventions.cpp
    outside/resident.cpp
    outside/runner.cpp outside/smoke.cpp
    outside/settings.cpp
  PUBLIC cilfuzz_verdict
  PRIVATE cilfuzz_aot cilfuzz_coverage ${CMAKE_DL_LIBS}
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
