#include "fuzzers/campaign/trial.hpp"

#include <array>
#include <unordered_map>
#include <unordered_set>

#include "oracles/library/catalog.hpp"
#include "oracles/workers/wire.hpp"
#include "reference-runtime/cil/verifier.hpp"
#include "reference-runtime/corlib/corlib.hpp"
#include "reference-runtime/formats/assembly/assembly.hpp"
#include "reference-runtime/formats/ilasm/ilasm.hpp"

namespace cilfuzz::campaign {
namespace {

using compare::Conclusion;
using verdict::Outcome;

std::optional<verdict::Observation> complaint_about(const cil::Module& program) {
  const std::array libraries{&corlib::core_library()};
  const std::vector<cil::Diagnostic> diagnostics = cil::validate(program, libraries);
  if (diagnostics.empty()) return std::nullopt;
  return verdict::Observation{.outcome = Outcome::Assertion,
                              .breakage = {.assertion = std::string(diagnostics.front().rule)},
                              .reason = "the generator made invalid IL: " + diagnostics.front().to_string()};
}

Trial trial_of(const cil::Module& program, compare::Comparison comparison, bool is_known_valid) {
  const Conclusion conclusion = comparison.conclusion();
  Trial trial{.touched_open_behaviour = !comparison.reference.open_behaviour.empty()};
  for (const compare::Verdict& verdict : comparison.verdicts) {
    trial.has_old_failure |= verdict.has_old_failure;
    trial.has_fix |= verdict.has_fix;
    if (!verdict.baseline) continue;
    const verdict::Observation& before = verdict.baseline->actual;
    const triage::Tally lines(comparison.reference.expected, before);
    const bool is_poor = !before.gave_up() && lines.is_poor();
    if (is_poor || compare::stops_early(comparison.reference.expected, before))
      trial.blocked_baseline = verdict.baseline->engine;
    trial.is_wasted |= is_poor || before.outcome == Outcome::Hang;
    trial.is_untested |= verdict.has_old_failure && lines.right == 0;
  }
  if (conclusion == Conclusion::Agrees && comparison.reference.expected.outcome == Outcome::Exited)
    return trial;

  // Validating every program would slow the campaign. An invalid one does not exit normally, and ends up
  // here.
  if (auto complaint = is_known_valid ? std::nullopt : complaint_about(program)) {
    trial = harness_failure(std::move(*complaint));
  } else if (conclusion == Conclusion::Differs) {
    trial.failed = std::move(comparison);
  } else {
    trial.doubt = comparison.first_doubt();
    return trial;
  }
  trial.il = formats::print_ilasm(program);
  return trial;
}

/// A rewrite has moved the instructions. So the share that ran is taken from their whole methods.
store::Coverage measure_rewritten(generator::Program& program,
                                  std::span<const interpreter::MethodCoverage> executed) {
  uint64_t instructions = 0;
  for (generator::CodeRange& range : program.subject) {
    const cil::MethodBody& body = *program.module.types[range.type].methods[range.method].body;
    range.begin = 0;
    range.end = static_cast<uint32_t>(body.code.size());
    instructions += body.instruction_count();
  }
  store::Coverage coverage = measure_coverage(program, executed);
  coverage.executed = coverage.executed * coverage.generated / std::max<uint64_t>(instructions, 1);
  return coverage;
}

guide::Profile profile_of(std::span<const interpreter::MethodCoverage> executed, const cil::Module& program,
                          uint64_t steps) {
  std::unordered_set<const cil::MethodDef*> entered;
  for (const interpreter::MethodCoverage& it : executed) entered.insert(it.method);
  guide::Profile profile{.steps = steps};
  for (const cil::TypeDef& type : program.types) {
    for (const cil::MethodDef& method : type.methods) {
      if (!entered.contains(&method) || !method.body ||
          (method.implementation & cil::impl_flags::kNoOptimization) != 0)
        continue;
      profile.methods.push_back(method.name);
      profile.instructions += method.body->instruction_count();
    }
  }
  return profile;
}

/// A worker's state.
class Runner {
 public:
  Runner(const compare::JudgeOptions& options, coverage::Trace* trace, verdict::Breadcrumb& breadcrumb)
      : judge_(options, breadcrumb), trace_(trace), breadcrumb_(breadcrumb) {}

