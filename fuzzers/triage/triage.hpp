// Explain. A Failure goes in, which is a program that an engine gets wrong. Out comes either a Peeling, which
// says what bugs that were met before account for it, or a Finding: a small repro and its Signature.
#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "fuzzers/generator/generator.hpp"
#include "fuzzers/triage/culprit.hpp"
#include "fuzzers/triage/dossier.hpp"
#include "fuzzers/triage/signature.hpp"

namespace cilfuzz::triage {

/// What a failure is blamed on when no engine was running.
inline constexpr std::string_view kHarnessName = "cilfuzz";

/// Programs, as ILAsm text, that fail on an engine.
struct Repro {
  std::string text;
  std::vector<std::string> earlier;  ///< Those that must run before it, in the same process.
  verdict::EngineSpec engine;

  static auto fields(auto& self) { return std::tie(self.text, self.earlier, self.engine); }
};

/// A program that a campaign has run.
struct EarlierProgram {
  generator::Options generated;
  std::string assembly;  ///< In its place, if it is not empty.

  cil::Module module() const;

  static auto fields(auto& self) { return std::tie(self.generated, self.assembly); }
};

struct Failure {
  std::string path;  ///< For messages, and for finding the assemblies that it refers to.
  std::optional<generator::Options> generated;
  std::string text;  ///< A valid program.
  verdict::EngineSpec engine;
  /// As the user named it. Options beyond these were a campaign's choice, and are dropped if the failure
  /// stays.
  verdict::EngineSpec named_engine;
  compare::Comparison comparison;  ///< With one verdict, which has a difference.
  /// The programs that ran before it in its process, the latest last. In a batch, the later ones come first.
  std::vector<EarlierProgram> history;
  /// Cures for other bugs that the program shows. The failure is what is left once these are applied.
  std::vector<Rewrite> guards;
  /// Where a bug has no cure, but shows without optimisation too: that mode, whose wrong lines do not count.
  std::optional<verdict::EngineSpec> baseline;

  static auto fields(auto& self) {
    return std::tie(self.path, self.generated, self.text, self.engine, self.named_engine, self.comparison,
                    self.history, self.guards, self.baseline);
  }
};

/// One for each engine that failed in its own way, without the program. `engines` are those of the lineup,
/// with the options that they ran with.
std::vector<Failure> failures_in(const compare::Comparison& comparison,
                                 std::span<const verdict::EngineSpec> engines, const compare::Lineup& lineup);

/// How a whole program fails, more exactly than its Symptom says.
struct Appearance {
  compare::DifferenceKind kind{};
  verdict::Outcome outcome{};

  static Appearance of(const Failure& failure) {
    const compare::Verdict& verdict = failure.comparison.verdicts.front();
    return {verdict.difference->kind, verdict.actual.outcome};
  }

  bool operator==(const Appearance&) const = default;
  static auto fields(auto& self) { return std::tie(self.kind, self.outcome); }
};

/// A bug that a failure might be of.
struct Suspect {
  size_t bug = 0;  ///< The caller's number for it.
  Signature signature;
  Repro repro;  ///< Needed only if it fails after other programs.
  /// If no rewrite singles it out, a failure that appears in one of these ways is put down to it on the word
  /// of the switches alone.
  std::vector<Appearance> presumed_for;
  /// Then whatever is cured along with it goes unreported, so it is cured as narrowly as can be.
  bool is_known = false;
  /// Those of the failing program that it is in, if a reduction of that has shown them.
  std::vector<std::string> methods;

  static auto fields(auto& self) {
    return std::tie(self.bug, self.signature, self.repro, self.presumed_for, self.is_known, self.methods);
  }
};

struct Peeling {
  std::vector<size_t> bugs;  ///< Those that the program was shown to have, in order.
  /// How it still fails once they are cured. None if it does not.
  std::optional<Failure> rest;
  bool has_presumption = false;
  /// A known bug could not be got out of the way, and the program has more wrong lines than that accounts
  /// for.
  bool leaves_doubt = false;

  static auto fields(auto& self) {
    return std::tie(self.bugs, self.rest, self.has_presumption, self.leaves_doubt);
  }
};

/// The program that a repro was reduced from. Its members are as in a Failure, but its text has the guards.
struct Origin {
  std::string path;
  std::optional<generator::Options> generated;
  std::string text;
  verdict::EngineSpec engine;
  verdict::EngineSpec named_engine;
  size_t instructions = 0;
  std::vector<std::string> guilty_methods;

