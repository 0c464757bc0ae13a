cilfuzz_library(support SOURCES folders.cpp text.cpp PUBLIC cilfuzz_cil)
cilfuzz_test(support SOURCES tests/support_test.cpp LIBRARIES cilfuzz_support)
