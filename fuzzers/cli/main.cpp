// The cilfuzz command.
#include <array>

#include "fuzzers/cli/program.hpp"
#include "oracles/verdict/jit_engine.hpp"

int main(int argc, char** argv) {
  using namespace cilfuzz;
  verdict::register_engine(verdict::jit_engine_type());
  return cli::run_command_line(argc, argv, std::array{cli::inspect_command(), cli::selftest_command()});
}
