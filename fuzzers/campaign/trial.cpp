#include "fuzzers/campaign/trial.hpp"

#include <array>
#include <unordered_map>

#include "oracles/verdict/wire.hpp"
#include "reference-runtime/cil/verifier.hpp"
#include "reference-runtime/corlib/corlib.hpp"
#include "reference-runtime/formats/ilasm/ilasm.hpp"

namespace cilfuzz::campaign {
namespace {

using verdict::Conclusion;
using verdict::Outcome;

std::optional<std::string> why_invalid(const cil::Module& program) {
  const std::array libraries{&corlib::core_library()};
  const std::vector<cil::Diagnostic> diagnostics = cil::validate(program, libraries);
  if (diagnostics.empty()) return std::nullopt;
  return "the generator made invalid IL: " + diagnostics.front().to_string();
}

std::vector<verdict::Verdict> only_failures(std::vector<verdict::Verdict> verdicts) {
  std::erase_if(verdicts, [](const verdict::Verdict& verdict) { return !verdict.difference; });
  return verdicts;
}

Trial trial_of(const cil::Module& program, verdict::Comparison comparison) {
  const Conclusion conclusion = comparison.conclusion();
  Trial trial{.touched_open_behaviour = !comparison.reference.open_behaviour.empty()};
  if (conclusion == Conclusion::Agrees && comparison.reference.expected.outcome == Outcome::Exited)
    return trial;

  // Validating every program would slow the campaign. An invalid one does not exit normally, and ends up
  // here.
  if (auto reason = why_invalid(program)) {
    trial = harness_failure({.outcome = Outcome::Assertion, .reason = std::move(*reason)});
  } else if (conclusion == Conclusion::Differs) {
    trial.failures = only_failures(std::move(comparison.verdicts));
    trial.reference = std::move(comparison.reference);
    const auto is_outside = [](const verdict::Verdict& failure) {
      return failure.actual.view != verdict::View::Whole;
    };
    const bool has_outside = trial.reference.expected.view != verdict::View::Whole ||
                             std::any_of(trial.failures.begin(), trial.failures.end(), is_outside);
    trial.shape = has_outside ? triage::shape_with_corners(program) : triage::shape_of(program);
  } else {
    trial.doubt = comparison.first_doubt();
    return trial;
  }
  trial.il = formats::print_ilasm(program);
  return trial;
}

Trial run_trial(verdict::Judge& judge, const TrialRequest& request, const vm::RunOptions& options,
                verdict::Breadcrumb& breadcrumb) {
  breadcrumb.set_stage("generate");
  const generator::Program program = generator::generate(request.program);
  if (request.purpose == Purpose::Print) return {.il = formats::print_ilasm(program.module)};
  std::vector<cil::Module> upcoming;
  for (const uint64_t seed : request.upcoming)
    upcoming.push_back(generator::generate({seed, request.program.size, request.program.features}).module);
  breadcrumb.set_stage("compare");
  const bool is_screen = request.purpose == Purpose::Screen;
  verdict::Comparison comparison = judge.compare({.program = program.module,
                                                  .options = options,
                                                  .engines = request.engines,
                                                  .deaths = request.deaths,
                                                  .is_known_well_defined = is_screen,
                                                  .upcoming = upcoming});
  if (is_screen) return {.failures = only_failures(std::move(comparison.verdicts))};
  Trial trial = trial_of(program.module, std::move(comparison));
  trial.coverage = measure_coverage(program, judge.coverage());
  return trial;
}

bool any_engine(const TrialPlan& plan, auto property) {
  const std::vector<verdict::EngineSpec> all = plan.all_engines();
  return std::any_of(all.begin(), all.end(), [&](const verdict::EngineSpec& engine) {
    return std::invoke(property, type_of(engine));
  });
}

}  // namespace

Coverage& Coverage::operator+=(const Coverage& other) {
  generated += other.generated;
  executed += other.executed;
  opcodes |= other.opcodes;
  return *this;
}

std::vector<std::string_view> Coverage::opcodes_not_executed() const {
  std::vector<std::string_view> mnemonics;
  for (size_t opcode = 0; opcode < cil::kOpcodeCount; ++opcode) {
    if (!opcodes[opcode]) mnemonics.push_back(cil::kOpcodeTable[opcode].mnemonic);
  }
  return mnemonics;
}

Coverage measure_coverage(const generator::Program& program,
                          std::span<const interpreter::MethodCoverage> executed) {
  std::unordered_map<const cil::MethodDef*, const std::vector<bool>*> flags_of;
  for (const interpreter::MethodCoverage& entered : executed) flags_of[entered.method] = &entered.executed;

  Coverage coverage{.generated = program.subject_instructions};
  for (const generator::CodeRange& range : program.subject) {
    const cil::MethodDef& method = program.module.types[range.type].methods[range.method];
    const auto flags = flags_of.find(&method);
    if (flags == flags_of.end()) continue;
    for (uint32_t at = range.begin; at < range.end; ++at) {
      if (!(*flags->second)[at]) continue;
      ++coverage.executed;
      coverage.opcodes.set(cil::index_of(method.body->code[at].opcode()));
    }
  }
  return coverage;
}

TrialRequest TrialPlan::request_for(uint64_t seed) const {
  TrialRequest request{program};
  request.program.seed = seed;
  for (const verdict::EngineSpec& engine : engines)
    request.engines.push_back(vary ? varied(engine, seed) : engine);
  return request;
}

std::vector<verdict::EngineSpec> TrialPlan::all_engines() const {
  std::vector<verdict::EngineSpec> all = engines;
  all.push_back(verdict::EngineSpec::parse(reference));
  return all;
}

bool TrialPlan::has_outside_engine() const { return any_engine(*this, &verdict::EngineType::is_outside); }
bool TrialPlan::starts_processes() const { return any_engine(*this, &verdict::EngineType::starts_processes); }

size_t TrialPlan::batch_size() const {
  size_t size = 1;
  for (const verdict::EngineSpec& engine : all_engines()) size = std::max(size, verdict::batch_size(engine));
  return size;
}

verdict::Worker::Handler trial_handler(const TrialPlan& plan, verdict::Limits limits) {
  const verdict::JudgeOptions options{.limits = limits,
                                      .coverage = true,
                                      .sharing = verdict::Sharing::Confirmed,
                                      .reference = plan.reference};
  vm::RunOptions run_options;
  // A worker that can look for assemblies is not confined, and so can start processes.
  if (plan.starts_processes()) run_options.find_assembly = [](std::string_view /*name*/) { return nullptr; };
  corlib::core_library();  // Loaded once here, it is inherited by every worker.
  return [options, run_options, judge = std::shared_ptr<verdict::Judge>()](
             std::string_view request, verdict::Breadcrumb& breadcrumb) mutable {
    if (!judge) judge = std::make_shared<verdict::Judge>(options, breadcrumb);
    return verdict::wire::encode(
        run_trial(*judge, verdict::wire::decode<TrialRequest>(request), run_options, breadcrumb));
  };
}

Trial harness_failure(verdict::Observation what_happened) {
  if (!what_happened.broke()) return {.doubt = what_happened.ending()};
  verdict::Difference difference = verdict::breakage_of(what_happened);
  return {
      .failures = {{std::string(kHarnessName), std::move(what_happened), std::move(difference)}},
      .reference = {.expected = {.outcome = Outcome::Unsupported, .reason = "there is no program to run"}},
      .il = "// No program was made. The command in finding.json shows why.\n"};
}

}  // namespace cilfuzz::campaign
