// Tests candidates with a user's command, which exits with 0 if the program still fails.
#pragma once

#include <deque>

#include "fuzzers/reducer/tester.hpp"
#include "oracles/external/command.hpp"
#include "oracles/external/temporary_folder.hpp"
#include "oracles/verdict/isolation.hpp"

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
    std::optional<verdict::Seconds> time_limit;
    std::function<bool()> wants_to_stop;
  };

  /// Throws BadInput if the command does not exit with 0 for the original.
  CommandTester(Options options, const Candidate& original);

  size_t width() const override { return folders_.size(); }
  std::vector<bool> still_fail(std::span<const Candidate> candidates) override;
  bool is_understood() const override { return doubt_.empty(); }
  std::string output_of(const std::string& text) override;

  /// Why it is not understood.
  const std::string& doubt() const { return doubt_; }

 private:
  void link_neighbours(const cil::Module& program) const;
  void consult_interpreter(const Candidate& original);
  bool is_worth_running(const Candidate& candidate);
  external::Invocation prepare(const Candidate& candidate, size_t job) const;
  std::vector<external::Completion> run(std::span<const external::Invocation> invocations) const;
  void stop_if_asked() const;

  Options options_;
  external::UserCommand command_;
  std::deque<external::TemporaryFolder> folders_;
  verdict::FileJudge checker_;
  verdict::FileJudge prober_;
  verdict::Reference reference_;
  std::string doubt_;
};

}  // namespace cilfuzz::reducer
