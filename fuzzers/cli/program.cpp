// Picks a subcommand, and turns whatever error ends it into one line and an exit code.
#include "fuzzers/cli/program.hpp"

#include <new>

#include <fmt/core.h>

#include "fuzzers/cli/console.hpp"
#include "fuzzers/cli/help.hpp"
#include "fuzzers/cli/shell_files.hpp"
#include "oracles/engines/engines.hpp"
#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::cli {
namespace {

class CommandLine {
 public:
  CommandLine(std::string cilfuzz, std::vector<std::string> words, MoreCommands more,
              coverage::BlockFinder find_blocks)
      : cilfuzz_(std::move(cilfuzz)), words_(std::move(words)), find_blocks_(find_blocks) {
    for (Command& command : more != nullptr ? more(engines_) : std::vector<Command>())
      commands_.push_back(std::move(command));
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
      print_diagnostic(general_help(commands_, engines_));
      return exit_code::kBadInput;
    }
    const std::string& first = words_.front();
    if (first == "--version") return show(fmt::format("{}\n", verdict::version()));
    if (first == "--man") return show(man_page(commands_, engines_));
    if (first == "--bash-completion") return show(bash_completion(commands_, engines_));
    if (first == "--help" || first == "-h" || first == "help") {
      return show(words_.size() > 1 ? command_help(command_named(words_[1]))
                                    : general_help(commands_, engines_));
    }
    command_ = &command_named(first);
    std::optional<Arguments> arguments = parse_arguments(*command_, std::span(words_).subspan(1));
    if (!arguments) return show(command_help(*command_));
    arguments->cilfuzz = cilfuzz_;
    arguments->engines = &engines_;
    arguments->find_blocks = find_blocks_;
    return command_->run(*arguments);
  }

  const Command& command_named(const std::string& name) const {
    std::vector<std::string_view> names;
    for (const Command& command : commands_) {
      if (command.name == name) return command;
      names.push_back(command.name);
    }
    throw BadInput(fmt::format("unknown command '{}'; the commands are {}", name, join(names, ", ")));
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
  coverage::BlockFinder find_blocks_;
  engines::Registry engines_{verdict::take_registered_engines()};
  std::vector<Command> commands_{run_command(engines_),    diff_command(engines_), gen_command(),
                                 probe_command(engines_),  fuzz_command(engines_), reduce_command(engines_),
                                 triage_command(engines_), replay_command(),       merge_command(),
                                 report_command(),         asm_command(),          disasm_command(),
                                 verify_command(),         aot_command()};
  const Command* command_ = nullptr;
};

}  // namespace

int run_command_line(int argc, char** argv, MoreCommands more, coverage::BlockFinder find_blocks) {
  prepare_standard_streams();
  if (argc == 0) return exit_code::kBadInput;
  try {
    return CommandLine(argv[0], {argv + 1, argv + argc}, more, find_blocks).execute();
  } catch (const BadInput& error) {  // Of an engine that was registered.
    print_error(error.what());
    return exit_code::kBadInput;
  }
}

}  // namespace cilfuzz::cli
