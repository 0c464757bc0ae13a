#include "fuzzers/targets/checks/differential.hpp"

#include <fmt/core.h>

#include "fuzzers/generator/generator.hpp"
#include "fuzzers/targets/checks/input.hpp"
#include "oracles/compare/compare.hpp"
#include "oracles/engines/engines.hpp"
#include "oracles/external/command.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::targets {
namespace {

/// A mutation can make a loop endless. This is many times what a seed takes.
constexpr uint64_t kStepLimit = 100'000;
/// It can also make an array huge, which takes few steps and a great deal of time.
constexpr uint64_t kAllocationLimit = uint64_t{8} << 20;

compare::Lineup lineup_of(std::string_view list) {
  const engines::Registry registry({engines::jit_engine_type()});
  compare::Lineup lineup{.also = {registry.resolve(registry.default_name())}};
  for (const std::string_view name : split(list, ' ')) {
    if (name.empty()) continue;
    if (const auto emulated = lineup.engines.emplace_back(registry.resolve(name)).emulated) {
      throw BadInput(
          fmt::format("engine '{}' would run miscompiled code in the fuzzer's own process; use '{}'", name,
                      emulated->to_string()));
    }
  }
  for (const verdict::Runtime& engine : lineup.engines) {
    if (engine.type->prepare) engine.type->prepare(engine.spec);
  }
  if (lineup.engines.empty()) lineup.engines = lineup.also;
  return lineup;
}

[[noreturn]] void report(const compare::Comparison& comparison) {
  std::string text;
  for (const compare::Verdict& failure : comparison.verdicts) {
    if (!failure.difference) continue;
    text += fmt::format("{}\n{}  replay: cilfuzz diff FILE --engine {}\n",
                        summarize(failure, comparison.reference), explain(failure, comparison.reference),
                        external::shell_quoted(failure.engine.to_string()));
  }
  throw Difference(text);
}

}  // namespace

DifferentialCheck::DifferentialCheck(std::string_view engines, const verdict::Feedback& feedback)
    : lineup_(lineup_of(engines)),
      blocks_(BlockFeedback::of(lineup_, feedback)),
      judge_({.lineup = lineup_,
              .limits = {.steps = kStepLimit},
              .feedback = feedback,
              .sharing = compare::Sharing::Confirmed,
              .trace = blocks_ ? blocks_->trace_path() : ""},
             breadcrumb_) {}

bool DifferentialCheck::is_isolated() const {
  return std::all_of(lineup_.engines.begin(), lineup_.engines.end(),
                     std::mem_fn(&verdict::Runtime::starts_processes));
}

Fate DifferentialCheck::operator()(std::string_view program) {
  std::optional<compare::ProgramFile> file;
  const bool is_valid = accepts([&] {
    file.emplace(std::string(kInputName), program);
    file->require_entry_point();
    file->require_valid();
  });
  if (!is_valid) return Fate::Invalid;

  compare::Comparison comparison;
  if (!accepts([&] {
        comparison = judge_.compare({.program = file->module(),
                                     .options = {.allocation_limit = kAllocationLimit},
                                     .engines = lineup_.specs(),
                                     .must_be_determinate = is_isolated()});
      }))
    return Fate::Invalid;
  if (blocks_) blocks_->report();
  // One that passes in a process of its own could not be replayed from its file. Campaigns find those.
  const auto fails_alone = [](const compare::Verdict& it) {
    return it.difference && !it.actual.shared_process;
  };
  if (comparison.conclusion() == compare::Conclusion::Differs &&
      std::any_of(comparison.verdicts.begin(), comparison.verdicts.end(), fails_alone))
    report(comparison);
  return comparison.conclusion() == compare::Conclusion::Agrees ? Fate::Agrees : Fate::Inconclusive;
}

void DifferentialCheck::warm_up() {
  constexpr uint64_t kPrograms = 20;
  // A planted fault could crash here, where the fuzzer would have no input to blame.
  const std::array plain{lineup_.also.front().spec};
  for (uint64_t seed = 0; seed < kPrograms; ++seed) {
    judge_.compare(
        {generator::generate({.seed = seed, .features = generator::select_features("all", "tiers")}).module,
         {},
         plain});
  }
}

DifferentialCheck check_from_environment(const verdict::Feedback& feedback) {
  const char* engines = std::getenv("CILFUZZ_ENGINES");
  try {
    return {engines != nullptr ? engines : "", feedback};
  } catch (const std::runtime_error& error) {
    fmt::print(stderr, "CILFUZZ_ENGINES: {}\n", error.what());
    std::exit(2);
  }
}

}  // namespace cilfuzz::targets
