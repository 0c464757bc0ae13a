# It is loaded into other programs, so it takes none of the project's flags, such as a sanitizer's.
set(tracer ${CMAKE_CURRENT_SOURCE_DIR}/tracer.cpp)
add_custom_command(OUTPUT tracer.so DEPENDS ${tracer} trace_layout.hpp VERBATIM
  COMMAND ${CMAKE_CXX_COMPILER} -std=c++20 -O2 -s -shared -fPIC -fno-exceptions -fno-threadsafe-statics -U_FORTIFY_SOURCE
          -Wl,--as-needed -I${PROJECT_SOURCE_DIR} -o tracer.so ${tracer} -ldl)
cilfuzz_embed(${CMAKE_CURRENT_BINARY_DIR}/tracer.so oracles/coverage/trace.hpp coverage::tracer_library)

cilfuzz_library(coverage
  SOURCES aim.cpp block_map.cpp elf_file.cpp embedded.cpp trace.cpp
  PUBLIC cilfuzz_external
  PRIVATE cilfuzz_formats)

if(CILFUZZ_JIT)
  cilfuzz_library(blocks SOURCES blocks.cpp PUBLIC cilfuzz_coverage PRIVATE Zydis::Zydis)
endif()

cilfuzz_test(coverage SOURCES tests/coverage_test.cpp LIBRARIES cilfuzz_blocks cilfuzz_formats)
if(CILFUZZ_TESTS)
  add_custom_command(OUTPUT subject DEPENDS tests/subject.cpp VERBATIM
    COMMAND ${CMAKE_CXX_COMPILER} -std=c++20 -O1 -o subject ${CMAKE_CURRENT_SOURCE_DIR}/tests/subject.cpp)
  add_custom_target(traced_subject DEPENDS subject)
  add_dependencies(coverage_test traced_subject)
  target_compile_definitions(coverage_test PRIVATE SUBJECT="${CMAKE_CURRENT_BINARY_DIR}/subject")
endif()
