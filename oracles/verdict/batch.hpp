// Many programs as one. It asks no more of a runtime than `call` and Console.WriteLine(int64).
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "oracles/external/process.hpp"
#include "reference-runtime/cil/module.hpp"

namespace cilfuzz::verdict {

/// Whether it has an entry point, and nothing that belongs to a module as a whole, such as global methods or
/// mapped data.
bool can_merge(const cil::Module& program);

/// Gives the types of each a prefix. The entry point runs each program in turn, and after each prints a
/// marker and its exit code. An unhandled exception ends them all; or with `catches`, it gives its program
/// the exit code 1.
cil::Module merge(std::span<const cil::Module* const> programs, bool catches = false);

/// From what the merged program printed, a completion for each that got to its end.
std::vector<external::Completion> split_output(std::string_view output);

}  // namespace cilfuzz::verdict
