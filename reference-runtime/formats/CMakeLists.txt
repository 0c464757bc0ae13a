add_subdirectory(ilasm)
add_subdirectory(assembly)
