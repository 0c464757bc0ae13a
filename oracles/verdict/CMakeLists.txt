cilfuzz_library(verdict
  SOURCES
    agreement.cpp
    aot_builder.cpp
    aot_engine.cpp
    breadcrumb.cpp
    channel.cpp
    difference.cpp
    engine_spec.cpp
    isolation.cpp
    judge.cpp
    limits.cpp
    observation.cpp
    outside_engine.cpp
    outside_ending.cpp
    outside_runtimes.cpp
    program_file.cpp
    registry.cpp
    runtime_engines.cpp
    text.cpp
    verdict.cpp
    watchdog.cpp
    worker.cpp
  PUBLIC cilfuzz_external cilfuzz_interpreter cilfuzz_vm cilfuzz_corlib cilfuzz_formats
  PRIVATE cilfuzz_aot ${CMAKE_DL_LIBS})
set_property(SOURCE registry.cpp PROPERTY COMPILE_DEFINITIONS CILFUZZ_VERSION="${PROJECT_VERSION}")

if(CILFUZZ_JIT)
  cilfuzz_library(jit_engine SOURCES jit_engine.cpp PUBLIC cilfuzz_verdict cilfuzz_jit cilfuzz_machines)
  add_library(cilfuzz_with_jit OBJECT with_jit.cpp)
  target_link_libraries(cilfuzz_with_jit PUBLIC cilfuzz_jit_engine)
endif()

cilfuzz_test(verdict
  SOURCES tests/judge_test.cpp tests/outside_test.cpp tests/verdict_test.cpp tests/worker_test.cpp
  LIBRARIES cilfuzz_with_jit)
