#include "fuzzers/triage/dossier.hpp"

#include "fuzzers/csharp/csharp.hpp"
#include "fuzzers/reducer/reducer.hpp"
#include "fuzzers/triage/experiments.hpp"
#include "reference-runtime/formats/assembly/assembly.hpp"
#include "reference-runtime/formats/files.hpp"
#include "reference-runtime/support/lists.hpp"

namespace cilfuzz::triage {
namespace {

using verdict::Runtime;

Setup setup_of(const Runtime& engine, const cil::Module* repro) {
  return {.engine = engine.spec,
          .script = engine.type->script ? engine.type->script(engine.spec, "repro") : "",
          .code = repro != nullptr ? compare::show_code(engine, *repro) : ""};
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
  if (nearest) dossier.passing = setup_of(*nearest, &repro);
}

/// With a new entry point, which calls the old one again and again and returns a hash of its results.
cil::Module warming_itself_up(cil::Module program) {
  using cil::Opcode;
  const cil::MethodRefId old = *program.entry_point;
  const cil::TypeId owner = program[old].owner;
  const cil::Signature signature = program[program[old].signature];
  const cil::TypeId number = cil::builtin(cil::TypeKind::I4);
  cil::MethodBody body{.code = {Opcode::LdcI40}};
  for (int call = 0; call < kCallsToGetHot; ++call) {
    if (!signature.parameters.empty())
      body.code.insert(body.code.end(),
                       {Opcode::LdcI40, {Opcode::Newarr, cil::builtin(cil::TypeKind::String)}});
    body.code.emplace_back(Opcode::Call, old);
    if (signature.result != cil::builtin(cil::TypeKind::Void))
      body.code.insert(body.code.end(), {Opcode::Add, Opcode::LdcI43, Opcode::Mul});
  }
  body.code.emplace_back(Opcode::Ret);
  const cil::MethodRef entry{owner, "<cilfuzz>WarmUp", program.intern(cil::Signature{number})};
  program.types[reducer::resolve(program, old).value().type].methods.push_back(
      {.name = entry.name,
       .signature = entry.signature,
       .flags = cil::access::kPublic | cil::method_flags::kStatic,
       .body = std::move(body)});
  program.entry_point = program.intern(entry);
  return program;
}

std::optional<AsShipped> try_as_shipped(const Finding& finding, const Runtime& engine,
                                        const cil::Module& repro, compare::FileJudge& judge) {
  const auto fails_in = [&](const verdict::Mode& mode, const cil::Module& program) {
    const verdict::EngineSpec plain{engine.spec.name, {mode.option}, engine.spec.path};
    return judge.compare({.path = finding.origin.path, .module = program, .engines = {plain}})
               ->conclusion() == compare::Conclusion::Differs;
  };
  const verdict::Mode* shipped = find_first(engine.modes, std::mem_fn(&verdict::Mode::is_as_shipped));
  if (shipped == nullptr) return std::nullopt;
  if (fails_in(*shipped, repro)) return AsShipped::Fails;
  // The last mode with tiers has the runtime's own thresholds, and no race with its compiler.
  const auto steady =
      std::find_if(engine.modes.rbegin(), engine.modes.rend(), std::mem_fn(&verdict::Mode::has_tiers));
  return steady != engine.modes.rend() && fails_in(*steady, warming_itself_up(repro))
             ? AsShipped::FailsOnceHot
             : AsShipped::Passes;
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

Dossier compile_dossier(const Finding& finding, const compare::Lineup& lineup) {
  const Runtime engine = lineup.describe(finding.repro.engine);
  Dossier dossier{.failing = setup_of(engine, nullptr), .test_engine = test_engine_for(engine)};
  if (!finding.signature.is_reduced || !finding.repro.earlier.empty()) return dossier;
  const cil::Module repro = formats::read_module(finding.repro.text, finding.origin.path);
  dossier.failing = setup_of(engine, &repro);

  compare::FileJudge judge({.lineup = {lineup.engines, lineup.reference}});
  if (!finding.signature.passes.empty()) add_passing_setup(dossier, finding, engine, repro, judge);
  dossier.as_shipped = try_as_shipped(finding, engine, repro, judge);
  if (engine.library != verdict::Library::Reference) add_csharp(dossier, finding, repro, judge);
  return dossier;
}

}  // namespace cilfuzz::triage
