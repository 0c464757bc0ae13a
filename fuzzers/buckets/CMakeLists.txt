file(GLOB known_bugs CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/corpus/findings/*.il
     ${PROJECT_SOURCE_DIR}/corpus/findings/library/*.il)
file(GLOB variants CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/corpus/findings/variants/*.il)
list(APPEND known_bugs ${variants})
add_custom_command(OUTPUT known_bugs.txt DEPENDS ${known_bugs} COMMENT "Collecting the known bugs" VERBATIM
                   COMMAND ${CMAKE_COMMAND} -E cat ${known_bugs} > known_bugs.txt)
cilfuzz_embed(${CMAKE_CURRENT_BINARY_DIR}/known_bugs.txt fuzzers/buckets/known_bugs.hpp buckets::known_bugs_text)

cilfuzz_library(buckets
  SOURCES embedded.cpp file_triage.cpp inquiry.cpp known.cpp known_bugs.cpp ledger.cpp patterns.cpp pending.cpp replay.cpp
  PUBLIC cilfuzz_engines cilfuzz_store
  PRIVATE cilfuzz_report)

cilfuzz_test(buckets SOURCES tests/buckets_test.cpp LIBRARIES cilfuzz_buckets)
