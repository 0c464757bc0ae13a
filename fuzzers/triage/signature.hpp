// What tells one bug from another.
#pragma once

#include <string>
#include <tuple>
#include <vector>

#include "fuzzers/triage/shape.hpp"
#include "oracles/verdict/verdict.hpp"

namespace cilfuzz::triage {

/// The kind of every failure that reducer::shows_wrong_code().
inline constexpr std::string_view kWrongCode = "wrong-code";

struct Signature {
  std::string engine;   ///< See EngineSpec::family().
  std::string kind;     ///< kWrongCode, or that of a difference in which the engine itself broke.
  std::string symptom;  ///< Of such a one: its message, without numbers or names.
  bool is_flaky = false;
  std::vector<std::string> passes;  ///< See needed_passes().
  Shape shape;

  /// All that can be told before a reduction.
  static Signature of(const verdict::Verdict& failure);

  /// Empty if no pass is to blame.
  std::string guilty_pass() const { return passes.empty() ? "" : passes.back(); }
  /// "jit wrong-code in cse (add, shift)", "jit crash: killed by SIGSEGV in stage emit of METHOD (sub)"
  std::string to_string() const;
  /// Whether all that can be told before a reduction is the same.
  bool begins_like(const Signature& other) const;

  bool operator==(const Signature&) const = default;
  static auto fields(auto& self) {
    return std::tie(self.engine, self.kind, self.symptom, self.is_flaky, self.passes, self.shape);
  }
};

/// Reductions of one bug end in programs that are alike and not equal, so this is looser than `==`. It is
/// above zero if the two are taken for one bug, and higher the closer they are.
double kinship(const Signature& first, const Signature& second);

/// The bug that has the closest of all their `signatures`, or null if none is close enough.
template <class Bug>
const Bug* find_same_bug(const Signature& signature, const std::vector<Bug>& bugs) {
  const Bug* closest = nullptr;
  double best = 0;
  for (const Bug& bug : bugs) {
    for (const Signature& other : bug.signatures) {
      if (const double score = kinship(signature, other); score > best)
        std::tie(closest, best) = std::pair(&bug, score);
    }
  }
  return closest;
}

/// Adds a signature to those of one bug, unless they have it, or are many already.
void remember(const Signature& signature, std::vector<Signature>& signatures);

}  // namespace cilfuzz::triage
