cilfuzz_library(compare
  SOURCES
    agreement.cpp
    difference.cpp
    explanation.cpp
    file_result.cpp
    isolation.cpp
    judge.cpp
    limits.cpp
    lineup.cpp
    program_file.cpp
    refusals.cpp
    regression.cpp
    verdict.cpp
  PUBLIC cilfuzz_library
  PRIVATE cilfuzz_external)
cilfuzz_test(compare
  SOURCES tests/judge_test.cpp tests/regression_test.cpp tests/verdict_test.cpp
  LIBRARIES cilfuzz_compare cilfuzz_jit_engine)
