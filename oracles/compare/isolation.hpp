// Runs and comparisons that outlive the code under test, because they happen in a worker.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "oracles/compare/judge.hpp"
#include "oracles/workers/worker.hpp"

namespace cilfuzz::compare {

/// The callbacks in `options` are called in the worker. To overrun `allowance` is a hang.
Observation run_isolated(const Runtime& engine, const cil::Module& program, const vm::RunOptions& options,
                         const Limits& limits, Seconds allowance = kNoTimeLimit);

/// What the engine compiles a program into; or nothing, if it cannot say or breaks in the attempt.
std::string show_code(const Runtime& engine, const cil::Module& program);

struct FileCase {
  std::string path;  ///< For messages, and for finding the assemblies beside it.
  /// A program that is known to be valid; or else the content of a user's file, which may be a pipe that a
  /// second worker could not read again.
  std::optional<cil::Module> module;
  std::string content;
  std::vector<EngineSpec> engines;

  // See Case.
  uint64_t steps = verdict::kNoStepLimit;
  bool is_known_well_defined = false;
  std::vector<cil::Module> upcoming;

  static auto fields(auto& self) {
    return std::tie(self.path, self.module, self.content, self.engines, self.steps,
                    self.is_known_well_defined, self.upcoming);
  }
};

/// Compares any number of programs, in one worker for as long as that lives.
class FileJudge {
 public:
  explicit FileJudge(JudgeOptions options);

  void start(const FileCase& file);
  /// Waits for the file that was started. None if it has no entry point. Throws as ProgramFile does.
  std::optional<Comparison> finish();
  /// The same without waiting. The outer value is empty until the file is done.
  std::optional<std::optional<Comparison>> collect();
  workers::Worker& worker() { return worker_; }
  std::optional<Comparison> compare(const FileCase& file) {
    start(file);
    return finish();
  }

  /// Of its present worker, and of the processes that that has started.
  Seconds cpu_time() const { return worker_.cpu_time_of_the_living(); }

  /// Called many times a second while finish() waits. It may throw, and the judge is then of no further use.
  std::function<void()> while_waiting;

 private:
  struct Request {
    std::string file;  ///< An encoded FileCase.
    std::vector<workers::Death> deaths;

    static auto fields(auto& self) { return std::tie(self.file, self.deaths); }
  };

  workers::Worker worker_;
  std::string path_;
  Request request_;
};

/// Runs valid programs one after another, in one new process of the engine's. Returns the last one's
/// comparison.
Comparison compare_in_turn(JudgeOptions options, const std::string& path,
                           std::span<const cil::Module> programs, const EngineSpec& engine);

}  // namespace cilfuzz::compare
