// cilfuzz reduce
#include <fmt/core.h>

#include "fuzzers/cli/console.hpp"
#include "fuzzers/cli/json.hpp"
#include "fuzzers/cli/shared_flags.hpp"
#include "fuzzers/cli/stop_signals.hpp"
#include "fuzzers/cli/values.hpp"
#include "fuzzers/reducer/reducer.hpp"
#include "oracles/compare/compare.hpp"
#include "oracles/external/group_usage.hpp"
#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/formats/files.hpp"
#include "reference-runtime/support/folders.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::cli {
namespace {

class ReduceCommand {
 public:
  explicit ReduceCommand(const Arguments& arguments)
      : arguments_(arguments), input_(arguments["FILE"]), output_(arguments["--output"]), file_(input_) {
    if (is_same_file(input_, output_))
      throw BadInput(fmt::format("{}: the output would overwrite the input", output_));
    if (arguments.has("--test") &&
        (arguments.has("--engine") || arguments.has("--reference") || arguments.has("--baseline")))
      throw BadInput("give either --engine or --test, not both");
    file_.require_runnable();
  }

  ReductionReport run() {
    const cil::Module& original = file_.module();
    const std::unique_ptr<reducer::Tester> tester =
        arguments_.has("--test") ? command_tester(original) : engine_tester(original);
    // A device or a pipe would get one program after another.
    const bool is_replaceable = is_file_or_absent(output_);
    const auto save = [&](const cil::Module& best) { formats::save_module(output_, best); };
    if (is_replaceable) save(original);

    const std::vector<const cil::Module*> libraries = file_.libraries();
    reducer::Options options{.libraries = libraries,
                             .tested = [this](const reducer::Progress& progress) { show(progress); }};
    options.unwanted_in =
        triage::unwanted_by(arguments_.has("--test") ? compare::Lineup{.avoid = read_avoided(arguments_)}
                                                     : read_lineup(arguments_));
    if (is_replaceable) options.improved = save;
    const reducer::Reduction reduction = reducer::reduce(original, *tester, options);
    line_.erase();
    if (!is_replaceable) save(reduction.best);
    return {.instructions_before = reducer::instruction_count(original),
            .instructions_after = reducer::instruction_count(reduction.best),
            .candidates = reduction.candidates,
            .interrupted = !reduction.is_complete,
            .is_structural = !tester->is_understood(),
            .output = output_};
  }

 private:
  void stop_if_asked() const {
    if (signals_.arrived()) throw reducer::Interrupted();
  }

  std::unique_ptr<reducer::Tester> engine_tester(const cil::Module& original) const {
    file_.require_entry_point();
    const compare::JudgeOptions options{.lineup = read_lineup(arguments_),
                                        .limits = read_limits(arguments_, {})};
    const verdict::Runtime& engine = options.lineup.engines.front();
    compare::FileJudge judge({.lineup = options.lineup, .limits = options.limits, .tries_modes = true});
    judge.while_waiting = [this] { stop_if_asked(); };
    compare::Comparison comparison =
        judge.compare({.path = input_, .module = original, .engines = {engine.spec}}).value();
    if (comparison.conclusion() == compare::Conclusion::Agrees) {
      if (comparison.verdicts.front().has_old_failure)
        throw BadInput(input_ +
                       ": there is nothing to reduce: the engine is wrong only where the baseline is");
      throw BadInput(fmt::format("{}: there is nothing to reduce: {} agrees with {}", input_,
                                 engine.to_string(), comparison.reference.engine));
    }
    if (comparison.conclusion() == compare::Conclusion::Inconclusive) {
      throw LimitExceeded(fmt::format("{}: there is nothing to reduce: the comparison is inconclusive: {}",
                                      input_, comparison.first_doubt()));
    }
    const verdict::Runtime failing =
        engine.as(compare::failing_mode(engine.spec, comparison.verdicts.front()));
    return std::make_unique<reducer::EngineTester>(options, failing, std::move(comparison), input_,
                                                   read_jobs(arguments_), judge.while_waiting);
  }

