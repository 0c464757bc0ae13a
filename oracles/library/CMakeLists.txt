cilfuzz_library(library
  SOURCES borrower.cpp catalog.cpp datum.cpp facts.cpp prototype.cpp stubs.cpp
  PUBLIC cilfuzz_verdict)

cilfuzz_test(library SOURCES tests/library_test.cpp LIBRARIES cilfuzz_compare cilfuzz_generator cilfuzz_jit_engine)
