add_subdirectory(interpreter)
add_subdirectory(machines)
add_subdirectory(verdict)
