// A finding in the form that reports of JIT bugs take: the repro, how to run it, the two results, and what is
// known of the cause.
#include <fmt/format.h>

#include "fuzzers/report/evidence.hpp"
#include "fuzzers/report/markdown.hpp"
#include "fuzzers/report/report.hpp"
#include "oracles/external/command.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::report {
namespace {

using markdown::block;
using markdown::code;
using triage::Finding;

std::string folded(std::string_view title, const std::string& content) {
  return fmt::format("<details><summary>{}</summary>\n\n{}\n</details>\n", title, content);
}

std::string commands_for(const Finding& finding, const triage::Setup& setup) {
  if (!setup.script.empty()) return setup.script;
  const store::Yardsticks yardsticks{finding.comparison.reference.engine};
  return diff_command("cilfuzz", std::string(store::kReproFile), setup.engine.to_string(), yardsticks);
}

std::string il_steps(const std::string& program, const std::string& commands) {
  // A tracker takes only so much text.
  const bool fits = shortened(program).size() == program.size();
  return (fits ? "Save this as `repro.il`:\n\n" + block("cil", program) : "Save the attached `repro.il`.\n") +
         "\nThen run:\n\n" + block("sh", commands);
}

std::string csharp_steps(const Finding& finding, const std::string& program, const std::string& commands) {
  return fmt::format("Save this as `repro.cs`:\n\n{}\nThen run:\n\n{}", block("csharp", program),
                     block("sh", finding.dossier.csharp_build + commands));
}

std::string il_repro(const Finding& finding) {
  const triage::Setup& setup = finding.dossier.failing;
  return il_steps(finding.repro.text,
                  (setup.script.empty() ? "" : "ilasm repro.il\n") + commands_for(finding, setup));
}

std::string sequence_repro(const Finding& finding) {
  std::string text =
      "The last of these programs is right by itself. It is wrong when they run in this order in one "
      "process.\n";
  for (const std::string& program : finding.repro.earlier) text += "\n" + block("cil", program);
  return text + "\n" + block("cil", finding.repro.text) + "\nIn the attached folder, this runs them so:\n\n" +
         block("sh", "cilfuzz replay . --engine " + external::shell_quoted(finding.repro.engine.name));
}

std::string hot_repro(const Finding& finding) {
  const std::optional<triage::HotRepro>& hot = finding.dossier.hot;
  if (!hot) return {};
  return "\n" + folded("With a warm-up, for the runtime's default settings",
                       hot->csharp.empty() ? il_steps(hot->text, "ilasm repro.il\n" + hot->script)
                                           : csharp_steps(finding, hot->csharp, hot->script));
}

std::string repro_of(const Finding& finding) {
  const triage::Dossier& dossier = finding.dossier;
  if (!finding.repro.earlier.empty()) return sequence_repro(finding);
  if (!dossier.csharp.empty()) {
    return csharp_steps(finding, dossier.csharp, commands_for(finding, dossier.failing)) + "\n" +
           folded("The same in IL", il_repro(finding));
  }
  if (!finding.shortfall.empty())
    return fmt::format("It is not reduced, because {}.\n\n{}", markdown::text(finding.shortfall),
                       il_repro(finding));
  if (dossier.why_no_csharp.empty()) return il_repro(finding);
  return fmt::format("It is in IL, because {}.\n\n{}", markdown::prose(dossier.why_no_csharp),
                     il_repro(finding));
}

std::string grounds_of(const Finding& finding) {
  std::vector<std::string> sentences = authority_of(finding);
  for (std::string& sentence : sentences) sentence = markdown::text(sentence);
  return join(sentences, " ");
}

std::string cause_of(const Finding& finding) {
  std::string text;
  for (const Fact& fact : facts_of(finding)) {
    std::vector<std::string> items;
    for (const std::string& item : fact.items) items.push_back(markdown::text(item));
    text += fmt::format("- {}: {}.\n", fact.label, join(items, "; "));
  }
  if (finding.signature.is_reduced)
    text += fmt::format("- To blame: {}.\n", markdown::text(blame_of(finding)));
  if (finding.signature.stability == triage::Stability::Flaky) text += "- It does not fail every time.\n";
  if (finding.agreement.oracle_is_suspect)
    text += "- All the runtimes that were asked agree against the interpreter.\n";
  if (const auto& passing = finding.dossier.passing)
    text += "\nThis gives the expected result:\n\n" + block("sh", commands_for(finding, *passing));
  return text;
}

std::string machine_code_of(const Finding& finding) {
  const triage::Dossier& dossier = finding.dossier;
  if (dossier.failing.code.empty()) return {};
  std::string text = "\n## Machine code\n\nOf the run that fails:\n\n" +
                     block("asm", guilty_code(finding, dossier.failing.code));
  if (dossier.passing && !dossier.passing->code.empty())
    text += "\nOf the run that passes:\n\n" + block("asm", guilty_code(finding, dossier.passing->code));
  return text;
}

}  // namespace

std::string bug_report(const Finding& finding) {
  return fmt::format(
      "# {}\n\nVersion: {}, on {} Linux\n\n## Repro\n\n{}\n## Expected\n\n{}\n{}\n\n## Actual\n\n{}\n## "
      "Cause\n\n{}{}",
      markdown::text(finding.title()), code(finding.engine_version), finding.architecture,
      repro_of(finding) + hot_repro(finding), block("", expected_of(finding)), grounds_of(finding),
      block("", actual_of(finding)), cause_of(finding), machine_code_of(finding));
}

}  // namespace cilfuzz::report
