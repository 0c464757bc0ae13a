#include "oracles/engines/outside/runner.hpp"

#include <csignal>
#include <list>
#include <map>

#include <fmt/core.h>

#include "oracles/engines/outside/ending.hpp"
#include "oracles/engines/outside/resident.hpp"
#include "oracles/engines/outside/smoke.hpp"
#include "oracles/external/group_usage.hpp"
#include "oracles/verdict/batch.hpp"
#include "oracles/verdict/method_entry.hpp"
#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/cil/names.hpp"
#include "reference-runtime/formats/assembly/assembly.hpp"
#include "reference-runtime/formats/files.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::engines {
namespace {

using namespace verdict;
using external::Completion;
using Libraries = std::map<std::string, const cil::Module*>;

void add_libraries(Libraries& libraries, const cil::Module& module, const vm::RunOptions& options) {
  for (const cil::AssemblyName& reference : module.assembly_references) {
    if (!options.find_assembly || reference.name == "mscorlib" || libraries.contains(reference.name))
      continue;
    if (const cil::Module* library = options.find_assembly(reference.name)) {
      libraries[reference.name] = library;
      add_libraries(libraries, *library, options);
    }
  }
}

/// Loads each class of the framework that the program names, and does nothing with them.
cil::Module roll_call(const cil::Module& program) {
  cil::Module call = smoke_program();
  call.assembly_references = program.assembly_references;
  std::vector<cil::Instruction>& code = call.types.back().methods.front().body->code;
  code = {cil::Opcode::Ret};
  for (uint32_t id = 0; id < program.type_name_count(); ++id) {
    const cil::TypeName& name = program[cil::TypeNameId{id}];
    // Roslyn adds attributes that older runtimes lack, and never load.
    if (cil::is_core_assembly(name.assembly) && !name.name.ends_with("Attribute"))
      code.insert(code.begin(),
                  {{cil::Opcode::Ldtoken, call.class_type(call.intern(name))}, cil::Opcode::Pop});
  }
  return call;
}

/// One runtime, with one set of options.
class Runner {
 public:
  Runner(const EngineSpec& given, const Host& host) : spec(given), host_(host), launch_(host.launch(given)) {}

  Observation run(const cil::Module& program, const vm::RunOptions& options, const Budget& budget) {
    Libraries libraries;
    add_libraries(libraries, program, options);
    const Launch& chosen = budget.trace.empty() ? launch_ : traced_launch(budget);
    std::optional<Completion> completion;
    if (!budget.may_share_process) {
      resident_.reset();  // This may be to confirm a failure, which could have damaged it.
    } else if (libraries.empty()) {
      completion = run_shared(chosen, program, budget);
    }
    const bool is_shared = completion.has_value();
    std::string failed_step;
    if (!completion) completion = run_alone(chosen, program, libraries, options, budget, &failed_step);
    if (!failed_step.empty())
      return observation_of_step(failed_step, std::move(*completion), host_.conventions);
    // A breakpoint is fatal in a process that gets round the tracer, such as by making its own system calls.
    if (!chosen.trace.empty() && completion->cause == Completion::Cause::Signalled &&
        completion->number == SIGILL) {
      traced_launch_ = launch_;
      resident_.reset();
      return this->run(program, options, budget);
    }

    Observation run = observation_of(std::move(*completion), host_.view, host_.conventions);
    if (run.outcome == Outcome::Hang && proves_slow_to_start(budget))
      return this->run(program, options, budget);
    run.shared_process = is_shared;
    host_.look_closer(run, spec, program, [&](const Launch& launch) {
      return observation_of(run_alone(launch, program, libraries, {.arguments = options.arguments}, budget),
                            host_.view, host_.conventions);
    });
    // Mono does not say which class it was, and its interpreter fails an assertion.
    if ((run.exception == "System.TypeLoadException" || (run.outcome == Outcome::Assertion && !is_shared)) &&
        lacks_class_of(program, budget)) {
      run.outcome = Outcome::Unsupported;
      run.reason = "the runtime lacks a class of the framework that the program names";
    }
    if (run.outcome == Outcome::Hang && allowance(budget) > budget.backstop)
      run.outcome = Outcome::LimitExceeded;
    return run;
  }

