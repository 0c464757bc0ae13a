// A finding in the form that reports of JIT bugs take: the repro, how to run it, the two results, and what is
// known of the cause.
#include <fmt/format.h>

#include "fuzzers/csharp/csharp.hpp"
#include "fuzzers/report/evidence.hpp"
#include "fuzzers/report/markdown.hpp"
#include "fuzzers/report/report.hpp"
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

std::string il_repro(const Finding& finding) {
  const triage::Setup& setup = finding.dossier.failing;
  return fmt::format(
      "Save this as `repro.il`:\n\n{}\nThen run:\n\n{}", block("cil", finding.repro.text),
      block("sh", (setup.script.empty() ? "" : "ilasm repro.il\n") + commands_for(finding, setup)));
}

std::string sequence_repro(const Finding& finding) {
  std::string text =
      "The last of these programs is right by itself. It is wrong when they run in this order in one "
      "process.\n";
  for (const std::string& program : finding.repro.earlier) text += "\n" + block("cil", program);
  return text + "\n" + block("cil", finding.repro.text);
}

std::string repro_of(const Finding& finding) {
  const triage::Dossier& dossier = finding.dossier;
  if (!finding.repro.earlier.empty()) return sequence_repro(finding);
  if (dossier.csharp.empty()) {
    if (dossier.why_no_csharp.empty()) return il_repro(finding);
    return fmt::format("It is in IL, because {}.\n\n{}", markdown::prose(dossier.why_no_csharp),
                       il_repro(finding));
  }
  return fmt::format("Save this as `repro.cs`:\n\n{}\nThen run:\n\n{}\n{}", block("csharp", dossier.csharp),
                     block("sh", csharp::build_script("repro") + commands_for(finding, dossier.failing)),
                     folded("The same in IL", il_repro(finding)));
}

std::string authority_of(const Finding& finding) {
  const compare::Reference& reference = finding.comparison.reference;
  std::string text = reference.engine == verdict::kOracleName
                         ? "This is what ECMA-335 calls for, as cilfuzz's interpreter reads it."
                         : fmt::format("This is what {} gives, as {}.", code(finding.reference_version),
                                       code(reference.engine));
  if (reference.lender) {
    text +=
        " It does not model every library method that the repro calls. For those it took what the same "
        "runtime returns without optimisation, for arguments that are not constants.";
  }
  if (finding.culprit && !finding.culprit->section.empty())
    text +=
        fmt::format(" ECMA-335 {} defines {}.", finding.culprit->section, code(finding.culprit->mnemonic));
  for (const compare::Mark& mark : reference.de_facto_behaviour)
    text += fmt::format("\n\nIt may rest on what runtimes agree on, and not on the standard: {}",
                        code(mark.text));
  return text;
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
      markdown::text(finding.title()), code(finding.engine_version), finding.architecture, repro_of(finding),
      block("", expected_of(finding)), authority_of(finding), block("", actual_of(finding)),
      cause_of(finding), machine_code_of(finding));
}

}  // namespace cilfuzz::report
