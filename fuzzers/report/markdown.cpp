// Short enough for a CI job's summary, which GitHub limits to 1 MiB.
#include "fuzzers/campaign/markdown.hpp"

#include <fmt/core.h>

#include "fuzzers/report/report.hpp"
#include "fuzzers/report/xml.hpp"
#include "oracles/verdict/text.hpp"

namespace cilfuzz::report {
namespace {

using verdict::counted;

/// Past this, a finding gets only its heading.
constexpr size_t kRoomForDetails = size_t{256} << 10;

std::string code(std::string_view text) { return campaign::markdown::code(printable(text)); }
std::string block(std::string_view language, std::string_view text) {
  return campaign::markdown::block(language, printable(text));
}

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

std::string details_of(const Finding& it) {
  return fmt::format(
      "\n<details><summary>Results and "
      "repro</summary>\n\nExpected:\n\n{}\nActual:\n\n{}\n{}\n{}\n</details>\n",
      block("", it.expected()), block("", it.actual()), block("cil", it.repro), block("sh", it.group.replay));
}

}  // namespace

std::string markdown(const Results& results) {
  std::string text = fmt::format("## cilfuzz: {}\n", results.headline());
  for (size_t i = 0; i < results.total.engines.size(); ++i)
    text +=
        fmt::format("\nEngine {}, {}.\n", code(results.total.engines[i]), code(results.total.versions[i]));
  for (const std::string& caveat : results.caveats()) text += "\n" + caveat + "\n";
  text += figures_of(results);
  for (const Finding& it : results.findings) {
    text += fmt::format("\n### {}\n\nSaved as {}: {}, reduced to {}. Blame: {}.\n", code(it.title()),
                        code(it.group.id), counted(it.group.programs, "program"),
                        counted(it.group.instructions, "instruction"), code(it.blame()));
    if (text.size() < kRoomForDetails) text += details_of(it);
  }
  std::string known;
  for (const campaign::FindingGroup& group : results.total.groups) {
    if (group.is_known)
      known += fmt::format("- {}: {}\n", code(group.id), counted(group.programs, "program"));
  }
  return text + (known.empty() ? "" : "\n### Known findings\n\n" + known);
}

}  // namespace cilfuzz::report
