#include "fuzzers/triage/triage.hpp"

#include <set>

#include <fmt/core.h>

#include "fuzzers/reducer/reducer.hpp"
#include "fuzzers/triage/blame.hpp"
#include "oracles/external/group_usage.hpp"
#include "oracles/verdict/program_file.hpp"
#include "oracles/verdict/registry.hpp"

namespace cilfuzz::triage {
namespace {

using Clock = std::chrono::steady_clock;
using verdict::Comparison;
using verdict::EngineSpec;

class Triage {
 public:
  explicit Triage(const Failure& failure)
      : failure_(failure),
        file_(failure.path, failure.text),
        libraries_(file_.libraries()),
        engine_(failure.engine) {}

  Report run() {
    Report report = unreduced(failure_, "it did not fail again in a fresh process");
    report.instructions = report.original_instructions = reducer::instruction_count(file_.module());
    report.signature.is_flaky = true;
    if (!fails_again()) return report;

    prefer_unicorn();
    reducer::EngineTester tester(engine_, original_, failure_.path, 1, {});
    const reducer::Reduction with_methods = reduce(file_.module(), tester, {.keeps_methods = true});
    const reducer::Reduction reduction = reduce(with_methods.best.module, tester, {});
    const EngineSpec reducing_engine = engine_;
    drop_needless_options(tester, reduction.best.text);

    std::optional<Comparison> confirmed = replay(reduction.best.text);
    if (!confirmed) {
      report.shortfall = "the reduced program did not fail in a fresh process";
      return report;
    }
    if (type_of(engine_).is_outside) report.signature = Signature::of(original_.verdicts.front());
    report.signature.is_flaky = false;
    report.signature.passes = needed_passes(tester, engine_, reduction.best.text);
    if (!report.signature.passes.empty())
      report.method = optimized_method(tester, reducing_engine, with_methods.best.module);
    distil(tester, reduction.best, report.signature);
    if (report.method.empty()) report.method = busiest_method(with_methods.best.module);
    report.repro = reduction.best.text;
    report.agreement = poll_panel(report.repro).value_or(agreement_in(*confirmed));
    report.comparison = std::move(*confirmed);
    report.engine = engine_.to_string();
    if (type_of(engine_).is_outside) report.innocent_engine = innocent_engine(report);
    report.instructions = reducer::instruction_count(reduction.best.module);
    report.shortfall = reduction.is_complete ? ""
                                             : fmt::format("the reduction was stopped after {:g} s",
                                                           failure_.time_limit.count());
    return report;
  }

 private:
  std::optional<Comparison> replay(const std::string& text) const {
    std::optional<Comparison> comparison = compare_afresh(text, {engine_});
    return comparison && reducer::fails_alike(original_, *comparison) ? comparison : std::nullopt;
  }

  /// A real runtime that reads stale memory, or that locks up while it crashes, fails in more ways than one.
  bool fails_again() {
    const std::optional<Comparison> again = compare_afresh(failure_.text, {engine_});
    if (!again || again->conclusion() != verdict::Conclusion::Differs) return false;
    if (type_of(engine_).is_outside) original_ = *again;
    return reducer::fails_alike(original_, *again);
  }

  std::optional<Comparison> compare_afresh(const std::string& text, std::vector<EngineSpec> engines) const {
    return verdict::FileJudge({.reference = original_.reference.engine})
        .compare({failure_.path, text, std::move(engines)});
  }

  /// With the guilty pass off, another may do the same harm.
  std::string innocent_engine(const Report& report) const {
    for (const verdict::Switch& row : switches_of(engine_)) {
      if (row.name != report.signature.guilty_pass()) continue;
      for (const EngineSpec& engine : {engine_.with(row.option), with_only(engine_, {})}) {
        if (compare_afresh(report.repro, {engine}).value().conclusion() == verdict::Conclusion::Agrees)
          return engine.to_string();
      }
    }
    return {};
  }

