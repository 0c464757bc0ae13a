cilfuzz_library(interpreter
  SOURCES
    decoder.cpp decoder_stack.cpp frame_layout.cpp initializer_watch.cpp interpreter.cpp journal.cpp
    layouts.cpp machine.cpp type_relations.cpp unwinder.cpp virtual_methods.cpp
    checking/checker.cpp checking/checks.cpp checking/liberties.cpp checking/reruns.cpp checking/stack_blocks.cpp
    checking/transitions.cpp checking/variations.cpp
    instructions/arithmetic.cpp instructions/arrays.cpp instructions/basic.cpp instructions/branches.cpp
    instructions/calls.cpp instructions/conversions.cpp instructions/exceptions.cpp instructions/fields.cpp
    instructions/memory.cpp instructions/objects.cpp
  PUBLIC cilfuzz_vm)

cilfuzz_test(interpreter
  SOURCES
    tests/checking_test.cpp tests/interpreter_test.cpp tests/marks_test.cpp tests/ordinary_programs_test.cpp
    tests/snippet.cpp
  LIBRARIES cilfuzz_interpreter cilfuzz_formats)
if(CILFUZZ_TESTS)
  add_dependencies(interpreter_test corpus_programs)
  target_compile_definitions(interpreter_test PRIVATE CORPUS_BUILT="${PROJECT_BINARY_DIR}/corpus/")
endif()
