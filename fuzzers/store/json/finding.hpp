// The text of finding.json. An edit keeps the keys that a user has added.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "fuzzers/store/record.hpp"

namespace cilfuzz::store::json {

/// Still without its id and its command. It counts one program, from `source`.
std::string print(const triage::Finding& finding, const ReproFiles& repro, std::string_view generate,
                  const std::string& source);

// These leave out what is in other files, and throw BadInput as "FILE: cause".
Record record_in(std::string_view content, std::string_view file_name);
triage::Finding finding_in(std::string_view content, std::string_view file_name);

// These take text that record_in() accepts.
/// It forgets what it resembled in its old place.
std::string moved_to(std::string_view content, const std::string& id, std::string_view replay);
/// Adds the signatures, the counts and the user's keys of another. A source that both have counts once.
std::string joined(std::string_view content, std::string_view other, std::span<const ReproFiles> repros,
                   const std::vector<std::string>& resembles);
std::string with_count(std::string_view content, const std::string& source, uint64_t programs);
std::string with_resemblance(std::string_view content, const std::string& id);

}  // namespace cilfuzz::store::json
