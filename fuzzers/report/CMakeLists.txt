cilfuzz_embed(${CMAKE_CURRENT_SOURCE_DIR}/style.css fuzzers/report/html.hpp report::style_sheet)
cilfuzz_library(report
  SOURCES
    bug_report.cpp conformance.cpp embedded.cpp evidence.cpp html.cpp job_summary.cpp junit.cpp markdown.cpp plot.cpp results.cpp xml.cpp
  PUBLIC cilfuzz_probe cilfuzz_store)

cilfuzz_test(report SOURCES tests/report_test.cpp LIBRARIES cilfuzz_report)
