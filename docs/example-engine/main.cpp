// The cilfuzz command, with one more engine that runs in its worker processes:
//
//   example-fuzzer fuzz --time 10s
//   example-fuzzer fuzz --engine example:broken --runs 5
#include "fuzzers/cli/program.hpp"
#include "oracles/interpreter/interpreter.hpp"
#include "oracles/verdict/registry.hpp"
#include "oracles/verdict/runtime_engines.hpp"
#include "reference-runtime/formats/assembly/assembly.hpp"

namespace {

using namespace cilfuzz;

/// Stands for your runtime: it takes the bytes of an assembly, optimises them, and runs them.
class ExampleRuntime {
 public:
  struct Settings {
    bool optimizes = true;
    bool has_peephole = true;
    bool is_broken = false;  ///< Then the peephole pass confuses `xor` with `or`.
  };

  vm::RunResult run(std::string_view assembly, Settings settings, vm::RunOptions options, uint64_t steps) {
    program_ = formats::read_assembly(assembly, "program.exe");
    for (cil::TypeDef& type : program_.types) {
      for (cil::MethodDef& method : type.methods) {
        if (method.body && settings.optimizes && settings.has_peephole)
          peephole(*method.body, settings.is_broken);
      }
    }
    interpreter_.set_options({.step_limit = steps});
    return vm::run_program(interpreter_.vm(), program_, std::move(options));
  }

 private:
  static void peephole(cil::MethodBody& body, bool is_broken) {
    for (cil::Instruction& instruction : body.code) {
      if (instruction.opcode() == cil::Opcode::Break) instruction.set_opcode(cil::Opcode::Nop);
      if (instruction.opcode() == cil::Opcode::Xor && is_broken) instruction.set_opcode(cil::Opcode::Or);
    }
  }

  cil::Module program_;
  interpreter::Interpreter interpreter_;
};

/// It may crash or hang: either is a finding, and a new worker takes over.
class ExampleEngine final : public verdict::Engine {
 public:
  verdict::Observation run(const verdict::EngineSpec& spec, const cil::Module& program,
                           vm::RunOptions options, verdict::Budget budget) override {
    const ExampleRuntime::Settings settings{.optimizes = !spec.has("debug"),
                                            .has_peephole = !spec.has("-peephole"),
                                            .is_broken = spec.has("broken")};
    // Of an Observation, the outcome, the output, the exit code and the exception's class are compared.
    return verdict::observation_of(
        runtime_.run(formats::write_assembly(program), settings, std::move(options), budget.fuel), false);
  }

 private:
  ExampleRuntime runtime_;
};

}  // namespace

int main(int argc, char** argv) {
  verdict::register_engine({
      .name = "example",
      .description = "a runtime in this very process",
      .create = [](verdict::Breadcrumb&) { return std::make_unique<ExampleEngine>(); },
      .switches =
          [](const verdict::EngineSpec&) {
            return std::vector<verdict::Switch>{{.name = "peephole", .option = "-peephole"}};
          },
      .features = "portable",
      .modes = {{.name = "debug", .option = "debug", .optimizes = false}},
      .planted_faults = {{.name = "xor-as-or", .option = "broken"}},
  });
  return cli::run_command_line(argc, argv);
}
