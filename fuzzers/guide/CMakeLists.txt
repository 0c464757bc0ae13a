cilfuzz_library(guide
  SOURCES corpus.cpp corpus_folder.cpp guide.cpp recipe.cpp schedule.cpp
  PUBLIC cilfuzz_coverage cilfuzz_generator
  PRIVATE cilfuzz_mutator cilfuzz_reducer)

cilfuzz_test(guide SOURCES tests/guide_test.cpp LIBRARIES cilfuzz_guide cilfuzz_formats)
