cilfuzz_library(ilasm
  SOURCES
    keywords.cpp
    print/code.cpp
    print/blobs.cpp
    print/printer.cpp
    print/references.cpp
    print/spelling.cpp
    print/try_blocks.cpp
    read/attributes.cpp
    read/code_builder.cpp
    read/core_value_types.cpp
    read/cursor.cpp
    read/declarations.cpp
    read/encoding.cpp
    read/fix_ups.cpp
    read/instructions.cpp
    read/lexer.cpp
    read/literals.cpp
    read/manifest.cpp
    read/marshalling.cpp
    read/methods.cpp
    read/preprocessor.cpp
    read/reader.cpp
    read/token.cpp
    read/type_names.cpp
    read/types.cpp
  PUBLIC cilfuzz_cil)

add_subdirectory(tests/random_module)
cilfuzz_test(ilasm
  SOURCES tests/printer_test.cpp tests/reader_test.cpp
  LIBRARIES cilfuzz_assembly cilfuzz_ilasm cilfuzz_random_module rapidcheck)
