cilfuzz_library(library
  SOURCES borrower.cpp catalog.cpp datum.cpp facts.cpp prototype.cpp stubs.cpp
  PUBLIC cilfuzz_verdict)
