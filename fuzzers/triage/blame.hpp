// Finds which optimisations a failure needs, and in which method.
#pragma once

#include <string>
#include <vector>

#include "fuzzers/reducer/engine_tester.hpp"

namespace cilfuzz::triage {

/// The passes that must stay on for the program to fail as the tester's original does, in the order in which
/// they run. The last is the guilty one, and those before it prepare its input. With none, the fault is in a
/// stage that always runs.
std::vector<std::string> needed_passes(reducer::EngineTester& tester, const verdict::EngineSpec& engine,
                                       const std::string& text);

/// The engine with every other pass off.
verdict::EngineSpec with_only(verdict::EngineSpec engine, const std::vector<std::string>& passes);

/// The method that must be optimised for the program to fail, found by marking the others `nooptimization`;
/// or nothing.
std::string optimized_method(reducer::EngineTester& tester, const verdict::EngineSpec& engine,
                             const cil::Module& program);

/// Where no pass is to blame: of a program that has been reduced without merging its methods, the one that
/// does the most besides calling others.
std::string busiest_method(const cil::Module& program);

}  // namespace cilfuzz::triage
