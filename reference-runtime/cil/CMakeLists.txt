cilfuzz_library(cil
  SOURCES
    attributes.cpp
    checks/accessibility.cpp
    checks/assignability.cpp
    checks/members.cpp
    checks/metadata.cpp
    checks/method_typing.cpp
    checks/module_checker.cpp
    checks/slots.cpp
    checks/type_system.cpp
    checks/verifiability.cpp
    checks/verify_calls.cpp
    checks/verify_memory.cpp
    checks/verify_values.cpp
    code_shape.cpp
    errors.cpp
    instruction.cpp
    method_body.cpp
    module.cpp
    names.cpp
    opcodes.cpp
    operand_types.cpp
    references.cpp
    regions.cpp
    rewriter.cpp
    serialization.cpp
    stack_typing.cpp
    stand_ins.cpp
    unicode.cpp
    verifier.cpp)

cilfuzz_test(cil
  SOURCES tests/model_test.cpp tests/serialization_test.cpp tests/snippets.cpp tests/stand_ins_test.cpp
          tests/validity_test.cpp tests/verifiability_test.cpp
  LIBRARIES cilfuzz_cil cilfuzz_ilasm)
