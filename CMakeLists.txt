cmake_minimum_required(VERSION 3.25)
project(cilfuzz VERSION 0.1.0 DESCRIPTION "A differential fuzzer for CIL compilers" LANGUAGES CXX)

include(CMakeDependentOption)
option(CILFUZZ_JIT "Build the JIT and the cilfuzz command, which need Unicorn and Zydis" ${PROJECT_IS_TOP_LEVEL})
cmake_dependent_option(CILFUZZ_TESTS "Build the tests and benchmarks" ${PROJECT_IS_TOP_LEVEL} CILFUZZ_JIT OFF)
option(CILFUZZ_WERROR "Treat warnings as errors" OFF)
option(CILFUZZ_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(CILFUZZ_FUZZ_TARGETS "Define the libFuzzer and AFL++ targets, which need clang" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # With a base directory, every checkout on a machine shares one set of objects. Depend mode spares each miss a
  # second run of the preprocessor.
  set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1 CCACHE_DEPEND=1 ${CCACHE})
endif()

# Fused multiply-add would round differently from the code that the oracle judges.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -ffp-contract=off)
if(CILFUZZ_WERROR)
  add_compile_options(-Werror)
endif()
if(CILFUZZ_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=undefined -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
else()
  # The libraries also go into a shared object, for AFL++. Nothing replaces their functions there.
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
  add_compile_options(-fno-semantic-interposition)
endif()

include(GNUInstallDirs)
find_package(fmt REQUIRED)
if(CILFUZZ_TESTS)
  find_package(GTest REQUIRED)
  find_package(rapidcheck REQUIRED)
  include(GoogleTest)
  enable_testing()
endif()

# cilfuzz_library(NAME [INTERNAL] SOURCES file... [PUBLIC library...] [PRIVATE library...] [HEADERS library...])
# defines cilfuzz_NAME, which other projects know as cilfuzz::NAME unless it is INTERNAL. HEADERS are header-only
# libraries, which those projects then need not have.
function(cilfuzz_library name)
  cmake_parse_arguments(arg "INTERNAL" "" "SOURCES;PUBLIC;PRIVATE;HEADERS" ${ARGN})
  foreach(library IN LISTS arg_PUBLIC arg_PRIVATE)
    if(library MATCHES "^cilfuzz_" AND NOT TARGET ${library})
      message(FATAL_ERROR "cilfuzz_${name} links ${library}, which comes after it: dependencies point one way")
    endif()
  endforeach()
  set(target cilfuzz_${name})
  add_library(${target} STATIC ${arg_SOURCES})
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/cilfuzz>)
  target_link_libraries(${target} PUBLIC ${arg_PUBLIC} PRIVATE fmt::fmt ${arg_PRIVATE})
  foreach(library IN LISTS arg_HEADERS)
    target_include_directories(${target} SYSTEM PRIVATE $<TARGET_PROPERTY:${library},INTERFACE_INCLUDE_DIRECTORIES>)
  endforeach()
  if(CILFUZZ_SANITIZE)
    target_link_options(${target} INTERFACE -fsanitize=address,undefined)
  endif()
  if(NOT arg_INTERNAL)
    add_library(cilfuzz::${name} ALIAS ${target})
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
    install(TARGETS ${target} EXPORT cilfuzz)
  endif()
endfunction()

# cilfuzz_embed(FILE HEADER FUNCTION [SOURCE NAME]) writes embedded.cpp, or NAME, in the current build folder. That defines a
# function, which the header declares, to return the file's content.
function(cilfuzz_embed file header function)
  cmake_parse_arguments(arg "" "SOURCE" "" SOURCE embedded.cpp ${ARGN})
  set(output ${CMAKE_CURRENT_BINARY_DIR}/${arg_SOURCE})
  set(script ${PROJECT_SOURCE_DIR}/ci/embed.cmake)
  add_custom_command(OUTPUT ${output} DEPENDS ${file} ${script} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DINPUT=${file} -DOUTPUT=${output} -DHEADER=${header} -DFUNCTION=${function} -P ${script})
endfunction()

# cilfuzz_test(NAME SOURCES file... LIBRARIES library...) defines the GoogleTest program NAME_test.
function(cilfuzz_test name)
  if(NOT CILFUZZ_TESTS)
    return()
  endif()
  cmake_parse_arguments(arg "" "" "SOURCES;LIBRARIES" ${ARGN})
  add_executable(${name}_test ${arg_SOURCES})
  # Tests spend their time in the libraries, so optimising the tests themselves only slows the build.
  target_compile_options(${name}_test PRIVATE -O0)
  target_link_libraries(${name}_test PRIVATE ${arg_LIBRARIES} fmt::fmt GTest::gmock GTest::gtest_main)
  set_target_properties(${name}_test PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  gtest_discover_tests(${name}_test TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} PROPERTIES TIMEOUT 600)
endfunction()

add_subdirectory(reference-runtime)
add_subdirectory(jit)
add_subdirectory(oracles)
add_subdirectory(fuzzers)
add_subdirectory(corpus)
if(CILFUZZ_TESTS)
  add_subdirectory(docs/example-engine)
  add_subdirectory(ci/mutants.d)
  add_custom_target(layers ALL COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${PROJECT_SOURCE_DIR}/ci/layers.cmake
                    COMMENT "Checking the direction of each #include" VERBATIM)
endif()

include(ci/package.cmake)
