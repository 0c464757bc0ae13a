#include <cmath>

#include <fmt/core.h>

#include "fuzzers/report/report.hpp"
#include "reference-runtime/formats/files.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::report {
namespace {

using store::Result;

constexpr std::pair<std::string_view, std::string (*)(const Results&)> kFiles[] = {
    {kPageFile, html}, {"junit.xml", junit}, {"summary.md", job_summary}};

}  // namespace

Result Results::result() const {
  if (!findings.empty() || !total.unreadable.empty()) return Result::Failed;
  // `triage` runs no campaign.
  if (campaigns.empty()) return total.pending.empty() ? Result::Passed : Result::Unproven;
  // One shard that tested nothing is not made up for by the others.
  const auto is_unproven = [](const store::Checkpoint& it) { return !it.summary.shortcomings().empty(); };
  return std::any_of(campaigns.begin(), campaigns.end(), is_unproven) ? Result::Unproven : total.result();
}

std::string Results::headline() const {
  const std::string extent = campaigns.empty() ? "" : " in " + counted(total.programs, "program");
  if (result() == Result::Failed)
    return counted(findings.size() + total.unreadable.size(), "new finding") + extent;
  return (result() == Result::Passed ? "No new findings" : "Inconclusive, with no new findings") + extent;
}

std::vector<std::string> Results::caveats() const {
  std::vector<std::string> sentences;
  if (!total.unreadable.empty())
    sentences.push_back(counted(total.unreadable.size(), "finding") + " cannot be read.");
  if (!total.pending.empty())
    sentences.push_back("The folder pending holds " + counted(total.pending.size(), "program") +
                        " without a verdict.");
  for (const store::Checkpoint& it : campaigns) {
    for (const std::string& sentence : it.summary.shortcomings())
      sentences.push_back(campaigns.size() > 1 ? fmt::format("{}: {}", it.name(), sentence) : sentence);
  }
  return sentences;
}

std::vector<std::pair<std::string, std::string>> Results::figures() const {
  if (campaigns.empty()) return {};
  const store::Coverage& coverage = total.coverage;
  const auto generated = static_cast<double>(coverage.generated);
  const double rate = generated / std::max(total.cpu_time.count(), 0.001);
  std::vector<std::pair<std::string, std::string>> all{
      {"Programs", with_commas(total.programs)},
      {"Failing", with_commas(total.failing)},
      {"Inconclusive", with_commas(total.inconclusive)},
      {"CPU time", duration(total.cpu_time.count())},
      {"IL per CPU-second", with_commas(static_cast<uint64_t>(rate))},
      {"IL executed",
       fmt::format("{:.0f}%", 100 * static_cast<double>(coverage.executed) / std::max(generated, 1.0))},
      {"Opcodes", fmt::format("{} of {}", coverage.opcodes.count(), cil::kOpcodeCount)}};
  if (!coverage.library.classes.empty())
    all.emplace_back("Library methods", with_commas(coverage.library.methods.size()));
  if (total.blocks_reached() > 0) all.emplace_back("Blocks reached", with_commas(total.blocks_reached()));
  if (!total.baseline.empty())
    all.insert(all.begin() + 2,
               {{"Old failures", with_commas(total.old_failures)}, {"Fixed", with_commas(total.fixed)}});
  return all;
}

Results gather(const std::string& folder) {
  store::Holdings holdings(folder);
  Results results{holdings.total(), std::move(holdings.campaigns)};
  for (const store::Bucket& bucket : results.total.buckets) {
    try {
      if (!bucket.is_known) results.findings.push_back({bucket, bucket.read_finding()});
    } catch (const BadInput& error) {
      results.total.unreadable.emplace_back(error.what());
    }
  }
  return results;
}

void write_into(const std::filesystem::path& folder, const Results& results) {
  for (const auto& [name, make] : kFiles) formats::write_file_atomically(folder / name, make(results));
}

void remove_from(const std::filesystem::path& folder) {
  std::error_code absent;
  for (const auto& file : kFiles) std::filesystem::remove(folder / file.first, absent);
}

std::string duration(double seconds) {
  const auto shown = [](double value, std::string_view unit) {
    return fmt::format("{:g} {}", value < 10 ? std::round(value * 10) / 10 : std::round(value), unit);
  };
  return seconds < 120    ? shown(seconds, "s")
         : seconds < 7200 ? shown(seconds / 60, "min")
                          : shown(seconds / 3600, "h");
}

}  // namespace cilfuzz::report
