cilfuzz_library(csharp
  SOURCES
    code/arithmetic.cpp code/body.cpp code/calls.cpp code/conversions.cpp code/expression.cpp code/flow.cpp
    code/memory.cpp code/statements.cpp code/structure.cpp code/variables.cpp
    context.cpp members.cpp repro.cpp types.cpp
  PUBLIC cilfuzz_cil cilfuzz_external
  PRIVATE cilfuzz_corlib cilfuzz_formats)

cilfuzz_test(csharp
  SOURCES tests/printing_test.cpp tests/profile_test.cpp tests/roslyn_test.cpp
  LIBRARIES cilfuzz_csharp cilfuzz_external cilfuzz_formats cilfuzz_generator cilfuzz_interpreter)
