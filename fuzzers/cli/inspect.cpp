// cilfuzz inspect
#include <set>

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

/// What tier 1 makes of a method depends on the run so far, so this runs the program.
std::string dump_tiers(jit::Engine& jit, compare::ProgramFile& file, std::span<vm::Method* const> overloads,
                       std::string_view stage) {
  // The run loads the classes afresh.
  const auto identity = [](const vm::Method& method) { return std::pair(describe(method), method.index); };
  std::set<std::pair<std::string, uint32_t>> wanted;
  for (vm::Method* overload : overloads) {
    jit.dump(*overload, stage);  // Says why, if it cannot be compiled.
    wanted.insert(identity(jit.vm().metadata().canonical(*overload)));
  }
  const std::string name = describe(*overloads.front());
  std::string text =
      engines::show_tiers(jit, file.module(), file.run_options(), stage, [&](const vm::Method& method) {
        return method.wrapper != vm::Wrapper::Unboxing && wanted.contains(identity(method));
      });
  if (text.empty())
    throw BadInput(fmt::format("the run never calls {}, so it has no tiers; leave out 'tiered'", name));
  return text;
}

int show_method(compare::ProgramFile& file, const Arguments& arguments) {
  const verdict::EngineSpec engine = read_engine(arguments).spec;
  const std::string stage = arguments.get("--stage", jit::stage_names().back());

  // What is inspected is often a method that crashes the JIT.
  workers::Worker worker([&](std::string_view /*request*/, verdict::Breadcrumb& breadcrumb) {
    const Seconds allowance = compare::compilation_allowance(file.module());
    const auto jit = engines::create_jit(engine, breadcrumb, allowance);
    vm::Image& image = jit->vm().load(file.module(), file.run_options());
    const std::vector<vm::Method*> overloads =
        vm::methods_named(jit->vm().metadata(), image, arguments["--method"]);
    if (engines::is_tiered(engine)) return dump_tiers(*jit, file, overloads, stage);
    std::vector<std::string> dumps;
    for (vm::Method* overload : overloads) dumps.push_back(jit->dump(*overload, stage));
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
                         {"--engine", "E",
                          "The JIT with options, such as jit:O0. With jit:tiered, it runs the program and "
                          "shows each tier."}},
          .notes = R"(Examples:
  cilfuzz inspect shapes.exe --class Circle
  cilfuzz inspect pool.exe --class 'Pool`1<string>'
  cilfuzz inspect test.il --method Program::Main --stage import
  cilfuzz inspect test.il --method Program::Hot --engine jit:tiered
)",
          .run = inspect};
}

}  // namespace cilfuzz::cli
