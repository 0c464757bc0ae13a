#include "fuzzers/triage/detour.hpp"

#include "fuzzers/reducer/reducer.hpp"
#include "reference-runtime/corlib/corlib.hpp"
#include "reference-runtime/support/lists.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::triage {

Tally::Tally(const verdict::Observation& expected, const verdict::Observation& actual) {
  const std::vector<std::string_view> wanted = split(expected.output, '\n');
  const std::vector<std::string_view> printed = split(actual.output, '\n');
  // What follows the last line break is no line.
  for (size_t i = 0; i + 1 < wanted.size(); ++i)
    ++(i + 1 >= printed.size() ? missing : printed[i] == wanted[i] ? right : wrong);
}

std::optional<cil::Module> rewritten(cil::Module program, std::span<const Rewrite> rewrites) {
  for (const Rewrite& rewrite : rewrites) apply(rewrite, program);
  const std::array libraries{&corlib::core_library()};
  return cil::validate(program, libraries).empty() ? std::optional(std::move(program)) : std::nullopt;
}

std::optional<Rewrite> find_detour(const Roadblock& roadblock, const compare::Lineup& lineup) {
  const std::optional<cil::Module> program =
      rewritten(generator::generate(roadblock.program).module, roadblock.detours);
  if (!program) return std::nullopt;
  const Stopwatch stopwatch;
  Bench bench({{lineup.describe(roadblock.engine)}});
  const auto progress_in = [&](std::optional<cil::Module> module) -> size_t {
    if (!module) return 0;
    const std::optional<compare::Comparison> comparison = bench.run(
        {.module = std::move(module), .engines = {roadblock.engine}, .is_known_well_defined = true});
    if (!comparison || comparison->verdicts.empty()) return 0;
    const verdict::Observation& run = comparison->verdicts.front().actual;
    const verdict::Observation& expected = comparison->reference.expected;
    if (compare::stops_early(expected, run)) return run.output.size();
    return Tally(expected, run).is_poor() ? SIZE_MAX - 1 : SIZE_MAX;
  };

  std::optional<Rewrite> best;
  size_t furthest = progress_in(program);
  for (const Rewrite& rewrite : rewrites_for(*program)) {
    if (furthest == SIZE_MAX || stopwatch.elapsed() > roadblock.time) break;
    if (!rewrite.is_narrow() || contains(roadblock.detours, rewrite)) continue;
    if (const size_t progress = progress_in(rewritten(*program, {&rewrite, 1})); progress > furthest)
      std::tie(furthest, best) = std::pair(progress, rewrite);
  }
  return best;
}

}  // namespace cilfuzz::triage
