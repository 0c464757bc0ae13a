#include "fuzzers/triage/explain.hpp"

#include <utility>

#include <fmt/format.h>

#include "fuzzers/triage/blame.hpp"
#include "fuzzers/triage/patience.hpp"
#include "fuzzers/triage/sequence.hpp"
#include "fuzzers/triage/unused_space.hpp"
#include "fuzzers/triage/versions.hpp"
#include "oracles/verdict/batch.hpp"
#include "reference-runtime/formats/ilasm/ilasm.hpp"
#include "reference-runtime/support/lists.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::triage {
namespace {

using compare::Comparison;
using compare::Conclusion;
using verdict::EngineSpec;
using verdict::Runtime;

Signature first_signature(const Comparison& comparison) {
  const compare::Verdict& failure = comparison.verdicts.front();
  Signature signature{Symptom::of(failure, comparison.reference)};
  if (signature.symptom.kind == Symptom::Kind::Machine) {
    signature.message = describe_symptom(failure, comparison.reference);
  } else if (signature.symptom.kind != Symptom::Kind::WrongCode) {
    signature.message = compare::describe_breakage(failure.actual);
  }
  return signature;
}

bool ends_wrongly(const Comparison& comparison) {
  if (comparison.conclusion() != Conclusion::Differs) return false;
  const verdict::Observation& expected = comparison.reference.expected;
  const verdict::Observation& actual = comparison.verdicts.front().actual;
  return actual.finished() && (expected.outcome != actual.outcome || expected.exception != actual.exception);
}

class Explanation {
 public:
  Explanation(const Failure& failure, Bench& bench)
      : failure_(failure),
        bench_(bench),
        file_(failure.path, failure.text),
        libraries_(file_.libraries()),
        engine_(bench.lineup.describe(failure.engine)),
        finding_(unreduced(failure, bench.lineup, {})) {
    finding_.instructions = finding_.origin.instructions = reducer::instruction_count(file_.module());
    if (!failure.guards.empty())
      finding_.repro.text = finding_.origin.text = formats::print_ilasm(guarded(file_.module()));
  }

  std::optional<Finding> run() && {
    if (original_repeats()) {
      prefer_emulator();
      simplify_mode_of_original();
      if (reduce_and_examine()) return std::move(finding_);
    } else if (std::optional<Sequence> sequence = Sequence::that_repeats(failure_, bench_.lineup)) {
      return std::move(*this).after_others(*sequence);
    }
    if (const std::optional<Failure> whole = of_its_batch()) return Explanation(*whole, bench_).run();
    if (baseline_ever_fails()) return std::nullopt;
    finding_.signature.stability = Stability::Flaky;
    finding_.shortfall = "it does not fail every time in a fresh process";
    return std::move(finding_);
  }

  /// A repro that has just been seen to fail needs no second look, and no search for its guilty method.
  std::optional<Finding> of_repro() && {
    latest_ = failure_.comparison;
    prefer_emulator();
    is_repro_ = true;
    return reduce_and_examine() ? std::optional(std::move(finding_)) : std::nullopt;
  }

  Finding after_others(Sequence& sequence) && {
    const bool is_complete = sequence.reduce(reducing({}));
    take_repro(sequence.last(), sequence.comparison(), is_complete);
    finding_.repro = sequence.repro();
    finding_.signature.stability = Stability::AfterOthers;
    if (is_complete) finding_.signature.set_operations(operations_in(sequence.last()), sequence.last());
    return std::move(finding_);
  }

 private:
  bool is_pure() const { return engine_.library == verdict::Library::Reference; }

  cil::Module guarded(cil::Module program) const {
    for (const Rewrite& guard : failure_.guards) apply(guard, program);
    return program;
  }

  compare::FileCase case_of(const cil::Module& program, std::vector<EngineSpec> engines) const {
    return {.path = failure_.path, .module = program, .engines = std::move(engines)};
  }

  /// Whether it fails in a process of its own, and again if it might not. A real runtime that reads stale
  /// memory, or that locks up while it crashes, fails in more ways than one, so any will do.
  bool repeats(const cil::Module& program, std::optional<compare::Reference> checked = {}) {
    const bool has_failed_alone = checked && !failure_.comparison.verdicts.front().actual.shared_process;
    for (int tries = is_pure() || is_repro_ || has_failed_alone ? 1 : 2; tries > 0; --tries) {
      compare::FileCase file = case_of(program, {engine_.spec});
      file.is_known_well_defined = checked.has_value();
      Comparison again = bench_.run_afresh(file);
      if (again.conclusion() != Conclusion::Differs) return false;
      if (checked) keep_marks(*checked, again.reference);
      checked = again.reference;
      latest_ = std::move(again);
    }
    return true;
  }

