find_package(Threads REQUIRED)

cilfuzz_library(aot_runtime
  SOURCES
    runtime/guest_stack.cpp
    runtime/linker.cpp
    runtime/main.cpp
    runtime/runtime.cpp
    runtime/services.cpp
    runtime/symbols.cpp
    runtime/unwinder.cpp
  PUBLIC cilfuzz_vm cilfuzz_metadata
  PRIVATE Threads::Threads)

# The support headers as one text, each after those that it includes.
set(support "")
foreach(header IN ITEMS ../../reference-runtime/vm/memory/layout support/interface support/numbers
                        support/memory support/objects support/calls support/handlers)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header}.hpp)
  file(READ ${header}.hpp text)
  string(REGEX REPLACE "#pragma once\n|#include \"[^\n]*\n" "" text "${text}")
  string(APPEND support "${text}")
endforeach()
file(CONFIGURE OUTPUT support.txt CONTENT "@support@" @ONLY)
cilfuzz_embed(${CMAKE_CURRENT_BINARY_DIR}/support.txt jit/aot/translation.hpp aot::support_text)

cilfuzz_library(aot
  SOURCES
    code/arithmetic.cpp
    code/body.cpp
    code/branches.cpp
    code/calls.cpp
    code/conversions.cpp
    code/exceptions.cpp
    code/function.cpp
    code/memory.cpp
    code/objects.cpp
    code/stack.cpp
    code/variables.cpp
    code/writer.cpp
    declarations.cpp
    embedded.cpp
    project.cpp
    reachability.cpp
    text.cpp
    translation.cpp
  PUBLIC cilfuzz_aot_runtime
  PRIVATE cilfuzz_corlib)

cilfuzz_test(aot SOURCES tests/translation_test.cpp LIBRARIES cilfuzz_aot cilfuzz_ilasm)
