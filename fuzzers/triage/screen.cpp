#include "fuzzers/triage/screen.hpp"

#include "reference-runtime/formats/files.hpp"

namespace cilfuzz::triage {

bool may_share_a_cure(const Repro& repro, const Signature& bug, Bench& bench) {
  const std::string path = "repro.il";
  cil::Module program = formats::read_module(repro.text, path);
  const auto still_fails_on = [&](const verdict::EngineSpec& engine) {
    const std::optional<compare::Comparison> comparison =
        bench.run({.path = path, .module = program, .engines = {engine}});
    return comparison && comparison->conclusion() == compare::Conclusion::Differs;
  };
  const std::optional<verdict::Runtime> lesser =
      without_pass(bench.lineup.describe(repro.engine), bug.culpable_pass());
  if (lesser && !still_fails_on(lesser->spec)) return true;
  const std::vector<Rewrite> respellings = bug.respellings();
  return !respellings.empty() && apply(respellings.front(), program) > 0 && !still_fails_on(repro.engine);
}

}  // namespace cilfuzz::triage
