// Runs and comparisons that outlive the code under test, because they happen in a worker.
#pragma once

#include <optional>
#include <string>

#include "oracles/verdict/judge.hpp"
#include "oracles/verdict/worker.hpp"

namespace cilfuzz::verdict {

/// The callbacks in `options` are called in the worker.
Observation run_isolated(const EngineSpec& engine, const cil::Module& program, const vm::RunOptions& options,
                         const Limits& limits);

/// For a worker that answers with an encoded Observation.
Observation observation_of(const Reply& reply, const Limits& limits);

struct FileCase {
  std::string path;     ///< For messages, and for finding the assemblies beside it.
  std::string content;  ///< The file may be a pipe, which a second worker could not read again.
  std::vector<EngineSpec> engines;
  uint64_t steps = kNoStepLimit;  ///< See Case.
  bool is_known_valid = false;
  std::vector<std::string> upcoming;  ///< Valid programs. See Case.
  std::vector<Death> deaths;

  static auto fields(auto& self) {
    return std::tie(self.path, self.content, self.engines, self.steps, self.is_known_valid, self.upcoming,
                    self.deaths);
  }
};

/// Compares any number of files, in one worker for as long as that lives.
class FileJudge {
 public:
  explicit FileJudge(JudgeOptions options);

  void start(FileCase file);
  /// Waits for the file that was started. None if it has no entry point. Throws as ProgramFile does.
  std::optional<Comparison> finish();

  std::optional<Comparison> compare(FileCase file) {
    start(std::move(file));
    return finish();
  }

  /// Called many times a second while finish() waits. It may throw, and the judge is then of no further use.
  std::function<void()> while_waiting;

 private:
  Worker worker_;
  FileCase file_;
};

}  // namespace cilfuzz::verdict
