// Usage: resident-run OPTION...
// A resident host for `cilfuzz run OPTION... {}`. With it, ci/figures can afford many reductions on a
// command.
#include <iostream>

#include <sys/wait.h>
#include <unistd.h>

#include "fuzzers/cli/program.hpp"
#include "oracles/engines/engines.hpp"
#include "reference-runtime/corlib/corlib.hpp"

int main(int argc, char** argv) {
  using namespace cilfuzz;
  verdict::register_engine(engines::jit_engine_type());
  corlib::core_library();  // Loaded once here, it is inherited by every child.
  std::string command = "run";
  for (std::string path; std::getline(std::cin, path);) {
    std::vector words{argv[0], command.data(), path.data()};
    words.insert(words.end(), argv + 1, argv + argc);
    const pid_t child = fork();
    if (child == 0) _exit(cli::run_command_line(static_cast<int>(words.size()), words.data()));
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) < 0 || !WIFEXITED(status)) return 1;
    std::cout << '\0' << "exit " << WEXITSTATUS(status) << '\0' << '\n' << std::flush;
  }
}