  std::optional<verdict::Agreement> poll_panel(const std::string& text) const {
    std::vector<EngineSpec> engines = failure_.panel;
    std::replace(engines.begin(), engines.end(), failure_.named_engine, engine_);
    return engines.empty() ? std::nullopt
                           : std::optional(agreement_in(compare_afresh(text, engines).value()));
  }

  /// Each native failure is run again under Unicorn, so where that fails too, it is quicker by itself.
  void prefer_unicorn() {
    const verdict::Verdict native = original_.verdicts.front();
    if (!native.replay || !reducer::shows_wrong_code(native)) return;
    const verdict::Verdict emulated =
        weigh(original_.reference, native.replay->engine, true, native.replay->actual);
    if (!emulated.difference) return;
    engine_ = engine_.without(verdict::kNativeOption);
    original_.verdicts = {emulated};
  }

  reducer::Reduction reduce(const cil::Module& program, reducer::Tester& tester,
                            reducer::Options options) const {
    options.libraries = libraries_;
    options.tested = [&](const reducer::Progress&) {
      if (Clock::now() - start_ > failure_.time_limit) throw reducer::Interrupted();
    };
    return reducer::reduce(program, tester, options);
  }

  /// A repro still holds whatever got its values past the other passes, and its wrong result to the output.
  /// With those passes off, and any wrong result accepted, only what the bug needs is left.
  void distil(reducer::EngineTester& tester, reducer::Candidate essence, Signature& signature) const {
    // A real runtime has other bugs, which that would lead to.
    if (tester.fears_corners()) {
      signature.shape =
          shape_with_corners(reduce(essence.module, tester, {.prefers_plain_code = true}).best.module);
      return;
    }
    for (size_t before = SIZE_MAX; signature.passes.size() < before;) {
      before = signature.passes.size();
      const EngineSpec bare = with_only(engine_, signature.passes);
      tester.widen(bare);
      essence = reduce(essence.module, tester, {.prefers_plain_code = true}).best;
      signature.passes = needed_passes(tester, bare, essence.text);
    }
    signature.shape = shape_with_padding(essence.module);
  }

  void drop_needless_options(reducer::EngineTester& tester, const std::string& text) {
    for (const std::string& option : failure_.engine.options) {
      if (!failure_.named_engine.has(option) && tester.failure_on(engine_.without(option), text))
        engine_ = engine_.without(option);
    }
  }

  const Failure& failure_;
  verdict::ProgramFile file_;
  std::vector<const cil::Module*> libraries_;
  EngineSpec engine_;
  Comparison original_ = failure_.comparison;  ///< On `engine_`.
  Clock::time_point start_ = Clock::now();
};

}  // namespace

std::vector<Failure> failures_in(const Comparison& comparison, std::span<const EngineSpec> engines,
                                 std::span<const EngineSpec> named) {
  std::vector<Failure> failures;
  std::set<std::string> seen;
  for (const verdict::Verdict& verdict : comparison.verdicts) {
    if (!verdict.difference || !seen.insert(verdict.signature()).second) continue;
    // A failure of the interpreter shows beside any engine.
    size_t index = engines.size() - 1;
    while (index > 0 && engines[index].to_string() != verdict.engine) --index;
    failures.push_back({.engine = engines[index],
                        .named_engine = named[index],
                        .comparison = {comparison.reference, "", {verdict}}});
    if (named.size() > 1) failures.back().panel.assign(named.begin(), named.end());
  }
  return failures;
}

Report triage(const Failure& failure) {
  const verdict::Seconds before = external::cpu_time_with_children();
  Report report = Triage(failure).run();
  report.cpu_time = external::cpu_time_with_children() - before;
  return report;
}

Report unreduced(const Failure& failure, std::string reason) {
  const verdict::Verdict& verdict = failure.comparison.verdicts.front();
  Signature signature = Signature::of(verdict);
  signature.shape = {std::string(kUnreduced)};
  return {.signature = std::move(signature),
          .repro = failure.text,
          .comparison = failure.comparison,
          .engine = failure.engine.to_string(),
          .shortfall = std::move(reason)};
}

}  // namespace cilfuzz::triage
