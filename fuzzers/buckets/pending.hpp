// A program whose failure has not been put down to a bug. Its first lines say what it failed on, since a
// campaign may have added options to the engine that the failure needs.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "fuzzers/triage/triage.hpp"

namespace cilfuzz::buckets {

/// What goes before the text of the program that has these failures.
std::string pending_heading(std::span<const triage::Failure> failures);

/// Each engine's name, with only the options that were added. Empty for any other file.
std::vector<verdict::EngineSpec> pending_on(const std::string& path);

}  // namespace cilfuzz::buckets
