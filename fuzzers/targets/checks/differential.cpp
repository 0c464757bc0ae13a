#include "fuzzers/targets/checks/differential.hpp"

#include <fmt/core.h>

#include "fuzzers/generator/generator.hpp"
#include "fuzzers/targets/checks/input.hpp"
#include "oracles/external/command.hpp"
#include "oracles/verdict/program_file.hpp"
#include "oracles/verdict/registry.hpp"
#include "oracles/verdict/text.hpp"

namespace cilfuzz::targets {
namespace {

/// A mutation can make a loop endless. This is many times what a seed takes.
constexpr uint64_t kStepLimit = 100'000;
/// It can also make an array huge, which takes few steps and a great deal of time.
constexpr uint64_t kAllocationLimit = uint64_t{8} << 20;

std::vector<verdict::EngineSpec> engines_in(std::string_view list) {
  std::vector<verdict::EngineSpec> engines;
  for (const std::string_view name : verdict::split(list, ' ')) {
    if (name.empty()) continue;
    if (engines.emplace_back(verdict::resolve_engine(name)).has(verdict::kNativeOption)) {
      throw BadInput(
          fmt::format("engine '{}' would run miscompiled code in the fuzzer's own process; leave out '{}'",
                      name, verdict::kNativeOption));
    }
  }
  if (engines.empty()) engines.push_back(verdict::resolve_engine(verdict::default_engine()));
  return engines;
}

[[noreturn]] void report(const verdict::Comparison& comparison) {
  std::string text;
  for (const verdict::Verdict& failure : comparison.verdicts) {
    if (!failure.difference) continue;
    text += fmt::format("{}\n{}  replay: cilfuzz diff FILE --engine {}\n", failure.signature(),
                        explain(failure, comparison.reference), external::shell_quoted(failure.engine));
  }
  throw InternalError(text);
}

}  // namespace

DifferentialCheck::DifferentialCheck(std::string_view engines, verdict::Feedback feedback)
    : engines_(engines_in(engines)),
      judge_({.limits = {.steps = kStepLimit}, .feedback = std::move(feedback)}, breadcrumb_) {}

Fate DifferentialCheck::operator()(std::string_view program) {
  std::optional<verdict::ProgramFile> file;
  const bool is_valid = accepts([&] {
    file.emplace(std::string(kInputName), program);
    file->require_entry_point();
    file->require_valid();
  });
  if (!is_valid) return Fate::Invalid;

  verdict::Comparison comparison;
  if (!accepts([&] {
        comparison = judge_.compare({file->module(), {.allocation_limit = kAllocationLimit}, engines_});
      }))
    return Fate::Invalid;
  if (comparison.conclusion() == verdict::Conclusion::Differs) report(comparison);
  return comparison.conclusion() == verdict::Conclusion::Agrees ? Fate::Agrees : Fate::Inconclusive;
}

void DifferentialCheck::warm_up() {
  constexpr uint64_t kPrograms = 20;
  // A planted fault could crash here, where the fuzzer would have no input to blame.
  const std::array plain{verdict::resolve_engine(verdict::default_engine())};
  for (uint64_t seed = 0; seed < kPrograms; ++seed) {
    judge_.compare(
        {generator::generate({.seed = seed, .features = generator::FeatureSet::all()}).module, {}, plain});
  }
}

DifferentialCheck check_from_environment(verdict::Feedback feedback) {
  const char* engines = std::getenv("CILFUZZ_ENGINES");
  try {
    return {engines != nullptr ? engines : "", std::move(feedback)};
  } catch (const std::runtime_error& error) {
    fmt::print(stderr, "CILFUZZ_ENGINES: {}\n", error.what());
    std::exit(2);
  }
}

}  // namespace cilfuzz::targets
