#include "fuzzers/campaign/findings/bug_report.hpp"

#include <fmt/core.h>

#include "fuzzers/campaign/markdown.hpp"
#include "oracles/verdict/outside_runtimes.hpp"
#include "oracles/verdict/registry.hpp"
#include "oracles/verdict/text.hpp"

namespace cilfuzz::campaign {
namespace {

using markdown::block;
using markdown::code;
using verdict::EngineSpec;
using verdict::one_line;

std::string script_for(const EngineSpec& engine) {
  return runtime_of(engine).launch(engine.options).script_for("repro");
}

std::string blame_of(const triage::Report& report) {
  if (report.signature.passes.empty()) return {};
  const std::string text =
      fmt::format("\nThe optimisation to blame is {}.", code(report.signature.guilty_pass()));
  if (report.innocent_engine.empty()) return text + "\n";
  return text + " This gives the expected result:\n\n" +
         block("sh", script_for(EngineSpec::parse(report.innocent_engine)));
}

std::string notes_on(const triage::Report& report) {
  const verdict::Reference& reference = report.comparison.reference;
  std::string text;
  if (const std::string camps = report.agreement.describe(""); !camps.empty())
    text += "\n" + block("", camps);
  if (report.signature.is_flaky) text += "\nIt does not fail every time.\n";
  for (const std::string& mark : reference.de_facto_behaviour)
    text +=
        fmt::format("\nThe expected result may rest on what runtimes agree on, and not on the standard: {}\n",
                    code(mark));
  return text;
}

}  // namespace

std::string excerpt_of(const verdict::Observation& run, size_t first_line) {
  constexpr size_t kLinesShown = 20;
  std::vector<std::string_view> lines = verdict::split(run.output, '\n');
  if (lines.back().empty()) lines.pop_back();
  const size_t begin = first_line < kLinesShown ? 0 : first_line - kLinesShown / 2;
  std::string text = begin > 0 ? "...\n" : "";
  for (size_t i = begin; i < std::min(lines.size(), begin + kLinesShown); ++i)
    text += one_line(lines[i].substr(0, 200)) + "\n";
  if (lines.size() > begin + kLinesShown) text += "...\n";
  return fmt::format("{}[{}]\n{}", text, run.ending(), run.details(""));
}

std::string bug_report(const Finding& finding, std::string_view replay) {
  const triage::Report& report = finding.report;
  const verdict::Reference& reference = report.comparison.reference;
  const verdict::Verdict& verdict = report.comparison.verdicts.front();
  const EngineSpec engine = finding.engine();
  const size_t line = verdict.difference->parting ? verdict.difference->parting->line : 0;
  const std::string source =
      reference.engine == verdict::kOracleName
          ? "what ECMA-335 calls for, as cilfuzz's interpreter reads it"
          : fmt::format("what {} gives", code(version_of(EngineSpec::parse(reference.engine))));
  const std::string commands =
      type_of(engine).is_outside ? "ilasm repro.il\n" + script_for(engine) : std::string(replay);
  return fmt::format(
      "# {}\n\nVersion: {}, on x86-64 Linux\n\n## Repro\n\nSave this as `repro.il`:\n\n{}\nThen run:\n\n{}\n"
      "## Expected\n\nThis is {}.\n\n{}\n## Actual\n\n{}{}{}",
      code(report.signature.to_string()), code(version_of(engine)), block("cil", report.repro),
      block("sh", commands), source, block("", excerpt_of(reference.expected, line)),
      block("", excerpt_of(verdict.actual, line)), blame_of(report), notes_on(report));
}

}  // namespace cilfuzz::campaign
