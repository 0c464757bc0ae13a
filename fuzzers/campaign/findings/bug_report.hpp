// A finding as Markdown, for the issue tracker of the runtime that has the bug.
#pragma once

#include <string>
#include <string_view>

#include "fuzzers/campaign/findings/finding.hpp"

namespace cilfuzz::campaign {

/// `replay` is the command for one of cilfuzz's own engines. An outside runtime gets one that needs no
/// cilfuzz.
std::string bug_report(const Finding& finding, std::string_view replay);

/// The output around one of its lines, and how the run ended.
std::string excerpt_of(const verdict::Observation& run, size_t first_line);

}  // namespace cilfuzz::campaign
