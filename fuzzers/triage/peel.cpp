#include "fuzzers/triage/peel.hpp"

#include <map>

#include "fuzzers/triage/blame.hpp"
#include "fuzzers/triage/sequence.hpp"
#include "reference-runtime/formats/files.hpp"
#include "reference-runtime/formats/ilasm/ilasm.hpp"
#include "reference-runtime/support/lists.hpp"

namespace cilfuzz::triage {
namespace {

using compare::Comparison;
using compare::Conclusion;
using Result = Experiments::Result;

/// The number of the first line that goes wrong.
size_t reach_of(const Comparison& comparison) {
  if (comparison.conclusion() == Conclusion::Agrees) return SIZE_MAX;
  const compare::Verdict& failure = comparison.verdicts.front();
  const std::string& output = failure.actual.output;
  const std::optional<compare::Parting>& parting = failure.difference->parting;
  return parting && !parting->on_error_output
             ? parting->line
             : static_cast<size_t>(std::count(output.begin(), output.end(), '\n')) + 1;
}

/// Whether something is left to account for, if a bug cannot be cured. For a new one the run fails anyway.
bool leaves_doubt(const Suspect& suspect, const Comparison& comparison) {
  return suspect.is_known &&
         Tally(comparison.reference.expected, comparison.verdicts.front().actual).wrong > 1;
}

/// Those that can stand for the bug. A cure that disturbs what carries values mends many bugs, and for a
/// known one those would go unreported.
std::vector<Rewrite> cures_of(const Suspect& suspect) {
  std::vector<Rewrite> cures = suspect.signature.cures;
  std::erase_if(
      cures, [&](const Rewrite& cure) { return suspect.is_known ? !cure.is_telling() : !cure.is_narrow(); });
  return cures;
}

bool hangs(const Comparison& comparison) {
  return comparison.conclusion() == Conclusion::Differs &&
         comparison.verdicts.front().difference->kind == compare::DifferenceKind::Hang;
}

/// One layer: the experiments on the first thing that goes wrong under the guards so far.
class Layer {
 public:
  Layer(const Failure& failure, Experiments& experiments, const verdict::Runtime& engine)
      : failure_(failure),
        experiments_(experiments),
        engine_(engine),
        symptom_(Symptom::of(failure.comparison.verdicts.front(), failure.comparison.reference)) {}

  bool is_proved_to_be(const Suspect& suspect) {
    const Signature& bug = suspect.signature;
    const auto is_needed = [&](const verdict::Mode& it) {
      return it.name == bug.mode && engine_.spec.has(it.option);
    };
    if (suspect.is_known && !bug.mode.empty() && find_first(engine_.modes, is_needed) == nullptr)
      return false;
    // A switch alone proves nothing, since a pass can have many bugs.
    if (symptom_.names_its_cause()) return has_symptom_of(bug) && has_switch_of(bug);
    const auto fails_to_cure = [&](const Rewrite& cure) { return cure.is_narrow() && !is_cured_by(cure); };
    return has_symptom_of(bug) && !cures_of(suspect).empty() &&
           find_first(bug.cures, fails_to_cure) == nullptr && has_switch_of(bug);
  }

  bool is_presumably(const Signature& bug) {
    return has_symptom_of(bug) && !bug.has_narrow_cure() &&
           may_be_same_bug(bug, operations_with_unusual_il(experiments_.program())) && has_switch_of(bug);
  }

  /// What is left once a bug is out of the way, by the cure that changes least. None if it has no cure here,
  /// so that nothing more can be seen.
  std::optional<Failure> without(const Suspect& suspect) {
    const Signature& bug = suspect.signature;
    std::vector<Rewrite> cures = cures_of(suspect);
    std::erase_if(cures, [&](const Rewrite& cure) { return contains(failure_.guards, cure) || !with(cure); });
    // A reduction may have found the bug in a later line, and then nothing cures the first. A line that only
    // some of the cures mend is of another bug.
    const auto harm = [&](const Rewrite& cure) {
      return std::tuple(!is_cured_by(cure), suspect.is_known ? reach_of(with(cure)->comparison) : 0,
                        with(cure)->places);
    };
    const auto gentlest = std::min_element(
        cures.begin(), cures.end(), [&](const Rewrite& a, const Rewrite& b) { return harm(a) < harm(b); });
    const std::optional<verdict::Runtime> lesser = without_pass(engine_, bug.guilty_pass());
    const bool needs_switch = gentlest == cures.end() || !is_cured_by(*gentlest);
    // To hide behind a known bug, another has to be both in its methods and in its pass.
    std::optional<Failure> elsewhere =
        needs_switch && suspect.is_known ? without_methods_of(suspect) : std::nullopt;
    if (elsewhere && elsewhere->comparison.conclusion() == Conclusion::Differs) return elsewhere;

    Failure rest = failure_;
    if (needs_switch && lesser && is_cure(on(lesser->spec))) {
      rest.engine = lesser->spec;
      rest.comparison = on(rest.engine)->comparison;
    } else if (elsewhere) {
      return elsewhere;
    } else if (gentlest != cures.end()) {
      rest.guards.push_back(*gentlest);
      rest.comparison = with(*gentlest)->comparison;
    } else {
      return beside_unoptimized();
    }
    return rest;
  }

 private:
  bool has_symptom_of(const Signature& bug) const {
    return bug.symptom == symptom_ && bug.stability == Stability::Deterministic && bug.is_reduced &&
           (bug.passes.empty() || without_pass(engine_, bug.guilty_pass()));
  }

  bool has_switch_of(const Signature& bug) {
    if (!bug.passes.empty()) return is_cure(on(without_pass(engine_, bug.guilty_pass())->spec));
    if (const std::optional<verdict::Runtime> plain = engine_.unoptimized()) return !is_cure(on(plain->spec));
    const Rewrite no_optimization{Rewrite::Kind::NoOptimization};
    return is_cured_by(no_optimization) == contains(bug.cures, no_optimization);
  }

