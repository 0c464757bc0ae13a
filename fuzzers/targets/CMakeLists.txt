cilfuzz_library(checks INTERNAL
  SOURCES checks/block_feedback.cpp checks/differential.cpp checks/loader.cpp checks/readers.cpp checks/tally.cpp
  PUBLIC cilfuzz_blocks cilfuzz_compare cilfuzz_jit_engine
  PRIVATE cilfuzz_generator)

cilfuzz_test(targets SOURCES tests/checks_test.cpp LIBRARIES cilfuzz_checks cilfuzz_generator cilfuzz_jit_engine)
if(CILFUZZ_TESTS)
  add_executable(scaling_benchmark tests/scaling_benchmark.cpp)
  target_link_libraries(scaling_benchmark PRIVATE cilfuzz_checks cilfuzz_jit_engine cilfuzz_generator fmt::fmt)
  set_target_properties(scaling_benchmark PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
endif()

# Every build compiles the entry points, so that they cannot go stale.
foreach(entry IN ITEMS afl assembly differential ilasm libfuzzer loader metadata)
  add_library(cilfuzz_entry_${entry} OBJECT ${entry}.cpp)
  target_link_libraries(cilfuzz_entry_${entry} PUBLIC cilfuzz_checks)
endforeach()
target_link_libraries(cilfuzz_entry_libfuzzer PUBLIC cilfuzz_mutator)

# afl-fuzz loads this into its own process, which has no sanitizer.
if(NOT CILFUZZ_SANITIZE AND NOT CILFUZZ_FUZZING_ENGINE)
  add_library(cilfuzz-afl-mutator MODULE afl_mutator.cpp)
  target_link_libraries(cilfuzz-afl-mutator PRIVATE cilfuzz_mutator)
  set_target_properties(cilfuzz-afl-mutator PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
endif()

find_package(mimalloc QUIET)

# fuzz_target(NAME library...) defines the program fuzz-NAME.
function(fuzz_target name)
  add_executable(fuzz-${name} EXCLUDE_FROM_ALL)
  target_link_libraries(fuzz-${name} PRIVATE ${ARGN} cilfuzz_jit_engine)
  if(mimalloc_FOUND AND NOT CILFUZZ_SANITIZE AND NOT CILFUZZ_FUZZING_ENGINE)
    target_link_libraries(fuzz-${name} PRIVATE mimalloc)
  endif()
endfunction()

# For ci/oss-fuzz-build, whose caller chooses the instrumentation.
if(CILFUZZ_FUZZING_ENGINE)
  separate_arguments(engine UNIX_COMMAND "${CILFUZZ_FUZZING_ENGINE}")
  fuzz_target(differential cilfuzz_entry_differential cilfuzz_entry_libfuzzer ${engine})
  foreach(entry IN ITEMS assembly ilasm loader metadata)
    fuzz_target(${entry} cilfuzz_entry_${entry} ${engine})
  endforeach()
  return()
endif()

if(NOT CILFUZZ_FUZZ_TARGETS)
  return()
endif()
if(NOT CMAKE_CXX_COMPILER_ID STREQUAL Clang)
  message(FATAL_ERROR "CILFUZZ_FUZZ_TARGETS needs clang; use the preset 'sanitizers' or 'fuzzers'")
endif()

# traced(NAME LIBRARIES library... OPTIONS option...) compiles some libraries again, with instrumentation, as
# cilfuzz_NAME. The linker prefers these objects to those of the plain libraries, so that one build tree gives each
# target the feedback that suits it.
function(traced name)
  cmake_parse_arguments(arg "" "" "LIBRARIES;OPTIONS" ${ARGN})
  add_library(cilfuzz_${name} OBJECT EXCLUDE_FROM_ALL)
  target_compile_options(cilfuzz_${name} PRIVATE ${arg_OPTIONS})
  foreach(library IN LISTS arg_LIBRARIES)
    get_target_property(folder cilfuzz_${library} SOURCE_DIR)
    get_target_property(sources cilfuzz_${library} SOURCES)
    list(FILTER sources EXCLUDE REGEX "^faults/")
    foreach(source IN LISTS sources)
      cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY ${folder})
      target_sources(cilfuzz_${name} PRIVATE ${source})
    endforeach()
    target_link_libraries(cilfuzz_${name} PRIVATE cilfuzz_${library} $<TARGET_PROPERTY:cilfuzz_${library},LINK_LIBRARIES>)
  endforeach()
endfunction()

set(counters -fsanitize-coverage=inline-8bit-counters,pc-table)
set(comparisons ${counters} -fsanitize-coverage=trace-cmp)
file(RELATIVE_PATH list ${PROJECT_BINARY_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
set(selection -fsanitize-coverage-allowlist=${list}/traced.txt -fsanitize-coverage-ignorelist=${list}/untraced.txt)
# Neither Ninja nor ccache knows that the compiler reads those lists, so their hashes go on its command line.
foreach(name traced untraced)
  file(MD5 ${CMAKE_CURRENT_SOURCE_DIR}/${name}.txt hash)
  list(APPEND selection -DCILFUZZ_HASH_OF_${name}=${hash})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${name}.txt)
endforeach()

traced(ilasm_traced LIBRARIES ilasm OPTIONS ${comparisons})
traced(assembly_traced LIBRARIES assembly OPTIONS ${comparisons})
traced(metadata_traced LIBRARIES metadata OPTIONS ${comparisons})
traced(cil_traced LIBRARIES cil OPTIONS ${counters})
# These two take minutes to compile, and their counters harm no other program, so libFuzzer gets no copy of them.
target_compile_options(cilfuzz_vm PRIVATE ${counters} ${selection})
target_compile_options(cilfuzz_jit PRIVATE ${counters} ${selection})

fuzz_target(libfuzzer cilfuzz_entry_differential cilfuzz_entry_libfuzzer -fsanitize=fuzzer)
fuzz_target(ilasm cilfuzz_entry_ilasm cilfuzz_ilasm_traced -fsanitize=fuzzer)
fuzz_target(assembly cilfuzz_entry_assembly cilfuzz_assembly_traced -fsanitize=fuzzer)
fuzz_target(metadata cilfuzz_entry_metadata cilfuzz_metadata_traced -fsanitize=fuzzer)
fuzz_target(loader cilfuzz_entry_loader cilfuzz_cil_traced -fsanitize=fuzzer)

# AFL++ takes clang's own guards, so it needs its runtime and its persistent driver, but not its compiler.
find_path(AFL_FOLDER libAFLDriver.a PATHS ENV AFL_PATH /usr/lib/afl /usr/local/lib/afl)
if(AFL_FOLDER)
  traced(guarded LIBRARIES jit vm OPTIONS -fsanitize-coverage=trace-pc-guard ${selection})
  fuzz_target(afl cilfuzz_entry_differential cilfuzz_entry_afl cilfuzz_guarded ${AFL_FOLDER}/libAFLDriver.a ${AFL_FOLDER}/afl-compiler-rt.o)
endif()

# The command, counting the JIT's lines for ci/coverage. Relocation lets a worker count straight into the file, so
# nothing is lost when it is killed.
traced(jit_counted LIBRARIES jit OPTIONS -fprofile-instr-generate -fcoverage-mapping -mllvm -runtime-counter-relocation -fno-sanitize=all)
add_executable(cilfuzz-counted EXCLUDE_FROM_ALL ../cli/main.cpp)
target_link_libraries(cilfuzz-counted PRIVATE cilfuzz_jit_counted cilfuzz_jit_commands fmt::fmt -fprofile-instr-generate)