  bool original_repeats() { return repeats(guarded(file_.module()), failure_.comparison.reference); }

  /// What only the first program of a batch suffers, no earlier one can bring about. But the batch is a
  /// program too.
  std::optional<Failure> of_its_batch() {
    if (engine_.batch <= 1 || failure_.history.empty()) return std::nullopt;
    std::vector programs{guarded(file_.module())};
    for (const EarlierProgram& other : failure_.history) programs.push_back(other.module());
    std::vector<const cil::Module*> members;
    for (const cil::Module& program : programs) {
      if (verdict::can_merge(program)) members.push_back(&program);
    }
    const cil::Module batch = verdict::merge(members);
    if (!repeats(batch)) return std::nullopt;
    return Failure{.path = failure_.path,
                   .text = formats::print_ilasm(batch),
                   .engine = failure_.engine,
                   .named_engine = failure_.named_engine,
                   .comparison = latest_};
  }

  /// A baseline that is as flaky as the engine was right by luck. Its other faults excuse nothing.
  bool baseline_ever_fails() const {
    if (!bench_.lineup.baseline) return false;
    const Runtime baseline = bench_.lineup.baseline_for(engine_);
    compare::FileJudge judge({.lineup = {{baseline}, bench_.lineup.reference}});
    compare::FileCase file = case_of(guarded(file_.module()), {baseline.spec});
    file.is_known_well_defined = true;
    for (int run = 0; run < compare::kRunsToRuleOutFlakiness; ++run) {
      const Comparison again = judge.compare(file).value();
      if (again.conclusion() != Conclusion::Differs) continue;
      const compare::SecondRun before{baseline.spec, again.verdicts.front().actual};
      if (!weigh(again.reference, engine_, failure_.comparison.verdicts.front().actual, before).difference)
        return true;
    }
    return false;
  }

  /// Each native failure is run again under the emulator, so where that fails too, it is quicker by itself.
  void prefer_emulator() {
    const compare::Verdict native = latest_.verdicts.front();
    if (!native.emulated || !reducer::shows_wrong_code(native, latest_.reference)) return;
    Runtime emulated = engine_.as(native.emulated->engine);
    const compare::Verdict there = weigh(latest_.reference, emulated, native.emulated->actual);
    if (!there.difference) return;
    engine_ = std::move(emulated);
    latest_.verdicts = {there};
  }

  /// If the mode was not the user's choice: the first before it in which the program fails alike.
  std::optional<Runtime> simpler_mode(reducer::EngineTester& tester, const cil::Module& program) const {
    const verdict::Mode* chosen = engine_.chosen_mode();
    if (chosen == nullptr || failure_.named_engine.has(chosen->option)) return std::nullopt;
    std::vector<const verdict::Mode*> simpler{nullptr};
    for (const verdict::Mode& mode : std::span(engine_.modes.data(), chosen)) {
      if (!mode.is_default && (!mode.optimizes || (mode.has_tiers && chosen->has_tiers)))
        simpler.push_back(&mode);
    }
    for (const verdict::Mode* mode : simpler) {
      if (Runtime other = engine_.in_mode(mode); tester.fails_on(other.spec, program)) return other;
    }
    return std::nullopt;
  }

  /// Or the reduction would keep a warm-up that the bug does not need.
  void simplify_mode_of_original() {
    if (engine_.chosen_mode() == nullptr) return;
    const cil::Module program = guarded(file_.module());
    std::optional<Runtime> other = simpler_mode(new_tester(), program);
    if (!other) return;
    const Comparison before = latest_;
    std::swap(engine_, *other);
    if (original_repeats()) return;
    engine_ = std::move(*other);
    latest_ = before;
  }

  reducer::Options reducing(reducer::Options options) {
    options.libraries = libraries_;
    options.unwanted_in = unwanted_by(bench_.lineup);
    options.tested = [this](const reducer::Progress& progress) {
      if (patience_.has_run_out(progress.instructions, stopwatch_.elapsed())) throw reducer::Interrupted();
    };
    return options;
  }

  reducer::EngineTester& new_tester() {
    tester_.emplace(compare::JudgeOptions{.lineup = bench_.lineup}, engine_, latest_, failure_.path);
    tester_->share(bench_.judges());
    return *tester_;
  }

  /// The guards keep a reduction from sliding into the bugs that they cure.
  reducer::EngineTester& new_guarded_tester() {
    new_tester().rewrite = [this](cil::Module candidate) { return guarded(std::move(candidate)); };
    return *tester_;
  }

