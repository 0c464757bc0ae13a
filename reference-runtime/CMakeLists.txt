add_subdirectory(cil)