  /// A switch would cure the other bugs of its pass too, in every method.
  std::optional<Failure> without_methods_of(const Suspect& suspect) {
    const std::string& broken = failure_.comparison.verdicts.front().actual.method;
    cil::Module program = experiments_.program();
    if (!empty_methods(program, suspect.methods.empty() ? std::vector{broken} : suspect.methods))
      return std::nullopt;
    Failure rest = failure_;
    rest.generated.reset();
    rest.text = formats::print_ilasm(program);
    std::optional<Comparison> comparison =
        experiments_.run_another(std::move(program), failure_.engine, failure_.guards);
    if (!comparison) return std::nullopt;
    rest.comparison = std::move(*comparison);
    return rest;
  }

  /// What is wrong only with optimisation.
  std::optional<Failure> beside_unoptimized() {
    const std::optional<verdict::Runtime> plain = engine_.unoptimized();
    const compare::Verdict& verdict = failure_.comparison.verdicts.front();
    if (!plain || verdict.baseline || !on(plain->spec) || is_cure(on(plain->spec))) return std::nullopt;
    const compare::SecondRun unoptimized{plain->spec, on(plain->spec)->comparison.verdicts.front().actual};
    Failure rest = failure_;
    rest.baseline = engine_.as(failure_.named_engine).unoptimized().value().spec;
    rest.comparison.verdicts = {weigh(failure_.comparison.reference, engine_, verdict.actual, unoptimized)};
    return rest;
  }

  bool is_cure(const std::optional<Result>& result) const {
    return result && reach_of(result->comparison) > reach_of(failure_.comparison);
  }

  bool is_cured_by(const Rewrite& rewrite) { return is_cure(with(rewrite)); }

  const std::optional<Result>& with(const Rewrite& rewrite) {
    if (!rewritten_.contains(rewrite))
      rewritten_[rewrite] = experiments_.run_with(rewrite, failure_.engine, failure_.guards);
    return rewritten_[rewrite];
  }

  const std::optional<Result>& on(const verdict::EngineSpec& engine) {
    if (!switched_.contains(engine.options))
      switched_[engine.options] = experiments_.run(engine, failure_.guards);
    return switched_[engine.options];
  }

  const Failure& failure_;
  Experiments& experiments_;
  const verdict::Runtime& engine_;
  Symptom symptom_;
  std::map<Rewrite, std::optional<Result>> rewritten_;
  std::map<std::vector<std::string>, std::optional<Result>> switched_;
};

}  // namespace

Peeling peel(const Failure& failure, std::span<const Suspect> suspects,
             const std::optional<Suspect>& reduced_to, Bench& bench) {
  const cil::Module program = formats::read_module(failure.text, failure.path);
  const auto experiments_on = [&](const Failure& it) {
    return Experiments(bench.suited_to(it), it.path,
                       it.text == failure.text ? program : formats::read_module(it.text, it.path),
                       it.comparison.reference);
  };
  Peeling peeling{.rest = failure};
  if (bench.lineup.describe(failure.engine).library != verdict::Library::Reference) {
    // A cure means nothing unless the program fails without it, in this very process.
    std::optional<Result> control = experiments_on(failure).run(failure.engine, failure.guards);
    if (control && hangs(control->comparison) && !hangs(failure.comparison))
      control->comparison = experiments_on(failure).run_patiently(failure.engine, failure.guards);
    const bool fails = control && control->comparison.conclusion() == Conclusion::Differs;
    if (!reduced_to && (!fails || failure.comparison.verdicts.front().actual.shared_process)) {
      const auto shares_history = [&](const Suspect& it) {
        return shares_its_history(failure, it, bench.lineup);
      };
      if (const Suspect* suspect = find_first(suspects, shares_history)) return {{suspect->bug}};
    }
    if (!fails)
      return reduced_to ? Peeling{.leaves_doubt = leaves_doubt(*reduced_to, failure.comparison)} : peeling;
    peeling.rest->comparison = control->comparison;
  }

  for (bool is_first = true; peeling.rest && peeling.rest->comparison.conclusion() == Conclusion::Differs;
       is_first = false) {
    const verdict::Runtime engine = bench.lineup.describe(peeling.rest->engine);
    Experiments experiments = experiments_on(*peeling.rest);
    Layer layer(*peeling.rest, experiments, engine);
    const Suspect* suspect = is_first && reduced_to ? &*reduced_to : nullptr;
    if (suspect == nullptr) {
      suspect = find_first(suspects, [&](const Suspect& it) { return layer.is_proved_to_be(it); });
      if (suspect == nullptr) {
        suspect = find_first(suspects, [&](const Suspect& it) {
          return contains(it.presumed_for, Appearance::of(*peeling.rest)) &&
                 layer.is_presumably(it.signature);
        });
        if (suspect == nullptr) return peeling;
        peeling.has_presumption = true;
      }
      add_once(peeling.bugs, suspect->bug);
    }
    std::optional<Failure> rest = layer.without(*suspect);
    if (rest && hangs(rest->comparison))
      rest->comparison = experiments_on(*rest).run_patiently(rest->engine, rest->guards);
    const bool is_out_of_the_way = rest && rest->baseline == peeling.rest->baseline &&
                                   rest->comparison.conclusion() != Conclusion::Inconclusive;
    peeling.leaves_doubt |= !is_out_of_the_way && leaves_doubt(*suspect, peeling.rest->comparison);
    peeling.rest = std::move(rest);
  }
  peeling.rest.reset();
  return peeling;
}

}  // namespace cilfuzz::triage