  void anticipate(std::span<const cil::Module* const> programs, const Budget& budget) {
    constexpr size_t kMostKept = 1024;
    if (anticipated_.size() > kMostKept) anticipated_.clear();
    std::vector<const cil::Module*> mergeable;
    std::copy_if(programs.begin(), programs.end(), std::back_inserter(mergeable),
                 [&](const cil::Module* program) {
                   return can_merge(*program) && !anticipated_.contains(runnable_assembly(*program));
                 });
    // A probe may have chosen batches for a command that has no engine file.
    const size_t size = host_.settings.batch > 0 ? host_.settings.batch : mergeable.size();
    for (size_t start = 0; size > 1 && start < mergeable.size(); start += size)
      run_together(std::span(mergeable).subspan(start, std::min(size, mergeable.size() - start)), budget);
  }

  Seconds cpu_time() const { return resident_ ? resident_->cpu_time() : Seconds(); }

  const EngineSpec spec;

 private:
  struct Anticipated {
    Completion completion;
    bool may_have_thrown = false;
  };

  /// The plain one, if the runtime does not work when it is traced.
  const Launch& traced_launch(const Budget& budget) {
    if (traced_launch_) return *traced_launch_;
    traced_launch_ = launch_;
    traced_launch_->trace = budget.trace;
    resident_.reset();
    std::optional<Completion> smoke = run_shared(*traced_launch_, smoke_program(), kSmokeBudget);
    if (!smoke) smoke = run_alone(*traced_launch_, smoke_program(), {}, {}, kSmokeBudget);
    if (smoke->succeeded() && smoke->output == kSmokeOutput) return *traced_launch_;
    resident_.reset();
    return traced_launch_.emplace(launch_);
  }

  bool lacks_class_of(const cil::Module& program, const Budget& budget) const {
    const auto has_classes_of = [&](const cil::Module& module) {
      return run_alone(launch_, roll_call(module), {}, {}, budget).succeeded();
    };
    // Of a command, it is not known that it can load any class in that way.
    return host_.view != View::Command && !has_classes_of(program) && has_classes_of(smoke_program());
  }

  /// Whether even a trivial program takes much of the allowance, which then grows.
  bool proves_slow_to_start(const Budget& budget) {
    if (start_up_ || (host_.view != View::Command && !is_launched()) || host_.settings.time_limit)
      return false;
    start_up_ = Seconds();
    Budget share = kSmokeBudget;
    share.cpu_time = budget.cpu_time / 4;
    // Unlike the stopwatch, that limit leaves out the time spent waiting for a processor.
    if (!is_launched() && run_alone(launch_, smoke_program(), {}, {}, share).succeeded()) return false;
    const Stopwatch stopwatch;
    run_alone(launch_, smoke_program(), {}, {}, kSmokeBudget);
    start_up_ = stopwatch.elapsed();
    return true;
  }

  bool is_launched() const { return !host_.settings.launcher.empty(); }

  Seconds allowance(const Budget& budget) const {
    if (host_.settings.time_limit) return *host_.settings.time_limit;
    // An emulator slows every program down as it does the smoke program.
    constexpr Seconds kUsualStartUp{0.1};
    const Seconds start_up = start_up_.value_or(Seconds());
    const Seconds scaled = budget.cpu_time * (is_launched() ? std::max(1.0, start_up / kUsualStartUp) : 1.0);
    // A command may have much to do before it starts, and more for a larger program.
    return std::max(host_.view == View::Command ? 2 * scaled : scaled, 10 * start_up);
  }

  external::Limits limits_of(const Budget& budget) const {
    return {std::min(allowance(budget), budget.backstop), host_.settings.memory_limit, budget.output};
  }

