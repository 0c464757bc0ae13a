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

/// Stands for your runtime: it takes the bytes of an assembly, and runs them.
class ExampleRuntime {
 public:
  vm::RunResult run(std::string_view assembly, bool is_broken, vm::RunOptions options, uint64_t steps) {
    program_ = formats::read_assembly(assembly, "program.exe");
    if (is_broken) confuse_xor_with_or();
    interpreter_.set_options({.step_limit = steps});
    return vm::run_program(interpreter_.vm(), program_, std::move(options));
  }

 private:
  void confuse_xor_with_or() {
    for (cil::TypeDef& type : program_.types) {
      for (cil::MethodDef& method : type.methods) {
        if (!method.body) continue;
        for (cil::Instruction& instruction : method.body->code) {
          if (instruction.opcode() == cil::Opcode::Xor) instruction.set_opcode(cil::Opcode::Or);
        }
      }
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
    // Of an Observation, the outcome, the output, the exit code and the exception's class are compared.
    return verdict::observation_of(
        runtime_.run(formats::write_assembly(program), spec.has("broken"), std::move(options), budget.fuel),
        false);
  }

 private:
  ExampleRuntime runtime_;
};

void check_options(const verdict::EngineSpec& spec) {
  if (!spec.without("broken").options.empty())
    throw BadInput("the only option of the engine example is 'broken'");
}

std::unique_ptr<verdict::Engine> create(verdict::Breadcrumb& /*breadcrumb*/) {
  return std::make_unique<ExampleEngine>();
}

}  // namespace

int main(int argc, char** argv) {
  verdict::register_engine({.name = "example",
                            .description = "a runtime in this very process",
                            .check_options = check_options,
                            .create = create,
                            .features = "portable"});
  return cli::run_command_line(argc, argv);
}
