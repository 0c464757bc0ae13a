if(CILFUZZ_TESTS)
  cilfuzz_library(random_module INTERNAL SOURCES facts.cpp random_module.cpp random_parts.cpp PUBLIC cilfuzz_cil)
  target_compile_options(cilfuzz_random_module PRIVATE -O0)
endif()
