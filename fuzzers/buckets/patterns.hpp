// The lines of a .supp file, each of which names signatures that a user does not want to hear of.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "fuzzers/triage/triage.hpp"

namespace cilfuzz::buckets {

inline constexpr std::string_view kSuppressionsExtension = ".supp";

/// Throws BadInput for a pattern that would match anything.
std::vector<std::string> patterns_in(std::string_view content, std::string_view file_name);

/// A pattern may match any part of the text. `*` stands for anything, `^` for the start and `$` for the end.
bool matches(std::string_view pattern, std::string_view text);
/// `in optimizer` stands for any guilty pass. That a program was not reduced is nothing to match.
bool matches(std::string_view pattern, const triage::Signature& signature);

}  // namespace cilfuzz::buckets
