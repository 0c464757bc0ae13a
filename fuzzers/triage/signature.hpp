// What tells one bug from another: how a failure shows, and what experiments have found to cure it.
#pragma once

#include <string>
#include <vector>

#include "fuzzers/triage/operations.hpp"
#include "fuzzers/triage/rewrites.hpp"
#include "fuzzers/triage/traits.hpp"
#include "oracles/compare/compare.hpp"

namespace cilfuzz::triage {

/// All that can be told of a failure without an experiment.
struct Symptom {
  /// One miscompilation prints a wrong number in one program, and throws, loops or faults in another. So
  /// those are all WrongCode.
  enum class Kind : uint8_t { WrongCode, Assertion, Crash, Hang, Machine };

  std::string engine;  ///< See Runtime::family.
  Kind kind = Kind::WrongCode;
  verdict::Breakage breakage;

  static Symptom of(const compare::Verdict& failure, const compare::Reference& reference);

  /// It is an assertion, and the engine has said which.
  bool names_its_cause() const { return kind == Kind::Assertion && !breakage.assertion.empty(); }

  bool operator==(const Symptom&) const = default;
  static auto fields(auto& self) { return std::tie(self.engine, self.kind, self.breakage); }
};

/// "wrong-code"
std::string_view name_of(Symptom::Kind kind);

enum class Stability : uint8_t {
  Deterministic,
  AfterOthers,  ///< It fails only in a process that has run other programs.
  Flaky,
};

/// "after-others"
std::string_view name_of(Stability stability);

/// Stands for the whole of an optimiser, where its mode without optimisation cures and no switch does.
inline constexpr std::string_view kOptimizer = "optimizer";

struct Signature {
  Symptom symptom;
  std::string message;  ///< Of an engine that broke, for a reader.
  Stability stability = Stability::Deterministic;
  bool is_reduced = false;  ///< If not, no experiment was made, and the rest is empty.

  /// The switches that must stay on, in the order in which they run. The last is the guilty one, and those
  /// before it prepare its input.
  std::vector<std::string> passes;
  bool has_broad_switch = false;  ///< The guilty one is. See verdict::Switch.
  /// What the reducer could not take away.
  Operations operations;
  /// If those are only plumbing, and so say nothing of the bug: the repro's skeleton_of().
  Operations skeleton;
  /// Each of these by itself makes the failure go away. Sorted.
  std::vector<Rewrite> cures;
  // The versions of other runtimes.
  std::vector<std::string> right_on;
  std::vector<std::string> wrong_on;
  /// The name of the mode without which it passes, such as a tier; or nothing.
  std::string mode;
  std::optional<Traits> traits;  ///< None if they are not known.

  /// `words` are those of `repro`, in any order.
  void set_operations(Operations words, const cil::Module& repro);

  /// Empty if no pass is to blame.
  std::string guilty_pass() const { return passes.empty() ? "" : passes.back(); }
  /// The same, if its switch is for one optimisation alone.
  std::string culpable_pass() const;
  bool has_narrow_cure() const;
  /// The cures that only say an instruction or a conversion in another way.
  std::vector<Rewrite> respellings() const;
  /// Whether it says enough to excuse another failure. Any bug can crash or hang, and any can be flaky.
  bool is_evidence() const { return is_reduced || symptom.names_its_cause(); }
  /// "jit wrong-code in cse (add, shift)", "jit crash: killed by SIGSEGV in stage emit of METHOD (sub)"
  std::string to_string() const;

  bool operator==(const Signature&) const = default;
  static auto fields(auto& self) {
    return std::tie(self.symptom, self.message, self.stability, self.is_reduced, self.passes,
                    self.has_broad_switch, self.operations, self.skeleton, self.cures, self.right_on,
                    self.wrong_on, self.mode, self.traits);
  }
};

/// Whether the evidence on two failures agrees. In doubt it does not. docs/findings.md gives the rule.
bool is_same_bug(const Signature& first, const Signature& second);
/// Whether any of the first is the same bug as any of the second.
bool is_same_bug(std::span<const Signature> first, std::span<const Signature> second);

/// Whether a known bug accounts for a failure. A mistake here passes a run, so a constant that both need is
/// no reason by itself, and nor is a guilty pass.
bool excuses(const Signature& known, const Signature& failure);

/// Whether a repro that was blamed on one pass is now clearly not, so that its bug has given way to another.
bool contradicts(const Signature& old, const Signature& now);

/// Whether a repro that does these things has every operation that the bug needs.
bool has_all_that_is_needed(const Signature& signature, const Operations& operations);

/// Whether it could turn out to be of the same bug. If it lacks an operation, that takes a cure in common.
bool may_be_same_bug(const Signature& signature, const Operations& operations);

/// How many pieces of evidence two failures with one symptom share. It decides nothing, and only tells a
/// reader where to look.
size_t resemblance(const Signature& first, const Signature& second);

}  // namespace cilfuzz::triage
