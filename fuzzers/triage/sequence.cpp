#include "fuzzers/triage/sequence.hpp"

#include "reference-runtime/formats/files.hpp"
#include "reference-runtime/formats/ilasm/ilasm.hpp"

namespace cilfuzz::triage {

using compare::Conclusion;

cil::Module EarlierProgram::module() const {
  return assembly.empty() ? generator::generate(generated).module
                          : formats::read_module(assembly, "earlier program");
}

/// Tests candidates for one place in the sequence.
class Sequence::Tester final : public reducer::Tester {
 public:
  Tester(Sequence& sequence, size_t place)
      : sequence_(sequence), place_(place), original_(checked(sequence.programs_[place]).value().reference) {}

  size_t width() const override { return 1; }
  bool is_understood() const override { return true; }
  bool avoids_unusual_il() const override { return true; }

  std::vector<bool> still_fail(std::span<const cil::Module> candidates) override {
    std::vector<bool> results;
    for (const cil::Module& candidate : candidates) {
      const std::optional<compare::Comparison> alone =
          checked(candidate, reducer::step_limit_after(original_));
      std::vector<cil::Module> programs = sequence_.programs_;
      programs[place_] = candidate;
      results.push_back(alone && alone->conclusion() == Conclusion::Agrees &&
                        reducer::is_as_well_defined(original_, alone->reference) &&
                        sequence_.try_out(std::move(programs)));
    }
    return results;
  }

  std::string output_of(const cil::Module& program) override {
    return reducer::probed_output(prober_, sequence_.path_, program, original_);
  }

 private:
  std::optional<compare::Comparison> checked(const cil::Module& program,
                                             uint64_t steps = verdict::kNoStepLimit) {
    checker_.start({.path = sequence_.path_, .module = program, .steps = steps});
    return reducer::finish_candidate(checker_);
  }

  Sequence& sequence_;
  size_t place_;
  compare::FileJudge checker_{{.always_check = true}};
  compare::FileJudge prober_{{}};
  compare::Reference original_;
};

std::optional<Sequence> Sequence::that_repeats(const Failure& failure, const compare::Lineup& lineup) {
  const size_t batch = lineup.describe(failure.engine).batch;
  // A runtime that takes batches has no memory of the last.
  const size_t longest = std::min(failure.history.size(), batch > 1 ? batch - 1 : SIZE_MAX);
  std::vector programs{formats::read_module(failure.text, failure.path)};
  for (size_t count = 0;; count = std::min(2 * count + 1, longest)) {
    while (programs.size() <= count)
      programs.insert(programs.begin(), failure.history[failure.history.size() - programs.size()].module());
    // Twice, since a flaky runtime may fail by chance.
    Sequence sequence(lineup, failure.path, failure.engine);
    if (sequence.try_out(programs) && sequence.try_out(programs)) return sequence;
    if (count == longest) return std::nullopt;
  }
}

std::optional<Sequence> Sequence::of(const Repro& repro, const std::string& path,
                                     const compare::Lineup& lineup) {
  std::vector<cil::Module> programs;
  for (const std::string& text : repro.earlier) programs.push_back(formats::read_module(text, path));
  programs.push_back(formats::read_module(repro.text, path));
  Sequence sequence(lineup, path, repro.engine);
  return sequence.try_out(std::move(programs)) ? std::optional(std::move(sequence)) : std::nullopt;
}

bool Sequence::try_out(std::vector<cil::Module> programs) {
  compare::Comparison last = compare::compare_in_turn({.lineup = *lineup_}, path_, programs, engine_);
  if (programs_.empty() ? last.conclusion() != Conclusion::Differs : !reducer::fails_alike(comparison_, last))
    return false;
  programs_ = std::move(programs);
  comparison_ = std::move(last);
  return true;
}

bool Sequence::reduce(const reducer::Options& options) {
  try {
    for (size_t run = programs_.size() / 2; run > 0; run /= 2) {
      for (size_t begin = 0; begin + run < programs_.size();) {
        std::vector<cil::Module> fewer = programs_;
        fewer.erase(fewer.begin() + static_cast<ptrdiff_t>(begin),
                    fewer.begin() + static_cast<ptrdiff_t>(begin + run));
        if (!try_out(std::move(fewer))) begin += run;
        options.tested({});
      }
    }
  } catch (const reducer::Interrupted&) {
    return false;
  }
  // The earlier ones come first, since they are run for each candidate of the last.
  for (size_t place = 0; place < programs_.size(); ++place) {
    Tester tester(*this, place);
    const cil::Module program = programs_[place];
    if (!reducer::reduce(program, tester, options).is_complete) return false;
  }
  return true;
}

Repro Sequence::repro() const {
  Repro repro{.text = formats::print_ilasm(last()), .engine = engine_};
  for (size_t i = 0; i + 1 < programs_.size(); ++i)
    repro.earlier.push_back(formats::print_ilasm(programs_[i]));
  return repro;
}

bool shares_its_history(const Failure& failure, const Suspect& suspect, const compare::Lineup& lineup) {
  if (suspect.signature.stability != Stability::AfterOthers ||
      suspect.signature.symptom !=
          Symptom::of(failure.comparison.verdicts.front(), failure.comparison.reference))
    return false;
  Failure exchanged = failure;
  exchanged.text = suspect.repro.text;
  return Sequence::of({failure.text, suspect.repro.earlier, failure.engine}, failure.path, lineup) &&
         Sequence::that_repeats(exchanged, lineup) &&
         compare::FileJudge({.lineup = lineup})
                 .compare({.path = failure.path, .content = failure.text, .engines = {failure.engine}})
                 ->conclusion() == Conclusion::Agrees;
}

}  // namespace cilfuzz::triage
