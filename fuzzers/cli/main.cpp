// The cilfuzz command.
#include "fuzzers/cli/program.hpp"
#include "oracles/coverage/blocks.hpp"
#include "oracles/engines/engines.hpp"

int main(int argc, char** argv) {
  using namespace cilfuzz;
  verdict::register_engine(engines::jit_engine_type());
  const auto jit_commands = [](const engines::Registry& engines) {
    return std::vector{cli::inspect_command(), cli::selftest_command(engines)};
  };
  return cli::run_command_line(argc, argv, jit_commands, coverage::find_blocks);
}
