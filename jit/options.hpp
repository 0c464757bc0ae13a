// What follows the colon in the engine name `jit:OPTION,...`.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace cilfuzz::jit {

struct Fault;

/// None of these applies to the core library's code.
struct Options {
  bool optimize = true;                      ///< `O0` switches every optional pass off.
  std::vector<std::string> disabled_passes;  ///< `-PASS`
  std::vector<const Fault*> faults;          ///< `fault/NAME`
};

/// Takes the options one by one, without their commas. Throws BadInput, with what would be accepted.
Options parse_options(std::span<const std::string> words);

}  // namespace cilfuzz::jit
