cilfuzz_library(mutator
  SOURCES
    importer.cpp mutator.cpp site.cpp transplant.cpp
    mutations/constants.cpp mutations/equivalents.cpp mutations/expressions.cpp mutations/hierarchy.cpp mutations/library_calls.cpp
    mutations/operators.cpp mutations/statements.cpp mutations/types.cpp mutations/wrappers.cpp
  PUBLIC cilfuzz_editing cilfuzz_generator
  PRIVATE cilfuzz_corlib cilfuzz_formats)

cilfuzz_test(mutator SOURCES tests/mutator_test.cpp LIBRARIES cilfuzz_mutator cilfuzz_compare cilfuzz_jit_engine)
