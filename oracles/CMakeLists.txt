add_subdirectory(interpreter)
add_subdirectory(machines)
add_subdirectory(external)
add_subdirectory(verdict)
