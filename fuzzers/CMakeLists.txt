add_subdirectory(generator)
add_subdirectory(campaign)
add_subdirectory(cli)
