cilfuzz_library(triage SOURCES blame.cpp padding.cpp shape.cpp signature.cpp triage.cpp triager.cpp PUBLIC cilfuzz_reducer)

cilfuzz_test(triage SOURCES tests/triage_test.cpp LIBRARIES cilfuzz_triage cilfuzz_with_jit)
