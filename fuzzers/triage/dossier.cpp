#include "fuzzers/triage/dossier.hpp"

#include <map>

#include "fuzzers/csharp/csharp.hpp"
#include "fuzzers/editing/roles.hpp"
#include "fuzzers/reducer/reducer.hpp"
#include "fuzzers/triage/as_shipped.hpp"
#include "fuzzers/triage/experiments.hpp"
#include "fuzzers/triage/library_words.hpp"
#include "reference-runtime/formats/assembly/assembly.hpp"
#include "reference-runtime/formats/files.hpp"
#include "reference-runtime/support/lists.hpp"

namespace cilfuzz::triage {
namespace {

using verdict::Runtime;

Setup setup_with_code(const Runtime& engine, const cil::Module& repro) {
  Setup setup = setup_of(engine);
  setup.code = compare::show_code(engine, repro);
  return setup;
}

/// A regression test is for the compiler without planted faults.
std::string test_engine_for(const Runtime& engine) {
  verdict::EngineSpec spec = engine.spec;
  for (const verdict::Switch& fault : engine.type->planted_faults) spec = spec.without(fault.option);
  return spec.options.empty() || engine.library != verdict::Library::Reference ? "" : spec.to_string();
}

void add_passing_setup(Dossier& dossier, const Finding& finding, const Runtime& engine,
                       const cil::Module& repro, compare::FileJudge& judge) {
  const auto passes_on = [&](const Runtime& other) {
    const compare::Comparison there =
        judge.compare({.path = finding.origin.path, .module = repro, .engines = {other.spec}}).value();
    // Without an instruction set, a repro may only be refused its method.
    return there.conclusion() == compare::Conclusion::Agrees &&
           compare::end_alike(finding.comparison.reference.expected, there.reference.expected);
  };
  // With the guilty pass off, another may do the same harm.
  std::optional<Runtime> nearest;
  for (const std::string& pass : finding.signature.passes) {
    std::optional<Runtime> lesser = without_pass(engine, pass);
    if (!lesser || !passes_on(*lesser)) continue;
    if (pass != kOptimizer) dossier.cured_by.push_back(pass);
    nearest = std::move(lesser);
  }
  if (const std::optional<Runtime> plain = engine.unoptimized(); !nearest && plain && passes_on(*plain))
    nearest = plain;
  if (!nearest && !finding.signature.mode.empty() && passes_on(engine.in_mode(nullptr)))
    nearest = engine.in_mode(nullptr);
  if (nearest) dossier.passing = setup_with_code(*nearest, repro);
}

std::vector<Callees> callees_in(const cil::Module& repro) {
  std::map<std::string, std::vector<std::string>> by_word;
  for (const editing::MethodIndex index : editing::methods_with_code(repro)) {
    for (const cil::Instruction& instruction : method_at(repro, index).body->code) {
      if (const std::string word = library_word(repro, instruction); !word.empty())
        add_once(by_word[word], editing::library_operation(repro, instruction));
    }
  }
  std::vector<Callees> callees;
  callees.reserve(by_word.size());
  for (auto& [word, methods] : by_word) callees.push_back({word, std::move(methods)});
  return callees;
}

void add_csharp(Dossier& dossier, const Finding& finding, const cil::Module& repro,
                compare::FileJudge& judge) {
  const auto fails_alike = [&](const cil::Module& compiled) {
    // As a user's file, since nothing says that it is valid.
    judge.start({.path = finding.origin.path,
                 .content = formats::write_assembly(compiled),
                 .engines = {finding.repro.engine}});
    const std::optional<compare::Comparison> comparison = reducer::finish_candidate(judge);
    return comparison && reducer::fails_alike(finding.comparison, *comparison) &&
           compare::end_alike(finding.comparison.reference.expected, comparison->reference.expected);
  };
  csharp::Repro found = csharp::checked_repro(repro, csharp::Roslyn::find(), fails_alike);
  dossier.csharp = std::move(found.text);
  dossier.why_no_csharp = std::move(found.obstacle);
}

}  // namespace

Setup setup_of(const Runtime& engine) {
  return {.engine = engine.spec,
          .script = engine.type->script ? engine.type->script(engine.spec, "repro") : ""};
}

Dossier compile_dossier(const Finding& finding, const compare::Lineup& lineup) {
  const Runtime engine = lineup.describe(finding.repro.engine);
  Dossier dossier{.failing = setup_of(engine), .test_engine = test_engine_for(engine)};
  if (!finding.signature.is_reduced || !finding.repro.earlier.empty()) return dossier;
  const cil::Module repro = formats::read_module(finding.repro.text, finding.origin.path);
  dossier.failing = setup_with_code(engine, repro);
  dossier.callees = callees_in(repro);

  compare::FileJudge judge({.lineup = {lineup.engines, lineup.reference}});
  if (!finding.signature.passes.empty() || !finding.signature.mode.empty())
    add_passing_setup(dossier, finding, engine, repro, judge);
  if (engine.library != verdict::Library::Reference) {
    add_csharp(dossier, finding, repro, judge);
    const bool is_known = engine.library == verdict::Library::Framework;
    dossier.csharp_build = csharp::build_script("repro", is_known ? engine.library_release : 0);
  }
  try_as_shipped(dossier, finding, engine, repro, judge);
  return dossier;
}

}  // namespace cilfuzz::triage
