// Verdicts in words, for people and for their patterns. Nothing reads these back.
#pragma once

#include <string>

#include "oracles/compare/verdict.hpp"

namespace cilfuzz::compare {

// These take a verdict with a difference.

/// Where the runs part and how each ended, in indented lines.
std::string explain(const Verdict& verdict, const Reference& reference);

/// Without numbers or the names of methods: "another number", "killed by SIGSEGV in stage emit of METHOD".
std::string describe_symptom(const Verdict& verdict, const Reference& reference);

/// "jit wrong-output: another number". It leaves out the engine's options and version.
std::string summarize(const Verdict& verdict, const Reference& reference);

/// Of a run that broke: its reason, without numbers or the names of methods.
std::string describe_breakage(const Observation& run);

}  // namespace cilfuzz::compare
