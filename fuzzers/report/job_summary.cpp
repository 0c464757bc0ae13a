// Short enough for a CI job's summary, which GitHub limits to 1 MiB.
#include <fmt/core.h>

#include "fuzzers/report/evidence.hpp"
#include "fuzzers/report/markdown.hpp"
#include "fuzzers/report/report.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::report {
namespace {

using markdown::block;
using markdown::code;

/// Past this, a finding gets only its heading.
constexpr size_t kRoomForDetails = size_t{256} << 10;

std::string figures_of(const Results& results) {
  std::string names;
  std::string rule;
  std::string values;
  for (const auto& [name, value] : results.figures()) {
    names += fmt::format("| {} ", name);
    rule += "|---";
    values += fmt::format("| {} ", value);
  }
  return names.empty() ? "" : fmt::format("\n{}|\n{}|\n{}|\n", names, rule, values);
}

std::string details_of(const Entry& it) {
  return fmt::format(
      "\n<details><summary>Results and "
      "repro</summary>\n\nExpected:\n\n{}\nActual:\n\n{}\n{}\n{}\n</details>\n",
      block("", expected_of(it.finding)), block("", actual_of(it.finding)),
      block("cil", shortened(it.finding.repro.text)), block("sh", it.bucket.replay));
}

}  // namespace

std::string job_summary(const Results& results) {
  std::string text = fmt::format("## cilfuzz: {}\n", results.headline());
  for (size_t i = 0; i < results.total.engines.size(); ++i)
    text +=
        fmt::format("\nEngine {}, {}.\n", code(results.total.engines[i]), code(results.total.versions[i]));
  for (const std::string& caveat : results.caveats()) text += "\n" + caveat + "\n";
  for (const std::string& message : results.total.unreadable) text += "\n- " + code(message) + "\n";
  text += figures_of(results);
  for (const Entry& it : results.findings) {
    text += fmt::format("\n### {}\n\nSaved as {}: {}, reduced to {}. Blame: {}.\n",
                        markdown::text(it.bucket.title), code(it.bucket.id),
                        counted(it.bucket.programs, "program"),
                        counted(it.bucket.instructions, "instruction"), code(blame_of(it.finding)));
    if (text.size() < kRoomForDetails) text += details_of(it);
  }
  std::string known;
  for (const store::Bucket& bucket : results.total.buckets) {
    if (bucket.is_known)
      known += fmt::format("- {}: {}\n", code(bucket.id), counted(bucket.programs, "program"));
  }
  if (!known.empty()) text += "\n### Known findings\n\n" + known;
  if (!results.total.unused_patterns.empty()) text += "\n### Patterns that matched nothing\n\n";
  for (const std::string& pattern : results.total.unused_patterns) text += "- " + code(pattern) + "\n";
  return text;
}

}  // namespace cilfuzz::report
