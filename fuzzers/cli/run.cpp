// cilfuzz run
#include <fmt/core.h>

#include "fuzzers/cli/console.hpp"
#include "fuzzers/cli/shared_flags.hpp"
#include "oracles/compare/compare.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::cli {
namespace {

using verdict::Outcome;

constexpr compare::Limits kRunLimits{.steps = 20'000'000'000};

void pass_through(vm::Stream stream, std::string_view text) {
  if (stream == vm::Stream::Output) {
    print_result(text);
  } else {
    print_diagnostic(text);
  }
}

int report(const verdict::Observation& run, const std::string& path) {
  switch (run.outcome) {
    case Outcome::Exited: return run.exit_code;
    case Outcome::UnhandledException:
      if (run.view != verdict::View::Whole) return exit_code::kUnhandledException;  // It has said so itself.
      print_diagnostic(fmt::format("Unhandled exception. {}{}{}\n{}", one_line(run.exception),
                                   run.reason.empty() ? "" : ": ", one_line(run.reason), run.details("   ")));
      return exit_code::kUnhandledException;
    case Outcome::OutOfSteps:
      print_error(fmt::format("{}: {}; --max-steps changes the limit", path, run.ending()));
      break;
    default: print_error(fmt::format("{}: {}", path, run.ending()));
  }
  if (run.broke() && run.view == verdict::View::Whole) print_diagnostic(run.details("  "));
  return exit_code::kCouldNotRun;
}

int run(const Arguments& arguments) {
  const verdict::Runtime engine = read_engine(arguments);
  const compare::Limits limits = read_limits(arguments, kRunLimits);
  compare::ProgramFile file(arguments["FILE"]);
  file.require_runnable(arguments.has("--method") ? cil::Start::AnyMethod : cil::Start::EntryPoint);
  if (!arguments.has("--method")) file.require_entry_point();

  vm::RunOptions options = file.run_options();
  options.method = arguments.get("--method", "");
  options.arguments = arguments.for_program;
  options.print = pass_through;
  return report(compare::run_isolated(engine, file.module(), options, limits), arguments["FILE"]);
}

}  // namespace

Command run_command(const engines::Registry& engines) {
  return {.name = "run",
          .summary = "Run a program's entry point, or one static method.",
          .usage = "FILE [OPTION...] [-- ARGUMENT...]",
          .parameters = joined({{file_operand(),
                                 {"--method", "Type::Name",
                                  "Run this static method without parameters, and print its result."}},
                                engine_flags(engines, Occurs::AtMostOnce),
                                limit_flags(kRunLimits)}),
          .notes = R"(The program gets the arguments after --. An assembly that it references is
looked for beside it, as NAME.dll, NAME.exe or NAME.il.

Examples:
  cilfuzz run hello.exe -- world
  cilfuzz run test.il --engine interp
  cilfuzz run library.dll --method Maths::Answer

Exit code: the program's own; 134 for an unhandled exception; 125 where the
program could not be run, or the engine failed.
)",
          .run = run,
          .runs_a_program = true};
}

}  // namespace cilfuzz::cli
