find_package(nlohmann_json REQUIRED)

file(GLOB known_bugs CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/corpus/findings/*.il)
add_custom_command(OUTPUT known_bugs.txt DEPENDS ${known_bugs} COMMENT "Collecting the known bugs" VERBATIM
                   COMMAND ${CMAKE_COMMAND} -E cat ${known_bugs} > known_bugs.txt)
cilfuzz_embed(${CMAKE_CURRENT_BINARY_DIR}/known_bugs.txt fuzzers/campaign/findings/known_bugs.hpp campaign::known_bugs_text)

set(json json/checkpoint.cpp json/finding.cpp json/parts.cpp json/results.cpp)
cilfuzz_library(campaign
  SOURCES
    campaign.cpp
    checkpoint.cpp
    embedded.cpp
    feature_choice.cpp
    file_result.cpp
    file_triage.cpp
    findings/bug_report.cpp
    findings/finding.cpp
    findings/known.cpp
    findings/known_bugs.cpp
    findings/ledger.cpp
    findings/replay.cpp
    findings/store.cpp
    folders.cpp
    holdings.cpp
    job.cpp
    ${json}
    lane.cpp
    markdown.cpp
    merge.cpp
    out_folder.cpp
    rations.cpp
    seeds.cpp
    selftest.cpp
    strata.cpp
    summary.cpp
    trial.cpp
  PUBLIC cilfuzz_generator cilfuzz_triage cilfuzz_verdict
  HEADERS nlohmann_json::nlohmann_json)
# These take little of a campaign's time, and are slow to optimise.
set_property(SOURCE ${json} PROPERTY COMPILE_OPTIONS -O0)

cilfuzz_test(campaign SOURCES tests/campaign_test.cpp tests/findings_test.cpp tests/purity_test.cpp tests/rations_test.cpp LIBRARIES cilfuzz_campaign cilfuzz_with_jit)
