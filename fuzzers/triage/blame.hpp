// Finds which optimisations a failure needs, and in which method.
#pragma once

#include <string>
#include <vector>

#include "fuzzers/reducer/reducer.hpp"

namespace cilfuzz::triage {

/// As Signature::passes. With none, the fault is in a stage that always runs.
std::vector<std::string> needed_passes(reducer::EngineTester& tester, const verdict::Runtime& engine,
                                       const cil::Module& program);

/// Those that the engine's options choose, and without which the program passes.
std::vector<verdict::Mode> needed_modes(reducer::EngineTester& tester, const verdict::Runtime& engine,
                                        const cil::Module& program);

/// The methods that must be optimised for the program to fail, found by marking the others `nooptimization`.
/// If none must, it is the one that does the most besides calling others.
std::vector<std::string> guilty_methods(reducer::EngineTester& tester, const verdict::EngineSpec& engine,
                                        const cil::Module& program);

/// Gives each of those a body that does nothing, unless it is the entry point. Returns whether any changed.
bool empty_methods(cil::Module& program, std::span<const std::string> names);

}  // namespace cilfuzz::triage