  std::optional<Completion> run_shared(const Launch& launch, const cil::Module& program,
                                       const Budget& budget) {
    if (host_.settings.batch == 0 && (!launch.command || !launch.resident.empty())) {
      if (!resident_) resident_.emplace(launch, folder_, host_.conventions);
      return resident_->run(program, limits_of(budget));
    }
    const auto found =
        anticipated_.empty() ? anticipated_.end() : anticipated_.find(runnable_assembly(program));
    // Only a process of its own shows what a runtime says of an exception that it should not have thrown.
    if (found == anticipated_.end() || (found->second.may_have_thrown && !budget.expects_exceptions))
      return std::nullopt;
    return found->second.completion;
  }

  /// The program at which a batch stops is left to run by itself. A runtime that buffers its output makes
  /// that seem earlier than it is, so the rest go on in halves.
  void run_together(std::span<const cil::Module* const> programs, Budget budget) {
    if (programs.size() < 2) return;
    const external::TemporaryFolder folder;
    external::Invocation invocation =
        launch_.prepare(folder, "batch", merge(programs, budget.expects_exceptions));
    invocation.limits = limits_of(budget);
    invocation.limits.time *= 1 + static_cast<double>(programs.size()) / 16;
    invocation.limits.output += programs.size() << 16;
    if (launch_.run_build(folder, "batch", invocation.limits)) {
      // Any of them may be to blame.
      run_together(programs.first(programs.size() / 2), budget);
      return run_together(programs.subspan(programs.size() / 2), budget);
    }
    std::vector<Completion> finished = split_output(external::run(invocation).output);
    finished.resize(std::min(finished.size(), programs.size()));
    for (size_t i = 0; i < finished.size(); ++i) {
      const bool may_have_thrown = budget.expects_exceptions && finished[i].number != 0;
      anticipated_[runnable_assembly(*programs[i])] = {std::move(finished[i]), may_have_thrown};
    }

    const auto rest = programs.subspan(std::min(finished.size() + 1, programs.size()));
    const size_t first_half = finished.empty() ? rest.size() / 2 : 0;
    run_together(rest.first(first_half), budget);
    run_together(rest.subspan(first_half), budget);
  }

  /// If a step of the build fails, the completion is of that.
  Completion run_alone(const Launch& launch, const cil::Module& program, const Libraries& libraries,
                       const vm::RunOptions& options, const Budget& budget,
                       std::string* failed_step = nullptr) const {
    // Another program may have other libraries of the same names, or none; and a build must not find the
    // last.
    std::optional<external::TemporaryFolder> own;
    const external::TemporaryFolder& folder =
        libraries.empty() && launch.build.empty() ? folder_ : own.emplace();
    for (const auto& [name, library] : libraries)
      formats::write_file_atomically(folder / (name + ".dll"), formats::write_assembly(*library));

    external::Invocation invocation = launch.prepare(folder, "program", program, options.arguments);
    invocation.limits = limits_of(budget);
    if (options.print) {
      invocation.print = [&](bool is_error_output, std::string_view text) {
        options.print(is_error_output ? vm::Stream::Error : vm::Stream::Output, text);
      };
    }
    std::optional<Launch::FailedStep> failure = launch.run_build(folder, "program", invocation.limits);
    if (failure && failed_step != nullptr) *failed_step = failure->name;
    Completion completion = failure ? std::move(failure->completion) : external::run(invocation);
    constexpr int kNotExecutable = 126;
    constexpr int kNotFound = 127;
    const std::string complaint = completion.complaint();
    if (completion.cause == Completion::Cause::Exited &&
        (completion.number == kNotExecutable || completion.number == kNotFound) &&
        completion.output.empty() && !complaint.empty())
      throw BadInput(fmt::format("the engine {} cannot be started: it {}{}", spec.to_string(),
                                 completion.describe(), one_line(complaint)));
    return completion;
  }

