cilfuzz_library(workers
  SOURCES breadcrumb.cpp channel.cpp watchdog.cpp worker.cpp
  PUBLIC cilfuzz_external cilfuzz_support)
cilfuzz_test(workers SOURCES tests/worker_test.cpp LIBRARIES cilfuzz_verdict)