  std::unique_ptr<reducer::Tester> command_tester(const cil::Module& original) const {
    reducer::CommandTester::Options options{arguments_["--test"], input_, read_jobs(arguments_)};
    if (arguments_.has("--timeout"))
      options.time_limit = parse_duration("--timeout", arguments_["--timeout"]);
    options.wants_to_stop = [this] { return signals_.arrived(); };
    auto tester = std::make_unique<reducer::CommandTester>(std::move(options), original);
    if (!tester->is_understood()) {
      print_error(fmt::format(
          "warning: {} is reduced by its structure alone, and may drift into undefined behaviour, since {}",
          input_, tester->doubt()));
    }
    return tester;
  }

  void show(const reducer::Progress& progress) {
    stop_if_asked();
    const Seconds elapsed = stopwatch_.elapsed();
    if (elapsed < next_report_) return;
    next_report_ = elapsed + (line_.is_on_terminal() ? StatusLine::kPeriod : Seconds(5));
    const std::string text =
        fmt::format("{} after {}; trying {}", counted(progress.instructions, "instruction"),
                    counted(progress.candidates, "candidate"), progress.pass);
    line_.is_on_terminal() ? line_.show(text) : print_diagnostic(text + "\n");
  }

  const Arguments& arguments_;
  std::string input_;
  std::string output_;
  compare::ProgramFile file_;
  StopSignals signals_;
  StatusLine line_;
  Stopwatch stopwatch_;
  Seconds next_report_{};
};

int reduce(const Arguments& arguments) {
  ReductionReport report;
  try {
    report = ReduceCommand(arguments).run();
  } catch (const reducer::Interrupted&) {
    throw LimitExceeded("interrupted before the first test had ended; nothing was written");
  }
  report.cpu_time = external::cpu_time_with_children();
  print_result(arguments.has("--json")
                   ? to_json(report)
                   : fmt::format("{}Reduced from {} to {} in {:.2f} CPU-seconds, with {}: {}\n",
                                 report.interrupted ? "Interrupted. " : "",
                                 with_commas(report.instructions_before),
                                 counted(report.instructions_after, "instruction"), report.cpu_time.count(),
                                 counted(report.candidates, "candidate"), one_line(report.output)));
  return exit_code::kSuccess;
}

}  // namespace

Command reduce_command(const engines::Registry& engines) {
  return {.name = "reduce",
          .summary = "Shrink a failing program.",
          .usage = "FILE [--engine E | --test COMMAND] -o FILE [OPTION...]",
          .parameters = joined({{file_operand(),
                                 {"--output", "FILE",
                                  "Always holds the best result so far. An assembly if the name ends in .exe "
                                  "or .dll, and otherwise ILAsm text.",
                                  Occurs::Once, "-o"},
                                 {"--test", "COMMAND",
                                  "A shell command that exits with 0 while the program still fails, in place "
                                  "of an engine. {} is the path of an assembly, and {il} that of its text."}},
                                comparison_flags(engines, Occurs::AtMostOnce),
                                {avoid_flag()},
                                limit_flags({}),
                                {jobs_flag(), json_flag()}}),
          .notes = R"(Every candidate is valid, and touches no open behaviour that the original does
not. With an engine, it also fails in the same way. The result does not depend
on --jobs. With --test, --timeout is by the clock, and its default is five
times what the original takes, plus 2s. Ctrl-C keeps the best result so far.

Examples:
  cilfuzz reduce big.il --engine jit:fault/wrong-instruction -o small.il
  cilfuzz reduce app.exe --test 'mono {} 2>&1 | grep -q SIGSEGV' -o small.il

Exit code: 2 if the program does not fail, or for bad usage; 3 if the
comparison is inconclusive; else 0.
)",
          .run = reduce};
}

}  // namespace cilfuzz::cli
