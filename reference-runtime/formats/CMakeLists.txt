add_subdirectory(ilasm)
add_subdirectory(assembly)

cilfuzz_library(formats SOURCES files.cpp PUBLIC cilfuzz_assembly cilfuzz_ilasm)
