cilfuzz_embed(${CMAKE_CURRENT_SOURCE_DIR}/style.css fuzzers/report/html.hpp report::style_sheet)
cilfuzz_library(report
  SOURCES embedded.cpp html.cpp junit.cpp markdown.cpp plot.cpp results.cpp xml.cpp
  PUBLIC cilfuzz_campaign)

cilfuzz_test(report SOURCES tests/report_test.cpp LIBRARIES cilfuzz_report)
