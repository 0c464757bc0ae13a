cilfuzz_library(campaign
  SOURCES avoidance.cpp campaign.cpp exercises.cpp guidance.cpp job.cpp lane.cpp plan.cpp resume.cpp seeds.cpp selftest.cpp suite.cpp trial.cpp triggers.cpp
  PUBLIC cilfuzz_buckets cilfuzz_generator cilfuzz_guide
  PRIVATE cilfuzz_probe cilfuzz_report)

cilfuzz_test(campaign SOURCES tests/campaign_test.cpp tests/modes_test.cpp tests/purity_test.cpp LIBRARIES cilfuzz_campaign cilfuzz_jit_engine)
