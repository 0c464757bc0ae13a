#include <cmath>

#include <fmt/core.h>

#include "fuzzers/campaign/findings/bug_report.hpp"
#include "fuzzers/campaign/json/finding.hpp"
#include "fuzzers/report/report.hpp"
#include "oracles/verdict/registry.hpp"
#include "oracles/verdict/text.hpp"
#include "oracles/verdict/worker.hpp"
#include "reference-runtime/formats/files.hpp"

namespace cilfuzz::report {
namespace {

namespace fs = std::filesystem;
using verdict::counted;
using verdict::with_commas;

/// A repro that is longer was not reduced, and nobody will read it on a page.
constexpr size_t kLongestText = size_t{32} << 10;

std::string shortened(std::string text) {
  if (text.size() <= kLongestText) return text;
  const size_t line_end = text.rfind('\n', kLongestText);
  text.resize(line_end != std::string::npos ? line_end : kLongestText);
  return text + "\n...\n";
}

/// In a worker, since the finding may be that the compiler crashes.
std::string code_for(const std::string& engine, const std::string& repro) {
  verdict::Worker worker([&](std::string_view /*request*/, verdict::Breadcrumb& breadcrumb) -> std::string {
    breadcrumb.begin_run(0, verdict::Seconds(2));
    try {
      const verdict::EngineSpec spec = verdict::EngineSpec::parse(engine);
      const auto show_code = type_of(spec).show_code;
      return show_code != nullptr ? show_code(spec, formats::read_module(repro, campaign::kReproFileName))
                                  : "";
    } catch (const std::exception&) {
      return {};
    }
  });
  const verdict::Reply reply = worker.ask({});
  return std::holds_alternative<std::string>(reply) ? std::get<std::string>(reply) : "";
}

Finding read_finding(const campaign::FindingGroup& group) {
  const std::string path = fs::path(group.folder) / campaign::kFindingFileName;
  const std::string repro = formats::read_file(fs::path(group.folder) / campaign::kReproFileName);
  return {group, campaign::evidence_in(formats::read_file(path), path), shortened(repro),
          repro.size() <= kLongestText ? shortened(code_for(group.engine, repro)) : ""};
}

}  // namespace

std::string Finding::blame() const {
  const std::string pass = group.signatures.front().guilty_pass();
  return (pass.empty() ? "no one pass" : "the pass " + pass) +
         (group.method.empty() ? "" : ", in " + group.method);
}

std::string Finding::expected() const {
  return shortened(campaign::excerpt_of(evidence.expected, evidence.first_line));
}
std::string Finding::actual() const {
  return shortened(campaign::excerpt_of(evidence.actual, evidence.first_line));
}

Results::Verdict Results::verdict() const {
  if (!findings.empty()) return Verdict::Failing;
  const bool proved_nothing = !campaigns.empty() && total.inconclusive == total.programs;
  return proved_nothing || !total.pending.empty() ? Verdict::Unproven : Verdict::Clean;
}

std::string Results::headline() const {
  const std::string extent = campaigns.empty() ? "" : " in " + counted(total.programs, "program");
  if (verdict() == Verdict::Failing) return counted(findings.size(), "new finding") + extent;
  return (verdict() == Verdict::Clean ? "No new findings" : "Inconclusive, with no new findings") + extent;
}

std::vector<std::string> Results::caveats() const {
  std::vector<std::string> sentences;
  if (total.interrupted)
    sentences.emplace_back("A campaign is still running, or was stopped before its end.");
  if (!total.pending.empty())
    sentences.push_back(counted(total.pending.size(), "failing program") + " in pending/ had no triage.");
  if (total.unattributed > 0)
    sentences.push_back(counted(total.unattributed, "failure") +
                        " resembled other bugs, and had no reduction.");
  return sentences;
}

std::vector<std::pair<std::string, std::string>> Results::figures() const {
  if (campaigns.empty()) return {};
  const campaign::Coverage& coverage = total.coverage;
  const auto generated = static_cast<double>(coverage.generated);
  const double rate = generated / std::max(total.cpu_time.count(), 0.001);
  return {{"Programs", with_commas(total.programs)},
          {"Failing", with_commas(total.failing)},
          {"Inconclusive", with_commas(total.inconclusive)},
          {"CPU time", duration(total.cpu_time.count())},
          {"IL per CPU-second", with_commas(static_cast<uint64_t>(rate))},
          {"IL executed",
           fmt::format("{:.0f}%", 100 * static_cast<double>(coverage.executed) / std::max(generated, 1.0))},
          {"Opcodes", fmt::format("{} of {}", coverage.opcodes.count(), cil::kOpcodeCount)}};
}

Results gather(const std::string& folder) {
  campaign::Holdings holdings(folder);
  Results results{holdings.total(), std::move(holdings.campaigns)};
  for (const campaign::FindingGroup& group : results.total.groups) {
    if (!group.is_known) results.findings.push_back(read_finding(group));
  }
  return results;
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
