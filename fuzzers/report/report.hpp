// A campaign's folder, for a person and for a CI system. Text from programs and runtimes stays text in each
// form.
#pragma once

#include "fuzzers/campaign/holdings.hpp"

namespace cilfuzz::report {

struct Finding {
  campaign::FindingGroup group;
  campaign::Evidence evidence;
  std::string repro;
  std::string code;  ///< What the engine compiles the repro into. Empty if it cannot say.

  std::string title() const { return group.signatures.front().to_string(); }
  /// "the pass cse, in Program::M3"
  std::string blame() const;
  std::string expected() const;
  std::string actual() const;
};

struct Results {
  enum class Verdict : uint8_t { Clean, Unproven, Failing };

  campaign::Summary total;
  std::vector<campaign::StoredCampaign> campaigns;
  std::vector<Finding> findings;  ///< The new ones.

  Verdict verdict() const;
  /// "2 new findings in 1,000 programs"
  std::string headline() const;
  /// Whatever a reader should know before trusting the headline, as sentences.
  std::vector<std::string> caveats() const;
  /// Names and values, which hold no text from outside.
  std::vector<std::pair<std::string, std::string>> figures() const;
};

/// It runs no program. Throws BadInput.
Results gather(const std::string& folder);

std::string html(const Results& results);
std::string junit(const Results& results);
std::string markdown(const Results& results);

/// "90 s", "12 min", "3.5 h"
std::string duration(double seconds);

}  // namespace cilfuzz::report
