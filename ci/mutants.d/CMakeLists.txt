cilfuzz_library(mutant_rules INTERNAL SOURCES rules.cpp source.cpp PUBLIC cilfuzz_support)
add_executable(plant-mutants main.cpp)
target_link_libraries(plant-mutants PRIVATE cilfuzz_mutant_rules cilfuzz_formats fmt::fmt)
foreach(target cilfuzz_mutant_rules plant-mutants)
  target_compile_options(${target} PRIVATE -O0)
endforeach()
set_target_properties(plant-mutants PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

cilfuzz_test(mutant_rules SOURCES rules_test.cpp LIBRARIES cilfuzz_mutant_rules)
