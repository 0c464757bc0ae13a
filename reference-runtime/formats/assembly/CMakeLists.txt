cilfuzz_library(assembly
  SOURCES
    body_reader.cpp
    body_writer.cpp
    bytes.cpp
    data_reader.cpp
    manifest_reader.cpp
    member_writer.cpp
    metadata_reader.cpp
    metadata_writer.cpp
    module_reader.cpp
    module_writer.cpp
    pe_reader.cpp
    pe_writer.cpp
    reference_reader.cpp
    tables.cpp
    type_writer.cpp
  PUBLIC cilfuzz_cil)

cilfuzz_test(assembly
  SOURCES tests/reader_test.cpp tests/real_files_test.cpp tests/round_trip_test.cpp tests/writer_test.cpp
  LIBRARIES cilfuzz_formats cilfuzz_random_module rapidcheck)

if(CILFUZZ_TESTS)
  find_package(benchmark REQUIRED)
  add_executable(assembly_benchmark tests/benchmark.cpp)
  target_link_libraries(assembly_benchmark PRIVATE cilfuzz_formats benchmark::benchmark)
  set_target_properties(assembly_benchmark PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
endif()
