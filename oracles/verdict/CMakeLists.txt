cilfuzz_library(verdict
  SOURCES batch.cpp engine_spec.cpp method_entry.cpp observation.cpp omissions.cpp registry.cpp runtime.cpp runtime_engines.cpp
  PUBLIC cilfuzz_external cilfuzz_workers cilfuzz_interpreter cilfuzz_vm cilfuzz_corlib cilfuzz_formats)
set_property(SOURCE runtime.cpp PROPERTY COMPILE_DEFINITIONS CILFUZZ_VERSION="${PROJECT_VERSION}")
