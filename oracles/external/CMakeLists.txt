cilfuzz_library(external SOURCES command.cpp process.cpp temporary_folder.cpp PUBLIC cilfuzz_cil)

cilfuzz_test(external SOURCES tests/process_test.cpp LIBRARIES cilfuzz_external)
