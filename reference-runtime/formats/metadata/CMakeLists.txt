cilfuzz_library(metadata SOURCES container.cpp pools.cpp reader.cpp stripping.cpp writer.cpp PUBLIC cilfuzz_cil)

cilfuzz_test(metadata
  SOURCES tests/metadata_test.cpp
  LIBRARIES cilfuzz_formats cilfuzz_random_module rapidcheck)
