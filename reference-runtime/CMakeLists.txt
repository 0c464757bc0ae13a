add_subdirectory(cil)
add_subdirectory(formats)
add_subdirectory(corlib)
add_subdirectory(vm)
