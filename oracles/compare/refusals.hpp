// A runtime that is not finished throws NotImplementedException or NotSupportedException at what it lacks.
// That is a refusal, and no wrong result, even if the program's own handler swallows it.
#pragma once

#include <optional>
#include <string_view>

#include "oracles/verdict/observation.hpp"
#include "reference-runtime/cil/module.hpp"

namespace cilfuzz::compare {

/// The class of the refusal that a failing command complained of, if the program does not end with that.
std::optional<std::string_view> uncaught_refusal(const verdict::Observation& expected,
                                                 const verdict::Observation& actual);

/// The program with code in each handler and filter that prints a number for a refusal. None if it has
/// neither.
std::optional<cil::Module> announcing_refusals(cil::Module program);

/// The class of a refusal that a run of such a program announced more often than it should have.
std::optional<std::string_view> announced_refusal(const verdict::Observation& expected,
                                                  const verdict::Observation& actual);

}  // namespace cilfuzz::compare