  static auto fields(auto& self) {
    return std::tie(self.path, self.generated, self.text, self.engine, self.named_engine, self.instructions,
                    self.guilty_methods);
  }
};

struct Finding {
  Signature signature;
  Repro repro;
  Origin origin;
  compare::Comparison comparison;  ///< Of the repro.
  compare::Agreement agreement;    ///< On the repro.
  std::string engine_version;
  std::string architecture;
  std::string reference_version;
  /// The guilty method, as the original names it and as the repro does; or nothing, if it could not be told.
  std::string method;
  std::string repro_method;
  std::optional<Culprit> culprit;
  size_t instructions = 0;
  /// Why the repro is not as small as the reducer can make it, if it is not.
  std::string shortfall;
  /// The id of a known bug from which it was kept apart in doubt, or nothing.
  std::string resembles_known;
  Dossier dossier;

  /// "Overflow check lost for mul.ovf with a constant operand when optimised"
  std::string title() const;
  /// The guilty pass; or kOptimizer, if it is not enough to switch that one off.
  std::string blamed_pass() const;

  static auto fields(auto& self) {
    return std::tie(self.signature, self.repro, self.origin, self.comparison, self.agreement,
                    self.engine_version, self.architecture, self.reference_version, self.method,
                    self.repro_method, self.culprit, self.instructions, self.shortfall, self.resembles_known,
                    self.dossier);
  }
};

/// Of a run's lines of output, each judged by itself.
struct Tally {
  size_t right = 0;
  size_t wrong = 0;
  size_t missing = 0;

  Tally(const verdict::Observation& expected, const verdict::Observation& actual);
  /// Beside a baseline like that, little of a program is tested.
  bool is_poor() const { return right < wrong + missing; }
};

/// A generated program that an engine does not run to its end, or gets mostly wrong, even with these
/// rewrites.
struct Roadblock {
  generator::Options program;
  std::vector<Rewrite> detours;
  verdict::EngineSpec engine;
  Seconds time = kNoTimeLimit;  ///< For the search, which then ends with the best so far.

  static auto fields(auto& self) { return std::tie(self.program, self.detours, self.engine, self.time); }
};

/// None if that is invalid. The program refers to the core library alone.
std::optional<cil::Module> rewritten(cil::Module program, std::span<const Rewrite> rewrites);

/// For reducer::Options. It names what the lineup omits; and if that keeps to C#, what C# cannot say.
std::function<std::set<std::string>(const cil::Module&)> unwanted_by(const compare::Lineup& lineup);

/// For a failure that cannot be reduced.
Finding unreduced(const Failure& failure, const compare::Lineup& lineup, std::string reason);

/// Makes the experiments in a worker process, so that its supervisor can attend to other things, and outlives
/// it. Each task is started, and then collected; none waits. An error or a death of the worker is thrown as
/// InternalError when the task is collected.
class Triager {
 public:
  explicit Triager(const compare::Lineup& lineup);

  /// Proves which of the suspects the program shows, by curing each in turn. They are tried in order.
  /// With `reduced_to`, the failure has been reduced to that already, and it is cured first.
  void start_peeling(const Failure& failure, std::span<const Suspect> suspects,
                     const std::optional<Suspect>& reduced_to = {});
  std::optional<Peeling> collect_peeling();

  /// Reduces the program, and finds what cures it. There is no finding if the baseline turns out to fail too.
  void start_explaining(const Failure& failure);
  /// The same for the repro of a known bug. There is no finding if it passes.
  void start_studying(const Repro& repro, const verdict::EngineSpec& named_engine);
  /// Fills in the dossier of a finding that is to be saved.
  void start_completing(const Finding& finding);
  /// For each of those three. The outer value is empty until the task is done.
  std::optional<std::optional<Finding>> collect_finding();

  /// Finds whether the repro of a known bug is cured by the culpable pass or the respellings of another. In
  /// doubt it is.
  void start_screening(const Repro& repro, const Signature& bug);
  std::optional<bool> collect_screening();

  /// Finds the one more rewrite with which the engine gets furthest, if any helps.
  void start_detouring(const Roadblock& roadblock);
  std::optional<std::optional<Rewrite>> collect_detour();

  workers::Worker& worker() { return worker_; }
  /// With every process that the finished tasks have started.
  Seconds cpu_time() const { return worker_.cpu_time(); }

 private:
  std::optional<std::string> collect();

  workers::Worker worker_;
};

}  // namespace cilfuzz::triage
