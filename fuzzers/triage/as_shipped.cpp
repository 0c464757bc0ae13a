#include "fuzzers/triage/as_shipped.hpp"

#include "fuzzers/csharp/csharp.hpp"
#include "fuzzers/reducer/reducer.hpp"
#include "fuzzers/triage/warm_up.hpp"
#include "reference-runtime/formats/ilasm/ilasm.hpp"
#include "reference-runtime/support/lists.hpp"

namespace cilfuzz::triage {
namespace {

using compare::Reference;
using verdict::Observation;
using verdict::Runtime;

class Trials {
 public:
  Trials(const Finding& finding, const Runtime& engine, const verdict::Mode& shipped,
         compare::FileJudge& judge)
      : finding_(finding),
        shipped_(engine.as({engine.spec.name, {shipped.option}, engine.spec.path})),
        judge_(judge) {}

  /// Returns what it should have done, or nothing if it is not wrong.
  std::optional<Reference> wrong_on(const Runtime& engine, const cil::Module& program) const {
    judge_.start({.path = finding_.origin.path, .module = program, .engines = {engine.spec}});
    const std::optional<compare::Comparison> comparison = reducer::finish_candidate(judge_);
    if (!comparison || comparison->conclusion() != compare::Conclusion::Differs) return std::nullopt;
    return comparison->reference;
  }

  bool fails(const cil::Module& program) const { return wrong_on(shipped_, program).has_value(); }

  std::optional<HotRepro> warmed_up(const cil::Module& repro, bool wants_csharp) const {
    const cil::Module looping = with_long_loops(repro);
    if (reducer::instruction_count(looping) > reducer::instruction_count(repro)) {
      if (const std::optional<Reference> reference = wrong_on(shipped_, looping))
        return written_down(looping, *reference, wants_csharp);
    }
    // The oracle does not sleep. Nor need it, beside a mode that has the runtime's thresholds and no delay.
    const auto is_steady = [](const verdict::Mode& mode) { return mode.has_tiers && !mode.is_as_shipped; };
    const auto steady = std::find_if(shipped_.modes.rbegin(), shipped_.modes.rend(), is_steady);
    if (steady == shipped_.modes.rend()) return std::nullopt;
    const std::optional<Reference> reference =
        wrong_on(shipped_.in_mode(&*steady), with_many_calls(repro, false));
    const cil::Module calling = with_many_calls(repro, true);
    if (!reference || !needs_optimization_to_fail(calling, *reference)) return std::nullopt;
    return written_down(calling, *reference, wants_csharp);
  }

 private:
  bool needs_optimization_to_fail(const cil::Module& program, const Reference& reference) const {
    const Seconds allowance = compare::budget_for(program, reference.steps, Seconds()).cpu_time;
    const auto is_right = [&](const Runtime& engine) -> std::optional<bool> {
      const Observation run = compare::run_isolated(engine, program, {}, {}, allowance);
      return run.gave_up() ? std::nullopt : std::optional(!compare::find_difference(reference.expected, run));
    };
    return is_right(shipped_) == false && is_right(shipped_.unoptimized().value()) == true;
  }

  HotRepro written_down(const cil::Module& program, const Reference& reference, bool wants_csharp) const {
    HotRepro hot{.text = formats::print_ilasm(program), .script = setup_of(shipped_).script};
    const auto fails = [&](const cil::Module& compiled) {
      return needs_optimization_to_fail(compiled, reference);
    };
    if (wants_csharp) hot.csharp = csharp::checked_repro(program, csharp::Roslyn::find(), fails).text;
    return hot;
  }

  const Finding& finding_;
  const Runtime shipped_;
  compare::FileJudge& judge_;
};

}  // namespace

void try_as_shipped(Dossier& dossier, const Finding& finding, const Runtime& engine, const cil::Module& repro,
                    compare::FileJudge& judge) {
  const verdict::Mode* shipped = find_first(engine.modes, std::mem_fn(&verdict::Mode::is_as_shipped));
  if (shipped == nullptr) return;
  const Trials trials(finding, engine, *shipped, judge);
  if (trials.fails(repro)) {
    dossier.as_shipped = AsShipped::Fails;
    return;
  }
  // Roslyn is slow, and one setting shows a bug that needs no tier.
  const bool needs_tier = engine.chosen_mode() != nullptr && engine.chosen_mode()->has_tiers;
  dossier.hot = trials.warmed_up(repro, needs_tier && !dossier.csharp.empty());
  dossier.as_shipped = dossier.hot ? AsShipped::FailsOnceHot : AsShipped::Passes;
}

}  // namespace cilfuzz::triage
