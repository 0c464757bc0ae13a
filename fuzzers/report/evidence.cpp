#include "fuzzers/report/evidence.hpp"

#include <fmt/format.h>

#include "oracles/verdict/registry.hpp"
#include "reference-runtime/support/lists.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::report {
namespace {

/// That of a command.
constexpr std::string_view kUnknownVersion = "unknown";

std::string excerpt_of(const verdict::Observation& run, const triage::Finding& finding) {
  constexpr size_t kLinesShown = 20;
  constexpr size_t kWidth = 200;
  const std::optional<compare::Parting>& parting = finding.comparison.verdicts.front().difference->parting;
  std::vector<std::string_view> lines = split(run.output, '\n');
  if (lines.back().empty()) lines.pop_back();
  const size_t begin = !parting || parting->line < kLinesShown ? 0 : parting->line - kLinesShown / 2;
  std::string text = begin > 0 ? "...\n" : "";
  for (size_t i = begin; i < std::min(lines.size(), begin + kLinesShown); ++i)
    text += one_line(lines[i].substr(0, kWidth)) + "\n";
  if (lines.size() > begin + kLinesShown) text += "...\n";
  return shortened(fmt::format("{}[{}]\n{}", text, run.ending(), run.details("")));
}

struct Listing {
  std::string guilty;
  std::string rest;
};

Listing divided(const triage::Finding& finding, std::string_view listing) {
  Listing parts;
  bool is_guilty = false;
  for (const std::string_view line : split(listing, '\n')) {
    if (line.starts_with("; ") && line.find("::") < line.find(' ', 2)) {
      const std::string_view name = line.substr(2, line.find_first_of("(<[: ", line.find("::") + 2) - 2);
      is_guilty = (", " + finding.repro_method + ", ").find(fmt::format(", {}, ", name)) != std::string::npos;
    }
    (is_guilty ? parts.guilty : parts.rest).append(line).append("\n");
  }
  for (std::string* part : {&parts.guilty, &parts.rest}) std::ranges::replace(*part, '\t', ' ');
  return parts;
}

std::vector<std::string> as_shipped(const triage::Dossier& dossier) {
  if (!dossier.as_shipped) return {};
  switch (*dossier.as_shipped) {
    case triage::AsShipped::Fails: return {"it fails"};
    case triage::AsShipped::FailsOnceHot: return {"it fails once its methods are hot"};
    case triage::AsShipped::Passes: break;
  }
  return {"it was not seen to fail"};
}

std::string without_blank_end(std::string text) {
  text.erase(text.find_last_not_of('\n') + 1);
  return shortened(std::move(text));
}

}  // namespace

std::string shortened(std::string text) {
  constexpr size_t kLongest = size_t{32} << 10;
  if (text.size() <= kLongest) return text;
  const size_t line_end = text.rfind('\n', kLongest);
  text.resize(line_end != std::string::npos ? line_end : kLongest);
  return text + "\n...\n";
}

std::string expected_of(const triage::Finding& finding) {
  return excerpt_of(finding.comparison.reference.expected, finding);
}
std::string actual_of(const triage::Finding& finding) {
  return excerpt_of(finding.comparison.verdicts.front().actual, finding);
}

std::vector<std::string> authority_of(const triage::Finding& finding) {
  const compare::Reference& reference = finding.comparison.reference;
  const std::optional<triage::Culprit>& culprit = finding.culprit;
  std::vector<std::string> sentences;
  if (reference.engine != verdict::kOracleName) {
    verdict::EngineSpec spec = verdict::EngineSpec::parse(reference.engine);
    if (finding.reference_version != kUnknownVersion) spec.path.reset();
    sentences.push_back(
        fmt::format("This is what {} gives, as {}.", finding.reference_version, spec.to_string()));
  } else if (culprit && culprit->section.empty()) {
    sentences.emplace_back(
        "This is what ECMA-335 and the library's documentation call for, as cilfuzz's interpreter reads "
        "them.");
  } else {
    sentences.emplace_back("This is what ECMA-335 calls for, as cilfuzz's interpreter reads it.");
  }
  if (reference.lender) {
    sentences.emplace_back(
        "It does not model every library method that the repro calls. For those it took what the same "
        "runtime returns without optimisation, for arguments that are not constants.");
  }
  if (culprit && !culprit->section.empty())
    sentences.push_back(fmt::format("ECMA-335 {} defines {}.", culprit->section, culprit->mnemonic));
  for (const compare::Mark& mark : reference.de_facto_behaviour)
    sentences.push_back(
        fmt::format("It may rest on what runtimes agree on, and not on the standard: {}.", mark.text));
  return sentences;
}

std::string blame_of(const triage::Finding& finding) {
  const std::string pass = finding.blamed_pass();
  const std::string& mode = finding.signature.mode;
  const std::string blamed = pass.empty()                 ? "no one pass"
                             : pass == triage::kOptimizer ? "an optimisation that no one switch turns off"
                             : pass == mode               ? "the mode " + pass
                             : finding.signature.has_broad_switch
                                 ? "a part of the compiler that needs " + pass
                                 : "the pass " + pass;
  return blamed + (mode.empty() || mode == pass ? "" : " in the mode " + mode) +
         (finding.repro_method.empty() ? "" : ", in " + finding.repro_method);
}

std::vector<Fact> facts_of(const triage::Finding& finding) {
  const triage::Signature& signature = finding.signature;
  std::vector<std::string> changes;
  for (triage::Rewrite cure : signature.cures) {
    const auto is_meant = [&](const triage::Callees& it) { return it.word == cure.subject; };
    if (const triage::Callees* callees = find_first(finding.dossier.callees, is_meant))
      cure.subject = join(callees->methods, " and ");
    changes.push_back(describe(cure));
  }
  std::vector<std::string> wrong_on = signature.wrong_on;
  if (wrong_on.empty() && finding.engine_version != kUnknownVersion) wrong_on = {finding.engine_version};
  std::vector<Fact> facts{{"Fails on", wrong_on},
                          {"Passes on", signature.right_on},
                          {"With the runtime's default settings", as_shipped(finding.dossier)},
                          {"Cured by switching off", finding.dossier.cured_by},
                          {"Cured by", changes}};
  std::erase_if(facts, [](const Fact& fact) { return fact.items.empty(); });
  return facts;
}

std::string guilty_code(const triage::Finding& finding, std::string_view listing) {
  const Listing parts = divided(finding, listing);
  return without_blank_end(parts.guilty.empty() ? parts.rest : parts.guilty);
}

std::string guilty_code_first(const triage::Finding& finding, std::string_view listing) {
  const Listing parts = divided(finding, listing);
  return without_blank_end(parts.guilty + parts.rest);
}

}  // namespace cilfuzz::report
