cilfuzz_library(vm
  SOURCES
    classes/casts.cpp
    classes/class_init.cpp
    classes/comparers.cpp
    classes/constraints.cpp
    classes/definition_rules.cpp
    classes/dispatch.cpp
    classes/field_layout.cpp
    classes/static_virtuals.cpp
    classes/vtable.cpp
    errors.cpp
    heap/cell_space.cpp
    heap/heap.cpp
    heap/records.cpp
    inspection/class_report.cpp
    inspection/heap_checker.cpp
    inspection/lookup.cpp
    memory/guest_memory.cpp
    metadata/access.cpp
    metadata/class.cpp
    metadata/image.cpp
    metadata/member_resolution.cpp
    metadata/metadata_cache.cpp
    metadata/overrides.cpp
    metadata/type_resolution.cpp
    metadata/vector_size.cpp
    methods/array_wrappers.cpp
    methods/body_resolver.cpp
    methods/generic_context.cpp
    methods/method_cache.cpp
    methods/operands.cpp
    methods/wrappers.cpp
    objects/object_queries.cpp
    objects/objects.cpp
    run.cpp
    vm.cpp
  PUBLIC cilfuzz_cil
  PRIVATE cilfuzz_corlib)

add_subdirectory(icalls)

cilfuzz_test(vm
  SOURCES tests/class_model_test.cpp tests/generics_test.cpp tests/heap_test.cpp tests/target_test.cpp
  LIBRARIES cilfuzz_vm cilfuzz_corlib cilfuzz_ilasm)
