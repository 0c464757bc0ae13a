add_subdirectory(aot)
if(NOT CILFUZZ_JIT)
  return()
endif()

find_package(Zydis REQUIRED GLOBAL)

cilfuzz_library(jit
  SOURCES
    backends.cpp
    compiler.cpp
    engine.cpp
    faults/allocation.cpp
    faults/arithmetic.cpp
    faults/breakages.cpp
    faults/encoding.cpp
    faults/faults.cpp
    faults/flow.cpp
    faults/front_end.cpp
    faults/memory.cpp
    faults/pairs.cpp
    faults/tables.cpp
    faults/tiers.cpp
    feedback.cpp
    import/arithmetic.cpp
    import/calls.cpp
    import/conversions.cpp
    import/exceptions.cpp
    import/import.cpp
    import/importer.cpp
    import/memory.cpp
    import/objects.cpp
    import/shape.cpp
    import/variables.cpp
    ir/builder.cpp
    ir/flow.cpp
    ir/function.cpp
    ir/instruction.cpp
    ir/liveness.cpp
    ir/printer.cpp
    ir/ssa.cpp
    ir/types.cpp
    ir/verifier.cpp
    listing.cpp
    opt/addressing.cpp
    opt/bounds_checks.cpp
    opt/branches.cpp
    opt/copies.cpp
    opt/cse.cpp
    opt/dead_code.cpp
    opt/decompose.cpp
    opt/decompose_dispatch.cpp
    opt/devirtualize.cpp
    opt/evaluate.cpp
    opt/fold.cpp
    opt/forms.cpp
    opt/fuse.cpp
    opt/guarded_calls.cpp
    opt/hoist.cpp
    opt/inline.cpp
    opt/late_peephole.cpp
    opt/loads.cpp
    opt/null_checks.cpp
    opt/pairs.cpp
    opt/peephole.cpp
    opt/promote.cpp
    opt/static_constants.cpp
    opt/strength.cpp
    options.cpp
    regalloc/intervals.cpp
    regalloc/linear_scan.cpp
    runtime/executor.cpp
    runtime/services.cpp
    runtime/stack_walker.cpp
    runtime/unwinder.cpp
    tiers/profile.cpp
    tiers/read_only_statics.cpp
    trampolines/code_heap.cpp
    trampolines/magic_trampoline.cpp
    x86/assembler.cpp
    x86/backend.cpp
    x86/code_checker.cpp
    x86/decoder.cpp
    x86/disassembler.cpp
    x86/emit_arithmetic.cpp
    x86/emit_calls.cpp
    x86/emit_frame.cpp
    x86/emit_pairs.cpp
    x86/emitter.cpp
    x86/faults.cpp
    x86/layout.cpp
  PUBLIC cilfuzz_vm
  PRIVATE Zydis::Zydis)

cilfuzz_test(jit
  SOURCES
    tests/ir_verifier_test.cpp
    tests/memory_test.cpp
    tests/options_test.cpp
    tests/pairs_test.cpp
    tests/tiers_test.cpp
    tests/trampolines_test.cpp
    x86/tests/assembler_test.cpp
    x86/tests/code_checker_test.cpp
  LIBRARIES cilfuzz_jit cilfuzz_machines cilfuzz_formats Zydis::Zydis)

if(CILFUZZ_TESTS)
  add_executable(compile_benchmark tests/compile_benchmark.cpp)
  target_link_libraries(compile_benchmark PRIVATE cilfuzz_jit cilfuzz_machines cilfuzz_formats fmt::fmt)
  set_target_properties(compile_benchmark PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
endif()
