add_subdirectory(ilasm)
add_subdirectory(assembly)
add_subdirectory(metadata)

cilfuzz_library(formats SOURCES files.cpp PUBLIC cilfuzz_assembly cilfuzz_ilasm cilfuzz_metadata)
cilfuzz_test(files SOURCES tests/files_test.cpp LIBRARIES cilfuzz_formats)
