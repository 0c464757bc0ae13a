// Tests candidates with a user's command, which exits with 0 if the program still fails.
#pragma once

#include <deque>

#include "fuzzers/reducer/tester.hpp"
#include "oracles/compare/compare.hpp"
#include "oracles/external/command.hpp"
#include "oracles/external/temporary_folder.hpp"

namespace cilfuzz::reducer {

/// If the interpreter finds the original well defined, a candidate that is not is turned away before the
/// command sees it.
class CommandTester final : public Tester {
 public:
  struct Options {
    std::string command;
    std::string
        path;  ///< Of the original. The assemblies that it refers to are linked beside each candidate.
    size_t jobs = 1;
    /// For each run of the command. The default is in proportion to the time that it takes on the original.
    std::optional<Seconds> time_limit;
    std::function<bool()> wants_to_stop;
  };

  /// Throws BadInput if the command does not exit with 0 for the original.
  CommandTester(Options options, const cil::Module& original);

  size_t width() const override { return folders_.size(); }
  std::vector<bool> still_fail(std::span<const cil::Module> candidates) override;
  bool is_understood() const override { return doubt_.empty(); }
  std::string output_of(const cil::Module& program) override;

  /// Why it is not understood.
  const std::string& doubt() const { return doubt_; }

 private:
  void link_neighbours(const cil::Module& program) const;
  void consult_interpreter(const cil::Module& original);
  bool is_worth_running(const cil::Module& candidate);
  external::Invocation prepare(const cil::Module& candidate, size_t job) const;
  std::vector<external::Completion> run(std::span<const external::Invocation> invocations) const;
  void stop_if_asked() const;

  Options options_;
  external::UserCommand command_;
  std::deque<external::TemporaryFolder> folders_;
  compare::FileJudge checker_;
  compare::FileJudge prober_;
  compare::Reference reference_;
  std::string doubt_;
};

}  // namespace cilfuzz::reducer
