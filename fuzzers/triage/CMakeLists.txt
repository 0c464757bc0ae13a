cilfuzz_library(triage SOURCES blame.cpp shape.cpp signature.cpp triage.cpp triager.cpp PUBLIC cilfuzz_reducer)
