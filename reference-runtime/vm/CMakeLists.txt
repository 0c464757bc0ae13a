cilfuzz_library(vm
  SOURCES
    access.cpp
    array_wrappers.cpp
    body_resolver.cpp
    casts.cpp
    cell_space.cpp
    class.cpp
    class_init.cpp
    class_report.cpp
    comparers.cpp
    constraints.cpp
    dispatch.cpp
    errors.cpp
    generic_context.cpp
    guest_memory.cpp
    heap.cpp
    heap_checker.cpp
    image.cpp
    layout.cpp
    lookup.cpp
    member_resolution.cpp
    metadata_cache.cpp
    method_cache.cpp
    object_queries.cpp
    objects.cpp
    operands.cpp
    records.cpp
    run.cpp
    type_resolution.cpp
    vm.cpp
    vtable.cpp
    wrappers.cpp
  PUBLIC cilfuzz_cil
  PRIVATE cilfuzz_corlib)

add_subdirectory(icalls)

cilfuzz_test(vm
  SOURCES tests/class_model_test.cpp tests/generics_test.cpp tests/heap_test.cpp
  LIBRARIES cilfuzz_vm cilfuzz_ilasm)
