# A fuzzer for a runtime that is a C++ library. It uses an installed cilfuzz, or else builds the one at CILFUZZ_GIT_URL.
cmake_minimum_required(VERSION 3.25)
project(example-fuzzer LANGUAGES CXX)

if(CILFUZZ_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(cilfuzz GIT_REPOSITORY ${CILFUZZ_GIT_URL} GIT_TAG origin/HEAD)
  FetchContent_MakeAvailable(cilfuzz)
elseif(NOT TARGET cilfuzz::cli)
  find_package(cilfuzz 0.1 REQUIRED)
endif()

add_executable(example-fuzzer main.cpp)
target_link_libraries(example-fuzzer PRIVATE cilfuzz::cli)