  const Host& host_;
  Launch launch_;
  std::optional<Launch> traced_launch_;
  external::TemporaryFolder folder_;
  std::optional<Resident> resident_;
  std::optional<Seconds> start_up_;
  std::map<std::string, Anticipated> anticipated_;  ///< By the bytes of the assembly.
};

class HostedEngine final : public Engine {
 public:
  HostedEngine(Breadcrumb& breadcrumb, std::shared_ptr<Installations<Host>> hosts)
      : breadcrumb_(breadcrumb), hosts_(std::move(hosts)) {}

  Observation run(const EngineSpec& spec, const cil::Module& program, vm::RunOptions options,
                  Budget budget) override {
    Runner& runner = runner_for(spec);
    const Seconds before = time_so_far();
    Observation run = options.method.empty()
                          ? runner.run(program, options, budget)
                          : runner.run(entering_at(program, options.method), options, budget);
    charge_since(before);
    return run;
  }

  void anticipate(const EngineSpec& spec, std::span<const cil::Module* const> programs,
                  Budget budget) override {
    Runner& runner = runner_for(spec);
    const Seconds before = time_so_far();
    runner.anticipate(programs, budget);
    charge_since(before);
  }

 private:
  /// Each mode needs a process, as does each set of options that blame tries.
  static constexpr size_t kRunnersKept = 32;

  Runner& runner_for(const EngineSpec& spec) {
    const auto found = std::find_if(runners_.begin(), runners_.end(),
                                    [&](const Runner& runner) { return runner.spec == spec; });
    if (found != runners_.end()) {
      runners_.splice(runners_.begin(), runners_, found);
    } else {
      runners_.emplace_front(spec, hosts_->find(spec));
      if (runners_.size() > kRunnersKept) runners_.pop_back();
    }
    return runners_.front();
  }

  Seconds time_so_far() const { return external::cpu_time_of_children() + runners_.front().cpu_time(); }
  void charge_since(Seconds before) {
    breadcrumb_.set_children_time(breadcrumb_.children_time() + time_so_far() - before);
  }

  Breadcrumb& breadcrumb_;
  std::shared_ptr<Installations<Host>> hosts_;
  std::list<Runner> runners_;  ///< The last to be used comes first.
};

}  // namespace

std::unique_ptr<Engine> create_hosted_engine(Breadcrumb& breadcrumb,
                                             std::shared_ptr<Installations<Host>> hosts) {
  return std::make_unique<HostedEngine>(breadcrumb, std::move(hosts));
}

void prove_that_it_works(const EngineSpec& spec, const Host& host) {
  constexpr size_t kShown = 100;
  const cil::Module program = smoke_program();
  Runner runner(spec, host);
  Budget budget = kSmokeBudget;
  const auto require_answer = [&](std::string_view how, std::string_view advice) {
    Observation run = runner.run(program, {}, budget);
    if (run.outcome == Outcome::Exited && run.exit_code == 0 && run.output == kSmokeOutput) return run;
    throw BadInput(fmt::format(
        "the engine {} does not work{}: a program that prints 42 printed '{}', and ended with {}{}{}{}",
        spec.to_string(), how, one_line(run.output.substr(0, kShown)), run.ending(),
        run.report.empty() ? "" : ", saying: ", split(run.report, '\n').front(), advice));
  };
  require_answer("", "");
  budget.may_share_process = true;
  if (!host.settings.resident.empty()) {
    // The second shows that it waits for more.
    for (int turn = 0; turn < 2; ++turn) {
      if (!require_answer(" through 'resident'", "; a host must report the end of each program, and flush")
               .shared_process)
        throw BadInput(fmt::format(
            "the engine {} does not work: its 'resident' exited, where it should wait for the next path",
            spec.to_string()));
    }
    return;
  }
  if (host.settings.batch > 1) runner.anticipate(std::array{&program, &program}, budget);
  require_answer(" on many programs in one process", R"(; an engine file can say "batch": 1)");
}

}  // namespace cilfuzz::engines