  Trial run(const TrialRequest& request) {
    breadcrumb_.set_stage("generate");
    if (request.recipe.parent.empty()) return run(request, generator::generate(request.program));
    generator::Program bred;
    std::string assembly;
    try {
      bred.module = guide::breed(request.recipe, request.program);
      assembly = formats::write_assembly(bred.module);  // The format has limits of its own.
    } catch (const std::runtime_error& error) {
      return {.doubt = error.what()};
    }
    return run(request, std::move(bred), std::move(assembly));
  }

 private:
  Trial run(const TrialRequest& request, generator::Program program, std::string assembly = {}) {
    std::optional<cil::Module> original;
    if (!request.detours.empty()) {
      std::optional<cil::Module> module = triage::rewritten(program.module, request.detours);
      if (!module) return {.doubt = "the rewritten program is invalid"};
      original = std::exchange(program.module, std::move(*module));
    }
    if (request.is_only_printed) return {.il = formats::print_ilasm(program.module)};

    const bool is_bred = !request.recipe.parent.empty();
    compare::Comparison comparison = compare(request, program.module);
    const uint64_t steps = comparison.reference.steps;
    const bool exits =
        comparison.reference.is_understood && comparison.reference.expected.outcome == Outcome::Exited;
    const bool has_reached_engine = !comparison.verdicts.empty();
    Trial trial = trial_of(program.module, std::move(comparison), is_bred);
    trial.has_reached_engine = has_reached_engine;
    if (!trial.doubt.empty() && request.recipe.source == guide::Source::Suite)
      trial.doubt = request.recipe.path + ": " + trial.doubt;
    if (trial.failed && original) trial.il_without_detours = formats::print_ilasm(*original);
    // Only new code counts.
    if (!is_bred && request.program.part == 0) {
      trial.mix = program.features;
      trial.coverage = original ? measure_rewritten(program, judge_.coverage())
                                : measure_coverage(program, judge_.coverage());
    }
    if (is_bred && (has_reached_engine || !request.recipe.is_speculative()))
      trial.assembly = original ? formats::write_assembly(program.module) : std::move(assembly);

    std::vector<coverage::Block> hits =
        trace_ != nullptr ? trace_->take_hits() : std::vector<coverage::Block>();
    guide::Harvest& harvest = trial.harvest;
    if (trial.doubt.empty()) harvest.hits = std::move(hits);
    harvest.has_passed = exits && trial.doubt.empty() && !trial.failed && !trial.has_old_failure;
    if (request.wants_program && harvest.has_passed && !harvest.hits.empty()) {
      harvest.profile = profile_of(judge_.coverage(), program.module, steps);
      harvest.assembly = guide::corpus_assembly(std::move(original ? *original : program.module));
    }
    return trial;
  }

  compare::Comparison compare(const TrialRequest& request, const cil::Module& program) {
    std::vector<cil::Module> upcoming;
    for (const auto& [later, recipe] : request.upcoming) {
      // A rewrite of the user's program can be refused, which is for its own trial to say.
      if (recipe.source == guide::Source::Suite) continue;
      std::optional module =
          recipe.parent.empty() ? generator::generate(later).module : guide::breed(recipe, later);
      if (!request.detours.empty()) module = triage::rewritten(std::move(*module), request.detours);
      if (module) upcoming.push_back(std::move(*module));
    }
    vm::RunOptions options;
    compare::Case subject{.program = program,
                          .options = options,
                          .engines = request.engines,
                          .deaths = request.deaths,
                          .upcoming = upcoming};
    if (request.recipe.source == guide::Source::Mutant) {
      // A mutation can make a loop endless, or an array huge.
      subject.steps = 4 * request.recipe.profile.steps + 20'000;
      options.allocation_limit = uint64_t{32} << 20;
      subject.must_be_determinate = true;
    }
    breadcrumb_.set_stage("compare");
    return judge_.compare(subject);
  }

