cilfuzz_library(generator SOURCES features.cpp PUBLIC cilfuzz_cil)