  /// Returns false if what is left does not fail by itself.
  bool reduce_and_examine() {
    reducer::EngineTester& tester = new_guarded_tester();
    const std::string first_mode = engine_.mode_name(engine_.spec);
    const cil::Module with_methods =
        is_repro_ ? file_.module() : reduce(file_.module(), tester, reducing({.keeps_methods = true})).best;
    reducer::Reduction reduction = reduce(with_methods, tester, reducing({}));
    if (reduction.is_complete && !is_repro_)
      finding_.origin.guilty_methods = guilty_methods(tester, engine_.spec, with_methods);
    finding_.method = join(finding_.origin.guilty_methods, ", ");
    if (!settle_on_options(tester, reduction.best)) {
      // What the guards added has a part in it.
      reduction.best = guarded(reduction.best);
      if (!cil::validate(reduction.best, libraries_).empty() || !repeats(reduction.best)) return false;
    } else if (reduction.is_complete && engine_.mode_name(engine_.spec) != first_mode) {
      drop_warm_up(reduction.best);
    }
    tester_->rewrite = {};
    if (reduction.is_complete) let_exception_escape(reduction.best);
    take_repro(reduction.best, latest_, reduction.is_complete);
    if (reduction.is_complete) examine(reduction.best);
    return true;
  }

  /// Keeps the simplest with which the repro fails as before in a fresh process. Returns false if none does.
  bool settle_on_options(reducer::EngineTester& tester, const cil::Module& repro) {
    const Comparison wanted = latest_;
    const auto is_confirmed = [&] { return repeats(repro) && reducer::fails_alike(wanted, latest_); };
    const Runtime chosen = engine_;
    if (std::optional<Runtime> simpler = simpler_mode(tester, repro)) engine_ = std::move(*simpler);
    drop_needless_options(tester, repro);
    if (is_confirmed()) return true;
    // The tester's process has run other programs, so it may have failed where a fresh one does not.
    return std::exchange(engine_, chosen).spec != chosen.spec && is_confirmed();
  }

  /// In a simpler mode, a repro can do without what it needed to reach the other.
  void drop_warm_up(cil::Module& repro) {
    const Comparison before = latest_;
    reducer::Reduction smaller = reduce(repro, new_guarded_tester(), reducing({}));
    if (smaller.is_complete && repeats(smaller.best) && reducer::fails_alike(before, latest_)) {
      repro = std::move(smaller.best);
    } else {
      latest_ = before;
    }
  }

  /// A handler that only shows a lost or a wrong exception is no part of the bug. A reduction cannot remove
  /// it, since the failure then is of another kind.
  void let_exception_escape(cil::Module& repro) {
    if (latest_.verdicts.front().difference->kind != compare::DifferenceKind::WrongOutput) return;
    const Comparison caught = latest_;
    for (const editing::MethodIndex method : editing::methods_with_code(repro)) {
      cil::Module bare = repro;
      if (remove_handlers(*method_at(bare, method).body) == 0 || !cil::validate(bare, libraries_).empty())
        continue;
      compare::FileCase file = case_of(bare, {engine_.spec});
      file.steps = reducer::step_limit_after(caught.reference);
      const std::optional<Comparison> escaped = bench_.run(file);
      if (!escaped || !ends_wrongly(*escaped) ||
          !reducer::is_as_well_defined(caught.reference, escaped->reference))
        continue;

      latest_ = *escaped;
      reducer::Reduction smaller = reduce(bare, new_tester(), reducing({}));
      if (smaller.is_complete && repeats(smaller.best)) {
        repro = std::move(smaller.best);
        return;
      }
      latest_ = caught;
      new_tester();
    }
  }

  void examine(const cil::Module& repro) {
    Signature& signature = finding_.signature;
    signature.traits = traits_of(repro, latest_);
    signature.passes = needed_passes(*tester_, engine_, repro);
    const std::vector<verdict::Mode> modes = needed_modes(*tester_, engine_, repro);
    if (!modes.empty()) signature.mode = modes.front().name;
    signature.cures = Experiments(bench_, failure_.path, repro, latest_.reference).cures(engine_.spec);
    finding_.repro_method = join(guilty_methods(*tester_, engine_.spec, repro), ", ");
    ask_other_runtimes(finding_, repro, modes, bench_.lineup);
    distil(*tester_, repro);
    const auto is_guilty = [&](const verdict::Switch& row) { return row.name == signature.guilty_pass(); };
    if (const verdict::Switch* guilty = find_first(engine_.switches, is_guilty))
      signature.has_broad_switch = guilty->is_broad;
    finding_.culprit = find_culprit(repro, signature);
  }

  void take_repro(const cil::Module& repro, const Comparison& comparison, bool is_complete) {
    finding_.signature = first_signature(comparison);
    finding_.signature.is_reduced = is_complete;
    finding_.repro = {.text = formats::print_ilasm(repro), .engine = engine_.spec};
    finding_.dossier.failing = setup_of(engine_);
    finding_.comparison = comparison;
    finding_.agreement = agreement_in(comparison);
    finding_.instructions = reducer::instruction_count(repro);
    if (!is_complete)
      finding_.shortfall = fmt::format("the reduction was stopped after {:g} s with little progress",
                                       Patience::kLimit.count());
  }

