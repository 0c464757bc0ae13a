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
