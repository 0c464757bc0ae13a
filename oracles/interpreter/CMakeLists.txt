cilfuzz_library(interpreter
  SOURCES
    decoder.cpp decoder_stack.cpp frame_layout.cpp initializer_watch.cpp interpreter.cpp journal.cpp
    machine.cpp type_relations.cpp unwinder.cpp virtual_methods.cpp
    checking/checker.cpp checking/checks.cpp checking/reruns.cpp checking/stack_blocks.cpp
    instructions/arithmetic.cpp instructions/arrays.cpp instructions/basic.cpp instructions/branches.cpp
    instructions/calls.cpp instructions/conversions.cpp instructions/exceptions.cpp instructions/fields.cpp
    instructions/memory.cpp instructions/objects.cpp
  PUBLIC cilfuzz_vm)
