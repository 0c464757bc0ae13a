// cilfuzz inspect
#include <fmt/core.h>

#include "fuzzers/cli/console.hpp"
#include "fuzzers/cli/shared_flags.hpp"
#include "jit/engine.hpp"
#include "oracles/compare/compare.hpp"
#include "oracles/engines/jit/engine.hpp"
#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/corlib/corlib.hpp"
#include "reference-runtime/support/text.hpp"
#include "reference-runtime/vm/inspection/class_report.hpp"
#include "reference-runtime/vm/inspection/lookup.hpp"

namespace cilfuzz::cli {
namespace {

int show_class(compare::ProgramFile& file, const std::string& name) {
  vm::MetadataCache metadata(corlib::core_library());
  vm::Image& image = metadata.load_program(file.module(), file.run_options().find_assembly);
  print_result(vm::class_report(metadata, vm::class_named(metadata, image, name)));
  return exit_code::kSuccess;
}

int show_method(compare::ProgramFile& file, const Arguments& arguments) {
  const verdict::EngineSpec engine = read_engine(arguments).spec;
  const std::string stage = arguments.get("--stage", jit::stage_names().back());

  // What is inspected is often a method that crashes the JIT.
  workers::Worker worker([&](std::string_view /*request*/, verdict::Breadcrumb& breadcrumb) {
    const Seconds allowance = compare::compilation_allowance(file.module());
    const auto jit = engines::create_jit(engine, breadcrumb, allowance);
    vm::Image& image = jit->vm().load(file.module(), file.run_options());
    std::vector<std::string> dumps;
    for (vm::Method* overload : vm::methods_named(jit->vm().metadata(), image, arguments["--method"])) {
      dumps.push_back(jit->dump(*overload, stage));
    }
    return join(dumps, "\n");
  });
  const workers::Reply reply = worker.ask({});
  if (const auto* death = std::get_if<workers::Death>(&reply)) {
    print_error(
        fmt::format("{}: {}", arguments["FILE"], verdict::observation_of(*death, kNoTimeLimit).ending()));
    return exit_code::kDifference;
  }
  print_result(std::get<std::string>(reply));
  return exit_code::kSuccess;
}

int inspect(const Arguments& arguments) {
  if (arguments.has("--class") == arguments.has("--method")) {
    throw BadInput("give either --class NAME or --method Type::Name; see 'cilfuzz inspect --help'");
  }
  if (arguments.has("--class") && (arguments.has("--stage") || arguments.has("--engine"))) {
    throw BadInput("--stage and --engine go with --method, not with --class");
  }
  compare::ProgramFile file(arguments["FILE"]);
  file.require_runnable();
  return arguments.has("--class") ? show_class(file, arguments["--class"]) : show_method(file, arguments);
}

}  // namespace

Command inspect_command() {
  return {.name = "inspect",
          .summary = "Show a class's layout and vtable, or a method at one stage of the JIT.",
          .usage = "FILE (--class NAME | --method Type::Name [--stage STAGE])",
          .parameters = {file_operand(),
                         {"--class", "NAME", "A class of the program or of the core library."},
                         {"--method", "Type::Name", "A method. Every overload is shown."},
                         {"--stage", "STAGE",
                          fmt::format("One of {}. The default is the last.", join(jit::stage_names(), ", "))},
                         {"--engine", "E", "The JIT with options, such as jit:O0."}},
          .notes = R"(Examples:
  cilfuzz inspect shapes.exe --class Circle
  cilfuzz inspect pool.exe --class 'Pool`1<string>'
  cilfuzz inspect test.il --method Program::Main --stage import
)",
          .run = inspect};
}

}  // namespace cilfuzz::cli
