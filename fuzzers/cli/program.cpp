// Picks a subcommand, and turns whatever error ends it into one line and an exit code.
#include "fuzzers/cli/program.hpp"

#include <new>

#include <fmt/core.h>

#include "fuzzers/cli/console.hpp"
#include "fuzzers/cli/help.hpp"
#include "fuzzers/cli/shell_files.hpp"
#include "oracles/verdict/registry.hpp"
#include "oracles/verdict/text.hpp"
#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::cli {
namespace {

class CommandLine {
 public:
  CommandLine(std::string cilfuzz, std::vector<std::string> words, std::span<const Command> more)
      : cilfuzz_(std::move(cilfuzz)), words_(std::move(words)) {
    commands_.insert(commands_.end(), more.begin(), more.end());
  }

  int execute() {
    try {
      return dispatch();
    } catch (const BadInput& error) {
      return fail(error.what(), exit_code::kBadInput);
    } catch (const Unsupported& error) {
      return fail(std::string("unsupported: ") + error.what(), exit_code::kInconclusive);
    } catch (const LimitExceeded& error) {
      return fail(error.what(), exit_code::kInconclusive);
    } catch (const std::bad_alloc&) {
      return fail("out of memory", exit_code::kInconclusive);
    } catch (const std::exception& error) {
      return fail(std::string("internal error: ") + error.what(), exit_code::kInconclusive);
    }
  }

 private:
  int dispatch() {
    if (words_.empty()) {
      print_diagnostic(general_help(commands_));
      return exit_code::kBadInput;
    }
    const std::string& first = words_.front();
    if (first == "--version") return show(fmt::format("{}\n", verdict::version()));
    if (first == "--man") return show(man_page(commands_));
    if (first == "--bash-completion") return show(bash_completion(commands_));
    if (first == "--help" || first == "-h" || first == "help") {
      return show(words_.size() > 1 ? command_help(command_named(words_[1])) : general_help(commands_));
    }
    command_ = &command_named(first);
    std::optional<Arguments> arguments = parse_arguments(*command_, std::span(words_).subspan(1));
    if (!arguments) return show(command_help(*command_));
    arguments->cilfuzz = cilfuzz_;
    return command_->run(*arguments);
  }

  const Command& command_named(const std::string& name) const {
    std::vector<std::string_view> names;
    for (const Command& command : commands_) {
      if (command.name == name) return command;
      names.push_back(command.name);
    }
    throw BadInput(
        fmt::format("unknown command '{}'; the commands are {}", name, verdict::join(names, ", ")));
  }

  static int show(std::string_view text) {
    print_result(text);
    return exit_code::kSuccess;
  }

  int fail(std::string_view message, int code) const {
    print_error(message);
    return command_ != nullptr && command_->runs_a_program ? exit_code::kCouldNotRun : code;
  }

  std::string cilfuzz_;
  std::vector<std::string> words_;
  std::vector<Command> commands_{run_command(),    diff_command(),   gen_command(),    fuzz_command(),
                                 reduce_command(), triage_command(), replay_command(), merge_command(),
                                 report_command(), asm_command(),    disasm_command(), verify_command(),
                                 aot_command()};
  const Command* command_ = nullptr;
};

}  // namespace

int run_command_line(int argc, char** argv, std::span<const Command> more) {
  prepare_standard_streams();
  if (argc == 0) return exit_code::kBadInput;
  return CommandLine(argv[0], {argv + 1, argv + argc}, more).execute();
}

}  // namespace cilfuzz::cli
