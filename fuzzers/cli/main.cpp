// The cilfuzz command.
#include "fuzzers/cli/program.hpp"
#include "oracles/engines/engines.hpp"

int main(int argc, char** argv) {
  using namespace cilfuzz;
  verdict::register_engine(engines::jit_engine_type());
  return cli::run_command_line(argc, argv, [](const engines::Registry& engines) {
    return std::vector{cli::inspect_command(), cli::selftest_command(engines)};
  });
}