  void drop_needless_options(reducer::EngineTester& tester, const cil::Module& repro) {
    for (const std::string& option : failure_.engine.options) {
      if (!failure_.named_engine.has(option) && tester.fails_on(engine_.spec.without(option), repro))
        engine_ = engine_.without(option);
    }
  }

  /// A repro still holds whatever got its values past the other passes, and its wrong result to the output.
  /// With those passes off, and any wrong result accepted, only what the bug needs is left.
  void distil(reducer::EngineTester& tester, cil::Module essence) {
    Signature& signature = finding_.signature;
    const reducer::Options plain = reducing({.prefers_plain_code = true});
    if (tester.avoids_unusual_il()) {
      // A real runtime has other bugs, which accepting any wrong result would lead to.
      tester.ignore_classes();
      essence = reduce(essence, tester, plain).best;
      Operations words = operations_with_unusual_il(essence);
      // No instruction shows that it is a store's check of the type that matters, and not the store.
      if (finding_.comparison.reference.expected.exception == "System.ArrayTypeMismatchException")
        words.emplace_back("covariance");
      return signature.set_operations(std::move(words), essence);
    }
    for (size_t before = SIZE_MAX; signature.passes.size() < before;) {
      before = signature.passes.size();
      const Runtime bare = engine_.as(with_only(engine_, signature.passes));
      tester.widen(bare);
      essence = reduce(essence, tester, plain).best;
      signature.passes = needed_passes(tester, bare, essence);
    }
    Operations words = operations_in(essence);
    if (has_unused_space(essence)) words.emplace_back(kUnusedSpace);
    signature.set_operations(std::move(words), essence);
  }

  const Failure& failure_;
  Bench& bench_;
  compare::ProgramFile file_;
  std::vector<const cil::Module*> libraries_;
  Runtime engine_;
  Comparison latest_;  ///< On `engine_`, of the last program that repeats() was true of.
  std::optional<reducer::EngineTester> tester_;  ///< For failures like that one.
  bool is_repro_ = false;
  Finding finding_;
  Stopwatch stopwatch_;
  Patience patience_;
};

}  // namespace

std::vector<Failure> failures_in(const Comparison& comparison, std::span<const EngineSpec> engines,
                                 const compare::Lineup& lineup) {
  std::vector<Failure> failures;
  for (size_t i = 0; i < comparison.verdicts.size(); ++i) {
    // A failure of the interpreter or the harness is the only verdict, and shows beside any engine.
    if (!comparison.verdicts[i].difference) continue;
    failures.push_back({.engine = engines[i],
                        .named_engine = lineup.engines[i].spec,
                        .comparison = {comparison.reference, "", {comparison.verdicts[i]}}});
  }
  return failures;
}

Finding unreduced(const Failure& failure, const compare::Lineup& lineup, std::string reason) {
  const Runtime engine = lineup.describe(failure.engine);
  return {.signature = first_signature(failure.comparison),
          .repro = {.text = failure.text, .engine = failure.engine},
          .origin = {failure.path, failure.generated, failure.text, failure.engine, failure.named_engine},
          .comparison = failure.comparison,
          .engine_version = engine.version.description,
          .architecture = std::string(name_of(engine.target.architecture)),
          .reference_version =
              lineup.reference.value_or(failure.comparison.reference.is_understood ? Runtime() : engine)
                  .version.description,
          .shortfall = std::move(reason),
          .dossier = {.failing = setup_of(engine)}};
}

std::optional<Finding> explain(const Failure& failure, Bench& bench) {
  std::optional<Finding> finding = Explanation(failure, bench.suited_to(failure)).run();
  // It was only a means to keep the reduction from another bug.
  if (finding && failure.baseline) finding->comparison.verdicts.front().baseline.reset();
  return finding;
}

std::optional<Finding> study(const Repro& repro, const EngineSpec& named_engine, Bench& bench) {
  Failure failure{
      .path = "repro.il", .text = repro.text, .engine = repro.engine, .named_engine = named_engine};
  failure.comparison =
      bench.run_afresh({.path = failure.path, .content = repro.text, .engines = {repro.engine}});
  if (failure.comparison.conclusion() == Conclusion::Differs) return Explanation(failure, bench).of_repro();

  std::optional<Sequence> sequence = Sequence::of(repro, failure.path, bench.lineup);
  if (!sequence) return std::nullopt;
  failure.comparison = sequence->comparison();
  return Explanation(failure, bench).after_others(*sequence);
}

}  // namespace cilfuzz::triage
