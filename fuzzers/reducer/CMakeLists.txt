cilfuzz_library(reducer
  SOURCES
    code.cpp command_tester.cpp cost.cpp engine_tester.cpp library_values.cpp probes.cpp reducer.cpp
    session.cpp signatures.cpp
    passes/branches.cpp passes/constants.cpp passes/entry.cpp passes/expressions.cpp passes/forwarding.cpp
    passes/generics.cpp passes/handlers.cpp passes/hierarchy.cpp passes/inlining.cpp passes/instructions.cpp
    passes/members.cpp passes/names.cpp passes/parameters.cpp passes/scaffolding.cpp passes/stand_ins.cpp
    passes/statements.cpp passes/types.cpp passes/unused.cpp
  PUBLIC cilfuzz_editing cilfuzz_compare cilfuzz_external)

cilfuzz_test(reducer SOURCES tests/passes_test.cpp tests/reducer_test.cpp LIBRARIES cilfuzz_generator cilfuzz_reducer cilfuzz_jit_engine)
