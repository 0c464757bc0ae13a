// The text of finding.json. An edit keeps the keys that a user has added.
#pragma once

#include <string>
#include <string_view>

#include "fuzzers/campaign/findings/finding.hpp"

namespace cilfuzz::campaign {

/// `generate` is empty if the program was not generated.
std::string to_json(const Finding& finding, const std::string& id, std::string_view replay,
                    std::string_view generate);
/// All but the folder. Throws BadInput as "FILE: cause".
Record record_in(std::string_view content, std::string_view file_name);

/// Throws as record_in() does.
Evidence evidence_in(std::string_view content, std::string_view file_name);

// These take text that record_in() accepts.
/// Adds the signatures and counts of the document that this one replaces. A source that both have counts
/// once.
std::string with_history_of(std::string_view content, std::string_view earlier);
/// Adds a signature, and one program from a source that has none yet.
std::string with_sighting(std::string_view content, const triage::Signature& signature,
                          const std::string& source);
std::string moved_to(std::string_view content, const std::string& id, std::string_view replay);
std::string with_count(std::string_view content, const std::string& source, uint64_t programs);

}  // namespace cilfuzz::campaign
