// Opcodes and members are tried first, and then the features, with programs that do without those that
// failed.
#include "fuzzers/probe/probe.hpp"

#include "fuzzers/probe/exercises.hpp"
#include "fuzzers/probe/stages.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::probe {
namespace {

/// None if no program can do without what is missing.
std::optional<verdict::Omissions> omissions_after(const Conformance& conformance) {
  std::vector<std::string> names = conformance.with(Status::Missing);
  if (!generator::needed_among(verdict::Omissions(join(names, ","))).empty()) return std::nullopt;
  generator::omit_if_possible(names, conformance.disruptive());
  return verdict::Omissions(join(names, ","));
}

}  // namespace

Conformance run_probe(const Options& options) {
  constexpr size_t kProgramsTimed = 16;
  const verdict::Runtime& runtime = options.runtime;
  const cil::Module trivial = program_with("ldc.i4.7 print");
  Examiner examiner(options);
  examiner.try_batches(trivial);
  Conformance conformance{try_instructions(examiner)};

  std::vector<cil::Module> usual(kProgramsTimed, trivial);
  if (const std::optional<verdict::Omissions> omitted = omissions_after(conformance)) {
    generator::Options allowed{.features = generator::select_features(runtime.features, runtime.avoid) &
                                           generator::FeatureSet::portable(),
                               .target = runtime.target,
                               .omitted = *omitted};
    for (Row& row : try_features(examiner, allowed, conformance.with(Status::Missing)))
      conformance.rows.push_back(std::move(row));
    for (allowed.features = {}; allowed.seed < usual.size(); ++allowed.seed)
      usual[allowed.seed] = generator::generate(allowed).module;
  }
  conformance.pace = examiner.measure(trivial, usual);
  return conformance;
}

}  // namespace cilfuzz::probe
