cilfuzz_library(probe
  SOURCES conformance.cpp examiner.cpp exercises.cpp feature_exercises.cpp features.cpp instructions.cpp
    number_exercises.cpp probe.cpp snippets.cpp
  PUBLIC cilfuzz_compare cilfuzz_generator)

cilfuzz_test(probe SOURCES tests/exercises_test.cpp LIBRARIES cilfuzz_probe cilfuzz_interpreter)
