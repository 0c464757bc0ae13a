# Every .il and .cs file with a .expected beside it is a test. corpus_test.cpp describes them.
if(NOT CILFUZZ_TESTS)
  return()
endif()

find_program(MCS mcs REQUIRED)
find_program(IKDASM ikdasm REQUIRED)

file(GLOB_RECURSE expectations CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.expected)
list(FILTER expectations EXCLUDE REGEX "^bench/")

set(programs "")
foreach(expectation IN LISTS expectations)
  cmake_path(REMOVE_EXTENSION expectation LAST_ONLY OUTPUT_VARIABLE name)
  set(source ${CMAKE_CURRENT_SOURCE_DIR}/${name}.cs)
  if(NOT EXISTS ${source})
    continue()
  endif()
  set(assembly ${CMAKE_CURRENT_BINARY_DIR}/${name}.exe)
  cmake_path(GET assembly PARENT_PATH folder)
  file(MAKE_DIRECTORY ${folder})
  add_custom_command(OUTPUT ${assembly} DEPENDS ${source} COMMENT "Compiling corpus/${name}.cs" VERBATIM
                     COMMAND ${MCS} -optimize+ -unsafe -warn:0 -out:${assembly} ${source})
  list(APPEND programs ${assembly})
  if(name MATCHES "^basics/")
    set(disassembly ${CMAKE_CURRENT_BINARY_DIR}/${name}.ikdasm.il)
    add_custom_command(OUTPUT ${disassembly} DEPENDS ${assembly} COMMENT "Disassembling ${name}.exe" VERBATIM
                       COMMAND ${IKDASM} ${assembly} > ${disassembly})
    list(APPEND programs ${disassembly})
  endif()
endforeach()
add_custom_target(corpus_programs DEPENDS ${programs})

cilfuzz_test(corpus SOURCES corpus_test.cpp faults_test.cpp known_bugs_test.cpp passes_test.cpp x86_mono_test.cpp
             LIBRARIES cilfuzz_aot cilfuzz_buckets cilfuzz_jit_engine)
add_dependencies(corpus_test corpus_programs)
target_compile_definitions(corpus_test PRIVATE
  CORPUS_SOURCES="${CMAKE_CURRENT_SOURCE_DIR}/" CORPUS_BUILT="${CMAKE_CURRENT_BINARY_DIR}/"
  CORPUS_SANITIZED=$<BOOL:${CILFUZZ_SANITIZE}>)
# CTest lists the tests again only when the program is newer than its list.
list(TRANSFORM expectations PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
file(CONFIGURE OUTPUT expectations.txt CONTENT "${expectations}")
set_property(TARGET corpus_test PROPERTY LINK_DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/expectations.txt ${expectations})
