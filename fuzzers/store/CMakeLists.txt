find_package(nlohmann_json REQUIRED)

set(json json/checkpoint.cpp json/finding.cpp json/parts.cpp)
cilfuzz_library(store
  SOURCES
    checkpoint.cpp
    commands.cpp
    finding_files.cpp
    findings.cpp
    holdings.cpp
    ${json}
    merge.cpp
    out_folder.cpp
    record.cpp
    summary.cpp
  PUBLIC cilfuzz_triage
  HEADERS nlohmann_json::nlohmann_json)
# These take little of a campaign's time, and are slow to optimise.
set_property(SOURCE ${json} PROPERTY COMPILE_OPTIONS -O0)

cilfuzz_test(store SOURCES tests/store_test.cpp LIBRARIES cilfuzz_store)
