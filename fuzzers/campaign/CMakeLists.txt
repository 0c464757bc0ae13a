find_package(nlohmann_json REQUIRED)

cilfuzz_library(campaign
  SOURCES
    campaign.cpp
    file_result.cpp
    finding.cpp
    finding_store.cpp
    folders.cpp
    job.cpp
    json.cpp
    seeds.cpp
    selftest.cpp
    summary.cpp
    trial.cpp
  PUBLIC cilfuzz_generator cilfuzz_reducer cilfuzz_verdict
  PRIVATE nlohmann_json::nlohmann_json)
# It runs a few times in a campaign, and optimising it takes longer than all of those.
set_property(SOURCE json.cpp PROPERTY COMPILE_OPTIONS -O0)

cilfuzz_test(campaign SOURCES tests/campaign_test.cpp tests/finding_store_test.cpp tests/purity_test.cpp LIBRARIES cilfuzz_campaign)
