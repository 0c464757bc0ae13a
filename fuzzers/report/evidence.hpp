// The parts of a finding that every form of report shows, as plain text.
#pragma once

#include <string>
#include <vector>

#include "fuzzers/triage/triage.hpp"

namespace cilfuzz::report {

/// A text that is longer was not reduced, and nobody will read it on a page.
std::string shortened(std::string text);

// The output around the line at which the runs part, and how each ended.
std::string expected_of(const triage::Finding& finding);
std::string actual_of(const triage::Finding& finding);

/// Sentences that say why the expected result is the right one.
std::vector<std::string> authority_of(const triage::Finding& finding);

/// "the pass cse, in Program::M1", with the name that the repro gives to the method.
std::string blame_of(const triage::Finding& finding);

/// What the experiments have shown.
struct Fact {
  std::string_view label;
  std::vector<std::string> items;  ///< At least one.
};
std::vector<Fact> facts_of(const triage::Finding& finding);

/// In a listing in which each method begins with "; Type::Name". It is whole if none is the guilty one.
std::string guilty_code(const triage::Finding& finding, std::string_view listing);
/// That, and then the other methods.
std::string guilty_code_first(const triage::Finding& finding, std::string_view listing);

}  // namespace cilfuzz::report
