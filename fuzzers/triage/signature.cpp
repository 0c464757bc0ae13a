#include "fuzzers/triage/signature.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "fuzzers/editing/corners.hpp"
#include "fuzzers/reducer/engine_tester.hpp"
#include "oracles/verdict/engine_spec.hpp"
#include "oracles/verdict/registry.hpp"
#include "oracles/verdict/text.hpp"

namespace cilfuzz::triage {
namespace {

/// Which of the machine-code oracle's rules wrong code breaks first is a matter of chance.
bool breaks_a_rule(const Signature& signature) {
  return signature.symptom.find("breaks the rule that") != std::string::npos;
}

constexpr std::string_view kAllocator = "linear-scan";

bool needs(const Signature& signature, std::string_view pass) {
  return std::find(signature.passes.begin(), signature.passes.end(), pass) != signature.passes.end();
}

bool is_padded(const Signature& signature) {
  return std::binary_search(signature.shape.begin(), signature.shape.end(), kPadding);
}

Shape corners_in(const Signature& signature) {
  Shape corners;
  std::copy_if(signature.shape.begin(), signature.shape.end(), std::back_inserter(corners),
               editing::is_corner);
  return corners;
}

bool is_outside(const Signature& signature) {
  const std::list<verdict::EngineType>& types = verdict::engine_types();
  return std::any_of(types.begin(), types.end(), [&](const verdict::EngineType& type) {
    return type.is_outside && signature.engine.starts_with(type.name);
  });
}

/// The less the rest of two signatures says, the more alike their shapes must be. None if they are of two
/// bugs.
std::optional<double> likeness_needed(const Signature& first, const Signature& second) {
  if (first.engine != second.engine || first.is_flaky != second.is_flaky) return std::nullopt;
  const std::string pass = first.guilty_pass();
  const bool have_one_pass = !pass.empty() && pass == second.guilty_pass();
  if (have_one_pass && breaks_a_rule(first) && breaks_a_rule(second)) return 0;
  if (!first.begins_like(second) || corners_in(first) != corners_in(second)) return std::nullopt;

  // A repro may need a pass by the way, and most often needs the allocator to leave a stale value in a
  // register.
  const auto differs_by_allocator = [](const Signature& one, const Signature& other) {
    return one.guilty_pass() == kAllocator && needs(one, other.guilty_pass());
  };
  const bool lacks_blame = first.passes.empty() || second.passes.empty();
  if (!have_one_pass && !lacks_blame && !differs_by_allocator(first, second) &&
      !differs_by_allocator(second, first))
    return std::nullopt;

  if (first.kind == name_of(verdict::DifferenceKind::Assertion)) return 0;
  // A real runtime has many bugs for each switch, and to join two would hide one.
  if (is_outside(first)) return corners_in(first).empty() ? 0.7 : 0.4;
  if (!first.symptom.empty()) return 0.3;
  // From the allocator on, passes see registers, whatever operations those are for.
  if (have_one_pass) return needs(first, kAllocator) && needs(second, kAllocator) ? 0 : 0.3;
  // Any pass may move a size or an offset past the one that is needed, and so take the blame.
  if (is_padded(first) && is_padded(second)) return 0.5;
  if (first.passes.empty() == second.passes.empty()) return 0.5;
  // One fails with the other's guilty pass off, which common words are too little to outweigh.
  return share_a_telling_word(first.shape, second.shape) ? std::optional(0.8) : std::nullopt;
}

}  // namespace

Signature Signature::of(const verdict::Verdict& failure) {
  Signature signature{verdict::EngineSpec::parse(failure.engine).family(), std::string(kWrongCode)};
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
  const std::optional<double> needed = likeness_needed(first, second);
  constexpr double kAtTheLimit = 1e-6;
  return needed ? likeness(first.shape, second.shape) - *needed + kAtTheLimit : 0;
}

void remember(const Signature& signature, std::vector<Signature>& signatures) {
  constexpr size_t kMostKept = 50;
  if (signatures.size() < kMostKept &&
      std::find(signatures.begin(), signatures.end(), signature) == signatures.end())
    signatures.push_back(signature);
}

}  // namespace cilfuzz::triage
