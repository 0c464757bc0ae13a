cilfuzz_library(assembly
  SOURCES
    body_reader.cpp
    bytes.cpp
    data_reader.cpp
    manifest_reader.cpp
    metadata_reader.cpp
    module_reader.cpp
    pe_reader.cpp
    reference_reader.cpp
    tables.cpp
  PUBLIC cilfuzz_cil)
