#include "fuzzers/triage/signature.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "fuzzers/reducer/engine_tester.hpp"
#include "oracles/verdict/engine_spec.hpp"
#include "oracles/verdict/text.hpp"

namespace cilfuzz::triage {
namespace {

/// Which of the machine-code oracle's rules wrong code breaks first is a matter of chance.
bool breaks_a_rule(const Signature& signature) {
  return signature.symptom.find("breaks the rule that") != std::string::npos;
}

}  // namespace

Signature Signature::of(const verdict::Verdict& failure) {
  Signature signature{verdict::EngineSpec::parse(failure.engine).name, std::string(kWrongCode)};
  if (reducer::shows_wrong_code(failure)) return signature;
  // A compiler that broke did so before any code ran, on whichever machine.
  const verdict::Difference difference =
      failure.actual.outcome > verdict::Outcome::Fault ? breakage_of(failure.actual) : *failure.difference;
  signature.kind = name_of(difference.kind);
  signature.symptom = difference.shape;
  return signature;
}

std::string Signature::to_string() const {
  std::string text = fmt::format("{} {}{}", engine, is_flaky ? "flaky " : "", kind);
  if (!passes.empty()) text += " in " + guilty_pass();
  if (!symptom.empty()) text += ": " + symptom;
  return shape.empty() ? text : fmt::format("{} ({})", text, verdict::join(shape, ", "));
}

bool Signature::begins_like(const Signature& other) const {
  return engine == other.engine && kind == other.kind && symptom == other.symptom;
}

double kinship(const Signature& first, const Signature& second) {
  const bool blame_one_pass = !first.passes.empty() && first.guilty_pass() == second.guilty_pass();
  const bool are_of_one_check =
      blame_one_pass && first.engine == second.engine && breaks_a_rule(first) && breaks_a_rule(second);
  if (!(first.begins_like(second) || are_of_one_check) || first.is_flaky != second.is_flaky) return 0;
  // A repro may need a pass by the way: one that only lays the code out as the bug requires.
  const auto could_blame_alike = [](const Signature& one, const Signature& other) {
    return one.passes.empty() ||
           std::find(other.passes.begin(), other.passes.end(), one.guilty_pass()) != other.passes.end();
  };
  if (!could_blame_alike(first, second) && !could_blame_alike(second, first)) return 0;

  // The less the rest of the signature says, the more alike the shapes must be. A message says a great deal.
  double needed = 0.8;
  if (first.guilty_pass() == second.guilty_pass()) needed = first.passes.empty() ? 0.5 : 0.3;
  // Register allocation sees only which values are live, whatever operations they are for.
  if (blame_one_pass && first.guilty_pass() == "linear-scan") needed = 0;
  if (!first.symptom.empty()) needed = first.kind == name_of(verdict::DifferenceKind::Assertion) ? 0 : 0.3;
  constexpr double kAtTheLimit = 1e-6;
  return likeness(first.shape, second.shape) - needed + kAtTheLimit;
}

void remember(const Signature& signature, std::vector<Signature>& signatures) {
  constexpr size_t kMostKept = 50;
  if (signatures.size() < kMostKept &&
      std::find(signatures.begin(), signatures.end(), signature) == signatures.end())
    signatures.push_back(signature);
}

}  // namespace cilfuzz::triage
