#include "jit/aot/project.hpp"

#include <algorithm>
#include <cctype>

#include <fmt/core.h>

namespace cilfuzz::aot {
namespace {

constexpr std::string_view kCMakeLists = R"(# {mark} To build and run the program:
#
#   cmake -S . -B build && cmake --build build && build/{name}
cmake_minimum_required(VERSION 3.20)
project(translated LANGUAGES CXX)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

find_package(cilfuzz REQUIRED CONFIG HINTS [==[{prefix}]==])

add_executable(program program.cpp corlib.cpp main.cpp)
set_target_properties(program PROPERTIES OUTPUT_NAME {name})
target_link_libraries(program PRIVATE cilfuzz::aot_runtime)
# A fused multiply-add would round differently. Without the second, GCC 12 can give `0.0 - x` the wrong sign of zero.
target_compile_options(program PRIVATE -ffp-contract=off $<$<CXX_COMPILER_ID:GNU>:-frounding-math>)

# The program looks for it beside itself.
configure_file({metadata} {metadata} COPYONLY)
)";

constexpr std::string_view kHeader = R"(// {} What the functions in program.cpp and corlib.cpp share.
#pragma once

#include "jit/aot/support/support.hpp"

using namespace cilfuzz::aot::support;

{})";

constexpr std::string_view kFunctions = R"(// {} {}
#include "program.hpp"
{})";

constexpr std::string_view kMain = R"(// {} What the runtime needs to know of this program.
#include "jit/aot/runtime/main.hpp"
#include "program.hpp"
{}
int main(int argc, char** argv) {{ return cilfuzz::aot::run_main(unit, argc, argv); }}
)";

}  // namespace

std::string program_name(std::string_view name) {
  std::string safe(name);
  std::replace_if(
      safe.begin(), safe.end(), [](unsigned char c) { return std::isalnum(c) == 0 && c != '-'; }, '_');
  // Make and Ninja have targets of these names.
  constexpr std::string_view kTaken[] = {"",     "all",     "clean",    "depend",    "help",
                                         "test", "install", "Makefile", "CMakeFiles"};
  const bool is_taken =
      safe.starts_with('-') || std::find(std::begin(kTaken), std::end(kTaken), safe) != std::end(kTaken);
  return is_taken ? "program" : safe;
}

std::vector<File> project_files(const Translation& translation, std::string_view name,
                                std::string_view prefix) {
  return {
      {"CMakeLists.txt",
       fmt::format(kCMakeLists, fmt::arg("mark", kGeneratedMark), fmt::arg("name", program_name(name)),
                   fmt::arg("prefix", prefix), fmt::arg("metadata", formats::kMetadataFileName))},
      {"program.hpp", fmt::format(kHeader, kGeneratedMark, translation.declarations)},
      {"program.cpp",
       fmt::format(kFunctions, kGeneratedMark, "The methods of the program.", translation.program)},
      {"corlib.cpp",
       fmt::format(kFunctions, kGeneratedMark, "The methods of the core library, and the runtime's wrappers.",
                   translation.core_library)},
      {"main.cpp", fmt::format(kMain, kGeneratedMark, translation.unit)},
      {std::string(formats::kMetadataFileName), translation.metadata},
  };
}

}  // namespace cilfuzz::aot
