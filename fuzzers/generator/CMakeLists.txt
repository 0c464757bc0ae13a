cilfuzz_library(generator
  SOURCES
    bodies.cpp calls.cpp composition.cpp counting.cpp definer.cpp delegates.cpp driver.cpp edges.cpp emitter.cpp
    enumeration.cpp evaluation.cpp expression_kernels.cpp families.cpp features.cpp focus.cpp forwarders.cpp
    generator.cpp generic_code.cpp grammar.cpp instances.cpp intrinsic_calls.cpp inversion.cpp lane_patterns.cpp
    loop_plan.cpp loops.cpp marks.cpp method.cpp numbers.cpp observer.cpp observer_calls.cpp observer_lanes.cpp
    operands.cpp operators.cpp pattern_table.cpp places.cpp
    pointer_results.cpp reflection.cpp respelling.cpp rounding.cpp sequence_methods.cpp siblings.cpp
    side_effects.cpp signatures.cpp spans.cpp statement_kernels.cpp static_classes.cpp static_virtuals.cpp type.cpp
    unmanaged_calls.cpp unzeroed.cpp
    context/builder.cpp context/generics.cpp context/intrinsics.cpp context/library.cpp context/scope.cpp
    context/type_table.cpp
    idioms/aliasing.cpp idioms/arithmetic.cpp idioms/arrays.cpp idioms/blocks.cpp idioms/calls.cpp idioms/casts.cpp
    idioms/collections.cpp idioms/conditions.cpp idioms/conversions.cpp idioms/correlations.cpp
    idioms/covariance.cpp idioms/enumerators.cpp idioms/flow.cpp idioms/folded_calls.cpp idioms/generations.cpp
    idioms/generics.cpp idioms/guards.cpp idioms/handlers.cpp idioms/identities.cpp idioms/intrinsics.cpp
    idioms/lengths.cpp idioms/loops.cpp idioms/memory.cpp idioms/memory_calls.cpp idioms/near_repeats.cpp
    idioms/object_methods.cpp idioms/patterns.cpp idioms/punning.cpp idioms/spans.cpp idioms/stack.cpp
    idioms/tiers.cpp idioms/tokens.cpp
    sketch/branches.cpp sketch/expressions.cpp sketch/loops.cpp sketch/rehearsal.cpp sketch/sketcher.cpp
    sketch/statements.cpp sketch/storage.cpp
    types/blocks.cpp types/classes.cpp types/data.cpp types/declarations.cpp types/exceptions.cpp
    types/sequences.cpp types/values.cpp
  PUBLIC cilfuzz_library)

cilfuzz_test(generator
  SOURCES
    tests/calls_test.cpp tests/features_test.cpp tests/omissions_test.cpp tests/outside_tools_test.cpp
    tests/programs_test.cpp tests/sketches_test.cpp tests/stores_test.cpp
  LIBRARIES cilfuzz_generator cilfuzz_formats cilfuzz_interpreter)

if(CILFUZZ_TESTS)
  find_package(benchmark REQUIRED)
  add_executable(generator_benchmark tests/benchmark.cpp)
  target_link_libraries(generator_benchmark PRIVATE cilfuzz_generator benchmark::benchmark)
  set_target_properties(generator_benchmark PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
endif()