  compare::Judge judge_;
  coverage::Trace* trace_;
  verdict::Breadcrumb& breadcrumb_;
};

}  // namespace

store::Coverage measure_coverage(const generator::Program& program,
                                 std::span<const interpreter::MethodCoverage> executed) {
  std::unordered_map<const cil::MethodDef*, const std::vector<bool>*> flags_of;
  for (const interpreter::MethodCoverage& entered : executed) flags_of[entered.method] = &entered.executed;

  store::Coverage coverage{.generated = program.subject_instructions};
  for (const generator::CodeRange& range : program.subject) {
    const cil::MethodDef& method = program.module.types[range.type].methods[range.method];
    const auto flags = flags_of.find(&method);
    if (flags == flags_of.end()) continue;
    for (uint32_t at = range.begin; at < range.end; ++at) {
      if (!(*flags->second)[at]) continue;
      ++coverage.executed;
      const cil::Instruction& instruction = method.body->code[at];
      coverage.opcodes.set(cil::index_of(instruction.opcode()));
      if (instruction.holds() != cil::Instruction::Holds::Method) continue;
      if (const auto called = program.library_methods.find(instruction.method());
          called != program.library_methods.end())
        coverage.library.add_call(called->second->owner, called->second->key);
    }
  }
  return coverage;
}

TrialRequest request_for(const Plan& plan, uint64_t seed) {
  TrialRequest request{plan.program_for(seed)};
  for (const verdict::Runtime& engine : plan.engines_for(seed)) request.engines.push_back(engine.spec);
  return request;
}

std::vector<triage::Failure> Trial::failures(const TrialRequest& request,
                                             const compare::Lineup& lineup) const {
  if (!failed) return {};
  std::vector<triage::Failure> all = triage::failures_in(*failed, request.engines, lineup);
  for (triage::Failure& failure : all) {
    if (request.recipe.source == guide::Source::Fresh) failure.generated = request.program;
    // As guards, the detours keep a reduction from the bugs that they go round.
    if (failure.comparison.verdicts.front().family != triage::kHarnessName) failure.guards = request.detours;
    failure.text = failure.guards.empty() ? il : il_without_detours;
  }
  return all;
}

workers::Worker::Handler trial_handler(const Plan& plan, compare::Limits limits, coverage::Trace* trace) {
  const compare::JudgeOptions options{.lineup = plan.lineup,
                                      .limits = limits,
                                      .coverage = true,
                                      .sharing = compare::Sharing::Confirmed,
                                      .may_confine = !plan.starts_processes(),
                                      .first_patience = 0.1,
                                      .trace = trace != nullptr ? trace->path() : ""};
  corlib::core_library();  // Loaded once here, it is inherited by every worker.
  return [options, trace, runner = std::shared_ptr<Runner>()](std::string_view request,
                                                              verdict::Breadcrumb& breadcrumb) mutable {
    if (!runner) runner = std::make_shared<Runner>(options, trace, breadcrumb);
    return workers::wire::encode(runner->run(workers::wire::decode<TrialRequest>(request)));
  };
}

Trial harness_failure(verdict::Observation what_happened) {
  if (!what_happened.broke()) return {.doubt = what_happened.ending()};
  return {.failed = compare::Comparison{.reference = {.expected = {.outcome = Outcome::Unsupported,
                                                                   .reason = "there is no program to run"}},
                                        .verdicts = {compare::failure_of(triage::kHarnessName,
                                                                         std::move(what_happened))}},
          .il = "// No program was made. The command in finding.json shows why.\n"};
}

}  // namespace cilfuzz::campaign
