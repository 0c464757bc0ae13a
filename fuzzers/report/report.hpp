// Report. One finding goes in, and the text for a runtime's tracker comes out. Or an output folder goes in,
// and out come a page for a person and files for a CI system. Nothing here runs a program, and text from
// programs and runtimes stays text in each form.
#pragma once

#include <filesystem>

#include "fuzzers/probe/probe.hpp"
#include "fuzzers/store/store.hpp"

namespace cilfuzz::report {

/// Markdown. It names no path of this machine, unless the engine's own command does.
std::string bug_report(const triage::Finding& finding);

struct Entry {
  store::Bucket bucket;
  triage::Finding finding;
};

struct Results {
  store::Summary total;
  std::vector<store::StoredCampaign> campaigns;
  std::vector<Entry> findings;  ///< The new ones that can be read.

  store::Result result() const;
  /// "2 new findings in 1,000 programs"
  std::string headline() const;
  /// Whatever a reader should know before trusting the headline, as sentences.
  std::vector<std::string> caveats() const;
  /// Names and values, which hold no text from outside.
  std::vector<std::pair<std::string, std::string>> figures() const;
};

/// Throws BadInput.
Results gather(const std::string& folder);

std::string html(const Results& results);
std::string junit(const Results& results);
std::string job_summary(const Results& results);

inline constexpr std::string_view kPageFile = "report.html";
/// Writes those three into a folder. Throws BadInput.
void write_into(const std::filesystem::path& folder, const Results& results);
/// For a command that is about to make them untrue.
void remove_from(const std::filesystem::path& folder);

// What a probe found. The first is Markdown, and lists only what does not work.
std::string conformance_text(const probe::Conformance& conformance);
std::string conformance_html(const probe::Conformance& conformance, std::string_view runtime);

/// "90 s", "12 min", "3.5 h"
std::string duration(double seconds);

}  // namespace cilfuzz::report
